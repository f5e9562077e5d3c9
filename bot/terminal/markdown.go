package terminal

import (
	"regexp"
	"strings"
)

var (
	heading = regexp.MustCompile(`^#{1,3} `)
	// span matches, in its groups: an escaped character; code; a mention's
	// sigil and id; and text that is bold, underlined, struck or italic.
	span = regexp.MustCompile(`\\([^\pL\d\s])|` + "`([^`]+)`" + `|<([@#])[&!]?(\d+)>` +
		`|\*\*(` + inner + `\*?)\*\*|__(` + inner + `)__|~~(` + inner + `)~~` +
		`|\*((?:\\.|[^\\* ])(?:\\.|[^\\*])*)\*|\b_(` + inner + `)_\b`)
)

const inner = `(?:\\.|[^\\])+?`

// markdown lays out the part of Discord's markdown that the bot writes.
func (d directory) markdown(text string, base style) []row {
	var rows []row
	fenced := false
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		switch {
		case strings.HasPrefix(line, "```") && strings.Count(line, "```") == 1:
			fenced = !fenced
		case fenced:
			rows = append(rows, row{cells: cells(line, base)})
		case strings.HasPrefix(line, "-# "):
			rows = append(rows, row{cells: d.inline(line[len("-# "):], base|dim)})
		case heading.MatchString(line):
			rows = append(rows, row{cells: d.inline(heading.ReplaceAllString(line, ""), base|bold)})
		default:
			rows = append(rows, row{cells: d.inline(line, base)})
		}
	}
	return rows
}

func (d directory) inline(text string, s style) []cell {
	var out []cell
	end := 0
	for _, at := range span.FindAllStringSubmatchIndex(text, -1) {
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		out = append(out, cells(text[end:at[0]]+group(1), s)...)
		out = append(out, cells(group(2), s|code)...)
		if group(3) != "" {
			out = append(out, cells(d.mention(group(3), group(4)), s|code)...)
		}
		for i, emphasis := range []style{bold, underline, struck, italic, italic} {
			if within := group(5 + i); within != "" {
				out = append(out, d.inline(within, s|emphasis)...)
			}
		}
		end = at[1]
	}
	return append(out, cells(text[end:], s)...)
}
