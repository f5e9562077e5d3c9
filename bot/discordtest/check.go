package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
)

// CheckMessage reports why Discord would refuse the JSON of a message.
func CheckMessage(body []byte) error {
	return errors.Join(checkAs(body, (*flaws).message), conform(messageSchema, body))
}

// CheckForm reports why Discord would refuse the JSON of a modal.
func CheckForm(body []byte) error {
	return errors.Join(checkAs(body, (*flaws).form), conform(formSchema, body))
}

// CheckChoices reports why Discord would refuse a JSON array of suggestions.
func CheckChoices(body []byte) error {
	data := fmt.Appendf(nil, `{"choices":%s}`, body)
	return errors.Join(checkAs(body, (*flaws).suggestions), conform(choicesSchema, data))
}

// CheckCommands reports why Discord would refuse a JSON array of commands.
func CheckCommands(body []byte) error {
	return errors.Join(checkAs(body, (*flaws).commands), conform(commandsSchema, body))
}

// checkAs decodes body and holds it to the documented limits, which are
// stricter than the OpenAPI file.
func checkAs[T any](body []byte, check func(*flaws, T)) error {
	var value T
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	var f flaws
	check(&f, value)
	return errors.Join(f...)
}

// flaws collects everything that is wrong with one payload.
type flaws []error

func (f *flaws) require(ok bool, rule string) {
	if !ok {
		*f = append(*f, errors.New(rule))
	}
}

func (f *flaws) count(what string, n, least, most int) {
	if n < least || n > most {
		*f = append(*f, fmt.Errorf("%s: %d is outside %d to %d", what, n, least, most))
	}
}

// text checks a string's length and returns it. Blank text counts as missing.
func (f *flaws) text(what, s string, least, most int) int {
	n := length(s)
	f.count(what+" length", n, least, most)
	return n
}

func (f *flaws) unique(what string, values []string) {
	seen := map[string]bool{}
	for _, v := range values {
		if seen[v] {
			*f = append(*f, fmt.Errorf("%s %q is used twice", what, v))
		}
		seen[v] = true
	}
}

// length counts UTF-16 units, the strictest reading of Discord's "characters".
func length(s string) int {
	n := 0
	for _, r := range strings.TrimSpace(s) {
		n += utf16.RuneLen(r)
	}
	return n
}
