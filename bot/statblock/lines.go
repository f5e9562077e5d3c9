package statblock

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	talentWords = `(?:talents?|spells?)(?: ?(?:and|&|/) ?(?:talents|spells))?(?: known)?`
	listWords   = talentWords + `|weapons?|armou?r|equipment|gear|attacks?|notes?`

	// These leave room for the most figures and talents, and bound the work.
	maxLines      = 40 * maxFigures
	maxLineLength = 25_000
)

var (
	bullet        = regexp.MustCompile(`^(?:[•◦▪·] ?|(?:[-–—*+]|\d{1,3}[.)]) )`)
	decoration    = regexp.MustCompile(`^[-–—=_~#>|: ]+`)
	anyLabel      = regexp.MustCompile(`^(\pL[^:,;(\[]{0,40}?) ?: ?`)
	listLabel     = regexp.MustCompile(`(?i)^(` + listWords + `)(?: ?\(\d+\))?(?: includes?\b ?:?| ?[:=–—]| - |$) ?`)
	laterLabel    = regexp.MustCompile(`(?i)(?:[,;.|] ?|[\d)] )((?:` + listWords + `)(?: includes?)? ?:)`)
	talentLabel   = regexp.MustCompile(`(?i)^(?:\pL+ )?` + talentWords + `$`)
	personalLabel = regexp.MustCompile(`(?i)^(?:race|age|sex|gender|class|type|player)$`)
	scoresLabel   = regexp.MustCompile(`(?i)^(?:attributes|stats|scores) ?: ?`)
	description   = regexp.MustCompile(`^(?:An?|He|She|It|They) \p{Ll}| \p{Ll}+\.$`)
	namePrefix    = regexp.MustCompile(`(?i)^name ?: ?`)
)

type kind int

const (
	plainLine kind = iota // a name, a title, or more of a list
	scoreLine
	listLine // the start of a labelled list
)

// A line is a line of the input that is not blank, without its markup.
type line struct {
	number     int
	kind       kind
	label      string // a list's label, or the name in front of scores
	text       string // what follows the label
	bullet     bool
	afterBlank bool
	continues  bool // the line above left a list unfinished
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", l.number, fmt.Sprintf(format, args...))
}

func (l line) opensTalents() bool {
	return l.kind == listLine && talentLabel.MatchString(l.label)
}

// unfinished reports whether the next line must be more of the same list.
func (l line) unfinished() bool {
	inList := l.kind == listLine || l.continues
	return inList && (strings.HasSuffix(l.text, ",") || depth(l.text) > 0)
}

func readLines(text string) ([]line, error) {
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	if err != nil {
		return nil, fmt.Errorf("this is not plain text; save it as UTF-8: %w", err)
	}
	tidy := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n",
		"**", "", "__", "", "`", "", "\u200b", "", "\ufeff", "", "\x1a", "")
	var lines []line
	var last line
	number := 0
	for raw := range strings.SplitSeq(tidy.Replace(text), "\n") {
		number++
		if strings.ContainsAny(raw, "\x00"+string(utf8.RuneError)) {
			return nil, line{number: number}.errorf("this is not UTF-8 text; save the file as UTF-8, or paste its text")
		}
		if len(raw) > maxLineLength || len(lines) >= maxLines {
			return nil, line{number: number}.errorf("one import takes at most %d lines, of %d bytes each; split it up", maxLines, maxLineLength)
		}
		plain, bulleted := stripMarkup(raw)
		for _, part := range splitAtLabels(plain) {
			l := classify(part)
			l.number, l.bullet, l.afterBlank = number, bulleted, number > last.number+1
			l.continues = l.kind == plainLine && last.unfinished()
			lines, last = append(lines, l), l
		}
	}
	return lines, nil
}

func stripMarkup(raw string) (text string, bulleted bool) {
	text = strings.Join(strings.Fields(raw), " ")
	mark := bullet.FindString(text)
	text = strings.ReplaceAll(text[len(mark):], "*", "")
	return strings.Trim(text[len(decoration.FindString(text)):], " _|"), mark != ""
}

// splitAtLabels parts lists that share a line: "Talents: Bow; Spells: Fire".
func splitAtLabels(text string) []string {
	if text == "" {
		return nil
	}
	if !strings.Contains(text, ":") {
		return []string{text}
	}
	var parts []string
	start := 0
	for _, m := range laterLabel.FindAllStringSubmatchIndex(text, -1) {
		parts, start = append(parts, strings.TrimSpace(text[start:m[2]])), m[2]
	}
	return append(parts, text[start:])
}

func classify(text string) line {
	if m := listLabel.FindStringSubmatch(text); m != nil {
		return line{kind: listLine, label: m[1], text: text[len(m[0]):]}
	}
	text = text[len(scoresLabel.FindString(text)):]
	if at := scoresStart(text); at >= 0 {
		return line{kind: scoreLine, label: strings.TrimLeft(text[:at], "(["), text: text[at:]}
	}
	if m := anyLabel.FindStringSubmatch(text); m != nil {
		return line{kind: listLine, label: m[1], text: text[len(m[0]):]}
	}
	return line{text: text}
}

// depth counts the brackets that text leaves open.
func depth(text string) int {
	return strings.Count(text, "(") + strings.Count(text, "[") - strings.Count(text, ")") - strings.Count(text, "]")
}
