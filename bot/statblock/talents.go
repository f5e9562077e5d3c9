package statblock

import (
	"regexp"
	"slices"
	"strings"
)

// maxWords is more than any talent's name has, so a longer item is prose.
const maxWords = 6

var brackets = regexp.MustCompile(`[(\[][^)\]]*[)\]]`)

// readTalents gathers the talents and spells among a block's lines.
func readTalents(lines []line) ([]string, error) {
	var talents []string
	seen := map[string]bool{}
	for i, l := range lines {
		if !l.opensTalents() {
			continue
		}
		label := strings.ToLower(l.label)
		if seen[label] {
			return nil, l.errorf("this figure already has such a list; join the two, or if this is a new figure, give it scores")
		}
		seen[label] = true
		items, err := readList(lines[i:])
		if err != nil {
			return nil, err
		}
		talents = append(talents, items...)
	}
	return talents, nil
}

// readList gives the items of the list that lines[0] opens.
func readList(lines []line) ([]string, error) {
	text, err := unwrap(lines)
	if err != nil {
		return nil, err
	}
	if depth(text) != 0 {
		return nil, lines[0].errorf("the brackets in this list do not pair up; add the missing one")
	}
	items := splitItems(text)
	if at := slices.IndexFunc(items, isProse); at >= 0 {
		return nil, lines[0].errorf("%s is too long for a talent; put commas between talents, and “Notes:” before other text", quote(items[at]))
	}
	return items, nil
}

// unwrap joins a list's lines into one, with commas between its items.
func unwrap(lines []line) (string, error) {
	var text strings.Builder
	last := lines[0]
	text.WriteString(last.text)
	for _, l := range lines[1:] {
		if l.kind != plainLine || strings.HasSuffix(last.text, ".") && !l.bullet {
			break
		}
		switch {
		case l.bullet:
			text.WriteString(",")
		case l.continues || last.text == "":
			text.WriteString(" ")
		case l.afterBlank && strings.Contains(l.text, ",") && !strings.HasSuffix(l.text, "."):
			return "", l.errorf("this may be more of the list above; if so remove the blank line, and if not put “Notes:” before it")
		case l.afterBlank:
			return text.String(), nil
		case strings.ContainsAny(last.text, ",;") || last.continues && strings.Contains(l.text, ","):
			if !wrapsMidItem(last, l) {
				return "", l.errorf("this may be more of the list above; if so end that line with a comma or join the two, and if not put “Notes:” before it")
			}
			text.WriteString(" ")
		default:
			text.WriteString(",") // one item a line
		}
		text.WriteString(l.text)
		last = l
	}
	return text.String(), nil
}

// wrapsMidItem reports whether next is surely the rest of the last item above it:
// its brackets, or more items under a line that was long enough to have been wrapped.
func wrapsMidItem(above, next line) bool {
	const narrowColumn = 40
	return strings.IndexAny(next.text, "([") == 0 || len(above.label+above.text) >= narrowColumn && strings.Contains(next.text, ",")
}

// splitItems cuts text at the commas and semicolons outside brackets.
func splitItems(text string) []string {
	var items []string
	open, start := 0, 0
	for i, r := range text + "," {
		open += depth(string(r))
		if open > 0 || r != ',' && r != ';' {
			continue
		}
		item := strings.TrimPrefix(strings.Trim(text[start:i], " .-–—"), "and ")
		if item != "" && !strings.EqualFold(item, "none") {
			items = append(items, item)
		}
		start = i + 1
	}
	return items
}

func isProse(item string) bool {
	return len(strings.Fields(brackets.ReplaceAllString(item, ""))) > maxWords
}
