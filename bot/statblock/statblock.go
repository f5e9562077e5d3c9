// Package statblock reads the plain text in which players of The Fantasy Trip
// keep their figures:
//
//	Zavier, wizard, age 30
//	ST 12, DX 13 (11), IQ 18, MA 10, PSI 14
//	Talents: Literacy, Languages (Elvish, Orcish)
//	Spells: Fire, Blur
//	Weapons: staff
//
// A figure's name is the line above its scores, or what precedes them on their
// own line. Titles with a blank line under them, and lists other than talents and
// spells, are passed over.
package statblock

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxFigures = 500

// A Figure is one stat block.
type Figure struct {
	Name string
	// DX and MA are the adjusted scores, where the block gives them. If it
	// has none, MA is 10 and PSI is 0.
	ST, DX, IQ, MA, PSI int
	Talents             []string // talents and spells, as written
}

// Parse reads every figure in text, which is UTF-8, or UTF-16 with a byte order
// mark. An error is fit to show a player: it names the line and the fix, and
// quotes no more than a few characters.
func Parse(text string) ([]Figure, error) {
	lines, err := readLines(text)
	if err != nil {
		return nil, err
	}
	blocks, err := splitBlocks(lines)
	if err != nil {
		return nil, err
	}
	figures := make([]Figure, len(blocks))
	for i, b := range blocks {
		if figures[i], err = b.figure(); err != nil {
			return nil, err
		}
	}
	return figures, nil
}

// A block is one figure's name, and its lines from the first score on.
type block struct {
	name  string
	lines []line
}

func (b block) figure() (Figure, error) {
	f, err := readScores(b.lines)
	if err != nil {
		return Figure{}, err
	}
	f.Name = b.name
	f.Talents, err = readTalents(b.lines)
	return f, err
}

func splitBlocks(lines []line) ([]block, error) {
	var blocks []block
	start := 0 // of the lines that no block has yet
	for i, l := range lines {
		if !opensFigure(lines, i) {
			continue
		}
		if len(blocks) == maxFigures {
			return nil, l.errorf("one import takes at most %d figures; put the rest in another", maxFigures)
		}
		name, rest := takeName(lines[start:i], l)
		if name == "" {
			return nil, l.errorf("these scores have no name; write it on the line above, and end any list before it without a comma")
		}
		if l.label == "" && hasRival(lines[start:i], len(rest)) {
			return nil, lines[start+len(rest)].errorf("either this or the line above may be the name; put a description below the scores, and a blank line under a title")
		}
		if len(blocks) > 0 {
			blocks[len(blocks)-1].lines = rest
		} else if at := slices.IndexFunc(rest, line.opensTalents); at >= 0 {
			return nil, rest[at].errorf("this list belongs to no figure; put it below a name and scores")
		}
		blocks, start = append(blocks, block{name: name, lines: lines[i:]}), i
	}
	if len(blocks) == 0 {
		return nil, errors.New("there is no figure from line 1 on; write a name, and below it scores such as " + example)
	}
	return blocks, nil
}

// opensFigure reports whether lines[i] holds a figure's first scores. A lone MA
// or PSI below a list still belongs to the figure above.
func opensFigure(lines []line, i int) bool {
	switch {
	case lines[i].kind != scoreLine:
		return false
	case lines[i].label != "":
		return true
	case i == 0:
		return true
	case lines[i-1].kind == scoreLine:
		return false
	}
	for _, l := range lines[i:] {
		if l.kind != scoreLine || l.label != "" {
			break
		}
		if attribute.MatchString(l.text) {
			return true
		}
	}
	return lines[i-1].kind == plainLine && lines[i-1].afterBlank && !lines[i-1].continues
}

// takeName finds the name that goes with scores, or none, and returns what is
// left of the lines above them.
func takeName(above []line, scores line) (name string, rest []line) {
	if scores.label != "" {
		return nameIn(scores.label), above
	}
	for i, l := range slices.Backward(above) {
		switch {
		case l.kind == listLine && personalLabel.MatchString(l.label):
			continue
		case l.kind == listLine && strings.EqualFold(l.label, "name"):
			return nameIn(l.text), above[:i]
		case l.kind == listLine && l.text == "" && !listLabel.MatchString(l.label+":"):
			return nameIn(l.label), above[:i]
		case l.kind == plainLine && !l.continues && !endsBullets(above[:i], l):
			return nameIn(l.text), above[:i]
		}
		break
	}
	return "", above
}

// hasRival reports whether above[at], which was taken for a name, may be only a
// description, because a line over it could be the name as well.
func hasRival(above []line, at int) bool {
	if above[at].kind != plainLine || at == 0 {
		return false
	}
	if description.MatchString(above[at].text) && above[at-1].kind == plainLine {
		return true
	}
	rival := false
	for i := at - 1; i >= 0 && !above[i+1].afterBlank && above[i].kind != scoreLine; i-- {
		switch l := above[i]; {
		case l.kind == plainLine:
			rival = true
		case !personalLabel.MatchString(l.label):
			// Lines under a list are its items.
			return strings.EqualFold(l.label, "name") || l.text == "" && !listLabel.MatchString(l.label+":")
		}
	}
	return rival
}

// endsBullets reports whether l is the last item of a bulleted list, which must
// not be taken for a name.
func endsBullets(above []line, l line) bool {
	if len(above) == 0 || !l.bullet || l.afterBlank {
		return false
	}
	last := above[len(above)-1]
	return last.kind == plainLine && last.bullet
}

func nameIn(text string) string {
	name, _, _ := strings.Cut(namePrefix.ReplaceAllString(text, ""), ",")
	name = strings.Trim(name, " :;|-–—([")
	if depth(name) > 0 { // the comma was inside brackets: "Grog (dwarf, 40)"
		name = name[:strings.IndexAny(name, "([")]
	}
	return strings.TrimSpace(name)
}

// quote shows the start of a piece of the input.
func quote(text string) string {
	const most = 10
	short := fmt.Sprintf("%.*s", most, text)
	if short != text {
		short += "…"
	}
	return "“" + short + "”"
}
