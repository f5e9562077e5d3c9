package terminal

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	edgeMark  = "▌ "
	edgeWidth = 2
	reset     = "\x1b[0m"
)

type style uint8

const (
	bold style = 1 << iota
	dim
	italic
	underline
	struck
	code
)

// sequence gives the escape sequence that switches to the style.
func (s style) sequence() string {
	codes := []string{"0"}
	for bit, sgr := range []string{"1", "2", "3", "4", "9", "36"} {
		if s&(1<<bit) != 0 {
			codes = append(codes, sgr)
		}
	}
	return "\x1b[" + strings.Join(codes, ";") + "m"
}

type cell struct {
	char  rune
	style style
}

// cells is the only way for text to reach a screen, so no control character does.
func cells(text string, s style) []cell {
	var out []cell
	for _, r := range printable(text) {
		out = append(out, cell{r, s})
	}
	return out
}

func (c cell) columns() int {
	switch kind := width.LookupRune(c.char).Kind(); {
	case unicode.In(c.char, unicode.Mn, unicode.Cf):
		return 0
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
		return 2
	}
	return 1
}

// A row is a line before wrapping.
type row struct {
	cells []cell
	edge  int // the colour of the bar on its left, or 0 for no bar
}

// A screen turns rows into text. The zero screen gives bare text.
type screen struct {
	width        int // 0 for no wrapping
	edges, color bool
}

func (s screen) draw(rows []row) string {
	var lines []string
	for _, r := range rows {
		for _, part := range wrap(r.cells, s.width-edgeWidth) {
			lines = append(lines, s.edge(r.edge)+s.paint(part))
		}
	}
	return strings.Join(lines, "\n")
}

func (s screen) edge(rgb int) string {
	switch {
	case !s.edges || rgb == 0:
		return ""
	case !s.color:
		return edgeMark
	}
	return fmt.Sprintf("\x1b[38;2;%d;%d;%dm%s%s", rgb>>16&0xff, rgb>>8&0xff, rgb&0xff, edgeMark, reset)
}

func (s screen) paint(line []cell) string {
	var text strings.Builder
	var current style
	for _, c := range line {
		if s.color && c.style != current {
			current = c.style
			text.WriteString(current.sequence())
		}
		text.WriteRune(c.char)
	}
	if current != 0 {
		text.WriteString(reset)
	}
	return text.String()
}

// wrap breaks a line at spaces. A word wider than room stays whole, so that a
// path can be copied.
func wrap(line []cell, room int) [][]cell {
	var parts [][]cell
	start, space := 0, 0
	used, word := 0, 0 // columns since start, and since space
	for i, c := range line {
		used, word = used+c.columns(), word+c.columns()
		if c.char == ' ' {
			space, word = i, 0
		}
		if room > 0 && used > room && space > start {
			parts = append(parts, line[start:space])
			start, used = space+1, word
		}
	}
	return append(parts, line[start:])
}
