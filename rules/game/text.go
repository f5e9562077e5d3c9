package game

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/psibot/psibot/internal/lazy"
)

// Text is something that a user typed. Formatting it escapes it, so that it
// cannot act as markdown, a link or a mention; string(t) gives it as typed.
type Text string

// Clean makes Text of raw input: one line, singly spaced, with nothing that
// could steer a terminal or reorder the text around it.
func Clean(raw string) Text {
	if isTidyASCII(raw) {
		return Text(raw)
	}
	kept := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\ufeff', r == '\u200b':
			return -1
		}
		return r
	}, raw)
	return Text(norm.NFC.String(strings.Join(strings.Fields(kept), " ")))
}

// markup are the characters that are escaped wherever they stand.
const markup = "\\*_~|`[]@#:"

// String gives the text as markdown that shows just what was typed.
func (t Text) String() string {
	if !strings.ContainsAny(string(t), markup+">-+.") && utf8.ValidString(string(t)) {
		return string(t)
	}
	var b strings.Builder
	leading := true // so far, nothing but digits
	for i, r := range t {
		opensBlock := i == 0 && strings.ContainsRune(">-+", r) || i > 0 && leading && r == '.'
		if opensBlock || strings.ContainsRune(markup, r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
		leading = leading && unicode.IsDigit(r)
	}
	return b.String()
}

var escaped = lazy.Regexp(`\\(.)`)

// Plain takes the escapes out of markdown, for where it would show as it is.
func Plain(markdown string) string { return escaped().ReplaceAllString(markdown, "$1") }

// Len counts the characters.
func (t Text) Len() int { return utf8.RuneCountInString(string(t)) }

// Cut gives at most n characters of t, with an ellipsis if there were more.
func (t Text) Cut(n int) Text {
	if t.Len() <= n {
		return t
	}
	return Text([]rune(t)[:n-1]) + "…"
}

// Quote shows raw input back to whoever typed it.
func Quote(raw string) string { return "“" + Clean(raw).Cut(MaxName+10).String() + "”" }

// Fold gives the form in which typed text is compared: without differences of
// case, spacing, quotes, dashes or Unicode form.
func Fold(raw string) string {
	if isTidyASCII(raw) {
		return strings.ToLower(raw)
	}
	plain := strings.Map(func(r rune) rune {
		switch r {
		case '‘', '’', '‚', 'ʼ', '′':
			return '\''
		case '“', '”', '„':
			return '"'
		case '‐', '‑', '‒', '–', '—', '−':
			return '-'
		case 'ı', 'İ': // which folding alone keeps apart from I and i
			return 'i'
		case '\ufe0f':
			return -1
		}
		return r
	}, norm.NFKC.String(raw))
	return string(Clean(cases.Fold().String(plain)))
}

// foldsTo reports whether Fold(raw) is key, mostly without making it.
func foldsTo(raw, key string) bool {
	if isTidyASCII(raw) {
		return len(raw) == len(key) && strings.EqualFold(raw, key)
	}
	return Fold(raw) == key
}

// isTidyASCII spares most names the cost of Unicode folding, which a look-up
// pays for every character in the campaign.
func isTidyASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || s[i] == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' ') {
			return false
		}
	}
	return true
}

// SplitList cuts typed text at the commas outside brackets, and drops what is blank.
func SplitList(raw string) []Text {
	var items []Text
	depth := 0
	for _, item := range strings.FieldsFunc(raw, isComma) {
		text := Clean(item)
		if depth > 0 {
			items[len(items)-1] += ", " + text
		} else if text != "" {
			items = append(items, text)
		}
		depth = max(0, depth+strings.Count(item, "(")-strings.Count(item, ")"))
	}
	return items
}

func isComma(r rune) bool { return r == ',' || r == '，' || r == '、' || r == '،' }

// JoinList writes items as markdown, with commas between them.
func JoinList(items []Text) string {
	shown := make([]string, len(items))
	for i, item := range items {
		shown[i] = item.String()
	}
	return strings.Join(shown, ", ")
}

var numberPattern = lazy.Regexp(`^[+-]?(\d{1,3}(,\d{3})+|\d*)(\.\d+)?$`)

// ParseNumber reads a decimal number, with or without commas between thousands.
func ParseNumber(typed string) (float64, bool) {
	text := Fold(typed)
	n, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	return n, err == nil && numberPattern().MatchString(text)
}

// Capital gives an English word with a capital first letter.
func Capital(word string) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// Count writes a number of things: "1 point", "1,000 points".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return Thousands(n) + " " + thing + "s"
}

// Thousands writes n with commas.
func Thousands(n int) string {
	if -1000 < n && n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), max(n%1000, -n%1000))
}
