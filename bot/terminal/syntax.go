package terminal

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/psibot/psibot/bot/chat"
)

var (
	label  = regexp.MustCompile(`(?:^| )([\pL\d_-]+) *:`)
	quoted = regexp.MustCompile(`^(?:["“”]([^"“”]*)["“”]|['‘]([^'‘’]*)['’])$`)
)

// printable makes every kind of space a plain one, and drops the characters
// that could steer a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\ufeff':
			return -1
		}
		return r
	}, text)
}

func tidy(line string) string {
	return strings.TrimSpace(printable(line))
}

func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimLeft(text, " "), " ")
	return word, strings.TrimLeft(rest, " ")
}

// unquote removes the quotation marks that habit puts around a value.
func unquote(text string) string {
	return strings.TrimSpace(quoted.ReplaceAllString(strings.TrimSpace(text), "$1$2"))
}

// findCommand gives the command that text begins with, and what follows its name.
func findCommand(commands []chat.Command, text string) (c chat.Command, rest string, ok bool) {
	name := ""
	for word, rest := cutWord(text); word != "" && strings.Count(name, " ") < 2; word, rest = cutWord(rest) {
		name = strings.TrimSpace(name + " " + word)
		if i := slices.IndexFunc(commands, func(c chat.Command) bool { return strings.EqualFold(c.Name, name) }); i >= 0 {
			return commands[i], rest, true
		}
	}
	return chat.Command{}, "", false
}

// A pair is an option or a form's field as typed. Its value is not trimmed.
type pair struct{ name, value string }

// splitPairs cuts text at each of the names that a colon follows. The first
// pair has no name, and holds whatever came before them.
func splitPairs(text string, names []string) []pair {
	var pairs []pair
	name, start := "", 0
	for _, m := range label.FindAllStringSubmatchIndex(text, -1) {
		i := slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, text[m[2]:m[3]]) })
		if i >= 0 {
			pairs = append(pairs, pair{name, text[start:m[0]]})
			name, start = names[i], m[1]
		}
	}
	return append(pairs, pair{name, text[start:]})
}

// readValues reads "name:value …". Text before any name belongs to the first of names.
func readValues(text string, names []string) (map[string]string, *mistake) {
	values := map[string]string{}
	for _, p := range splitPairs(text, names) {
		value := unquote(p.value)
		if p.name == "" {
			if value == "" {
				continue
			}
			if len(names) == 0 {
				return nil, &mistake{"That takes no options", "Leave out " + quote(value) + "."}
			}
			p.name = names[0]
		}
		if before, twice := values[p.name]; twice {
			return nil, &mistake{
				escape(p.name) + " is given twice",
				"It is both " + quote(before) + " and " + quote(value) + "; keep one. The names here are " + escape(strings.Join(names, ", ")) + ".",
			}
		}
		values[p.name] = value
	}
	return values, nil
}
