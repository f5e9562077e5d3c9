package statblock

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	example   = "ST 12, DX 13, IQ 10"
	maxScore  = 99
	defaultMA = 10

	scoreWords = `adj(?:usted)?\.? ?(?:DX|MA)|ST|DX|IQ|MA|PSI`
	joiner     = `[ :=.–—-]*`
	separators = " ,;|/.)]–—•·"
)

var (
	// A word after the first score is a damaged number, not the end of a name
	// such as Ma Baker, if the score is in capitals and others follow.
	leadingScore  = regexp.MustCompile(`^(?:(?i:` + scoreWords + `)(?:` + joiner + `\d| ?[:=])|(?:ST|DX|IQ|MA|PSI) \S+ (?:ST|DX|IQ)` + joiner + `\d)`)
	anyScore      = regexp.MustCompile(`(?i)(?:^|[ ,;:|/(\[–—])(` + scoreWords + `)` + joiner + `\d`)
	attribute     = regexp.MustCompile(`(?i)(?:^|\PL)(?:ST|DX|IQ)` + joiner + `\d`)
	closesBracket = regexp.MustCompile(`^[^(\[]*[)\]]`)
	wordyScore    = regexp.MustCompile(`(?i)^(` + scoreWords + `)(?: \S+)?$`)

	score      = regexp.MustCompile(`(?i)^(` + scoreWords + `)(` + joiner + `)(\d*)(?: ?[(\[]([^)\]]*)[)\]])?`)
	otherScore = regexp.MustCompile(`(?i)^(?:mana|hp|hits|fatigue|xp|age)` + joiner + `\d+|^- `)
	// What may not follow a number: a fraction, a sign, or a letter that starts no score.
	brokenNumber = regexp.MustCompile(`^(?:[.,/]\d|[^ ,;|/.)\]–—•·\pL]|(?i:[^\PLsdimpa]))`)
	oneNumber    = regexp.MustCompile(`^[^\d+−–-]*(\d+)\D*$`)
)

// scoresStart gives the offset of the scores in a line, or -1. A score alone
// amid other text is a remark, as in "Fire (IQ 9), Blur (IQ 8)".
func scoresStart(text string) int {
	if leadingScore.MatchString(text) {
		return 0
	}
	if !strings.ContainsAny(text, "0123456789") {
		return -1 // without the cost of the search
	}
	if m := anyScore.FindAllStringSubmatchIndex(text, 2); len(m) == 2 && !closesBracket.MatchString(text[m[0][2]:m[1][2]]) {
		return m[0][2]
	}
	return -1
}

// scores holds the numbers read so far, by "ST", "adjDX" and so on.
type scores map[string]int

// readScores gathers the scores among a block's lines.
func readScores(lines []line) (Figure, error) {
	s := scores{}
	for i, l := range lines {
		if l.kind == scoreLine {
			if err := s.read(l); err != nil {
				return Figure{}, err
			}
		} else if m := wordyScore.FindStringSubmatch(l.text); m != nil && l.kind == plainLine && lines[i-1].kind == scoreLine {
			return Figure{}, notANumber(l, scoreName(m[1]))
		}
	}
	f := Figure{ST: s["ST"], DX: s.first(0, "adjDX", "DX"), IQ: s["IQ"], MA: s.first(defaultMA, "adjMA", "MA"), PSI: s["PSI"]}
	for _, name := range []string{"ST", "DX", "IQ"} {
		if s.first(-1, name, "adj"+name) < 0 {
			return Figure{}, lines[0].errorf("this figure has no %s; give all three, as in %s", name, example)
		}
	}
	return f, nil
}

// first gives the first of the named scores that was read.
func (s scores) first(fallback int, names ...string) int {
	for _, name := range names {
		if n, ok := s[name]; ok {
			return n
		}
	}
	return fallback
}

func (s scores) read(l line) error {
	for rest := l.text; rest != ""; rest = strings.TrimLeft(rest, separators) {
		if other := otherScore.FindString(rest); other != "" {
			rest = rest[len(other):]
			continue
		}
		m := score.FindStringSubmatch(rest)
		if m == nil {
			return l.errorf("%s is not a score; keep to ST, DX, IQ, MA and PSI here, and put the rest on another line", quote(rest))
		}
		name, joint, digits, bracket := scoreName(m[1]), m[2], m[3], m[4]
		rest = rest[len(m[0]):]
		if digits == "" || strings.HasSuffix(joint, " -") || brokenNumber.MatchString(rest) {
			return notANumber(l, name)
		}
		if err := s.set(l, name, digits); err != nil {
			return err
		}
		if err := s.adjust(l, name, bracket); err != nil {
			return err
		}
	}
	return nil
}

func (s scores) set(l line, name, digits string) error {
	n, err := strconv.Atoi(digits)
	if err != nil || n > maxScore {
		return l.errorf("%s %s is too high; scores run from 0 to %d", name, quote(digits), maxScore)
	}
	if _, twice := s[name]; twice {
		return l.errorf("%s is given twice; remove one, or if a new figure starts here, put its name above", name)
	}
	s[name] = n
	return nil
}

// adjust reads what stands in brackets after a score.
func (s scores) adjust(l line, name, bracket string) error {
	if name != "DX" && name != "MA" || !strings.ContainsAny(bracket, "0123456789") {
		return nil
	}
	m := oneNumber.FindStringSubmatch(bracket)
	if m == nil {
		return l.errorf("the brackets after %s hold %s; write only the adjusted score, as in %[1]s 12 (10)", name, quote(bracket))
	}
	return s.set(l, "adj"+name, m[1])
}

func scoreName(written string) string {
	name := strings.ToUpper(written)
	if strings.HasPrefix(name, "ADJ") {
		return "adj" + name[len(name)-2:]
	}
	return name
}

func notANumber(l line, name string) error {
	return l.errorf("%s needs one whole number from 0 to %d, as in %[1]s 12", name, maxScore)
}
