package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// typing turns what a user typed into an interaction's data, as a client does.
type typing struct {
	server  *Server
	options Options
	focused string

	focusedType int
	files       object
}

func (t *typing) command(among []Command, words []string) (object, error) {
	i := slices.IndexFunc(among, func(c Command) bool { return len(words) > 0 && c.Name == words[0] })
	if i < 0 {
		return nil, errors.New("no such command is registered")
	}
	c := among[i]
	if len(words) > 1 || slices.ContainsFunc(c.Options, Command.nests) {
		inner, err := t.command(c.Options, words[1:])
		return object{"name": c.Name, "type": c.Type, "options": []object{inner}}, err
	}
	values, err := t.values(c.Options)
	return object{"name": c.Name, "type": c.Type, "options": values}, err
}

func (t *typing) values(declared []Command) ([]object, error) {
	var f flaws
	for name := range t.options {
		f.require(slices.Contains(names(declared), name), "no option is called "+name)
	}
	var values []object
	for _, o := range declared {
		text, typed := t.options[o.Name]
		switch {
		case o.Name == t.focused:
			f.require(o.Autocomplete, o.Name+" has no autocomplete")
			t.focusedType = o.Type
			values = append(values, object{"name": o.Name, "type": o.Type, "value": text, "focused": true})
		case typed:
			values = append(values, object{"name": o.Name, "type": o.Type, "value": t.value(&f, o, text)})
		default:
			f.require(!o.Required || t.focused != "", o.Name+" is required")
		}
	}
	return values, errors.Join(f...)
}

func (t *typing) value(f *flaws, o Command, text string) json.RawMessage {
	value := encode(text)
	switch o.Type {
	case stringOption:
		f.require(o.MaxLength == nil || length(text) <= *o.MaxLength, o.Name+" is too long")
	case integerOption, numberOption:
		n, err := strconv.ParseFloat(text, 64)
		inRange := (o.MinValue == nil || n >= *o.MinValue) && (o.MaxValue == nil || n <= *o.MaxValue)
		f.require(err == nil && inRange, fmt.Sprintf("%s cannot be %s", o.Name, text))
		value = encode(n)
	case booleanOption:
		f.require(text == "true" || text == "false", o.Name+" is true or false")
		value = encode(text == "true")
	case fileOption:
		t.files[text] = t.server.describeUpload(text)
	}
	offered := slices.ContainsFunc(o.Choices, func(c Choice) bool { return slices.Equal(c.Value, value) })
	f.require(offered || len(o.Choices) == 0, text+" is not a choice of "+o.Name)
	return value
}
