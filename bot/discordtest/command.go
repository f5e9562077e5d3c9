package discordtest

import (
	"encoding/json"
	"regexp"
	"strings"
)

// A Command is a registered command, or a group, subcommand or option within one.
type Command struct {
	Type         int
	Name         string
	Description  string
	Options      []Command
	Required     bool
	Autocomplete bool
	Choices      []Choice
	MinValue     *float64 `json:"min_value"`
	MaxValue     *float64 `json:"max_value"`
	MinLength    *int     `json:"min_length"`
	MaxLength    *int     `json:"max_length"`
	Contexts     []int
	Installs     []int `json:"integration_types"`
}

// A Choice is a value offered for an option.
type Choice struct {
	Name  string
	Value json.RawMessage
}

// The types of option.
const (
	subcommand    = 1
	group         = 2
	stringOption  = 3
	integerOption = 4
	booleanOption = 5
	numberOption  = 10
	fileOption    = 11
)

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

func (f *flaws) commands(commands []Command) {
	f.require(commands != nil, "the list of commands is null")
	f.count("commands", len(commands), 0, 100)
	f.unique("command name", names(commands))
	for _, c := range commands {
		f.count("total length of /"+c.Name, f.heading(c)+f.options(c, group), 0, 8000)
		f.require(c.Contexts == nil || len(c.Contexts) > 0, "contexts is empty")
		f.require(c.Installs == nil || len(c.Installs) > 0, "integration_types is empty")
	}
}

func names(commands []Command) []string {
	var all []string
	for _, c := range commands {
		all = append(all, c.Name)
	}
	return all
}

// heading checks a name and description, and returns their length.
func (f *flaws) heading(c Command) int {
	f.require(commandName.MatchString(c.Name) && c.Name == strings.ToLower(c.Name), "bad name "+c.Name)
	return length(c.Name) + f.text("description of "+c.Name, c.Description, 1, 100)
}

// options checks what parent holds, and returns the length of its text. Up to
// depth levels of groups and subcommands may remain.
func (f *flaws) options(parent Command, depth int) int {
	f.count("options of "+parent.Name, len(parent.Options), 0, 25)
	f.unique("option name", names(parent.Options))
	n := 0
	for i, o := range parent.Options {
		n += f.heading(o)
		f.require(o.nests() == parent.Options[0].nests(), parent.Name+" mixes subcommands and options")
		f.require(i == 0 || !o.Required || parent.Options[i-1].Required, "required "+o.Name+" follows an optional one")
		if o.nests() {
			f.require(o.Type <= depth, o.Name+" is nested too deep")
			n += f.options(o, o.Type-1)
		} else {
			f.require(depth != subcommand, "group "+parent.Name+" holds an option")
			n += f.option(o)
		}
	}
	return n
}

func (c Command) nests() bool { return c.Type == subcommand || c.Type == group }

func (f *flaws) option(o Command) int {
	const largest = 1<<53 - 1
	numeric := o.Type == integerOption || o.Type == numberOption
	f.count("type of "+o.Name, o.Type, stringOption, fileOption)
	f.require(!o.Autocomplete || len(o.Choices) == 0, o.Name+" has both choices and autocomplete")
	f.require(numeric || o.Type == stringOption || !o.Autocomplete && len(o.Choices) == 0, o.Name+" cannot offer values")
	for _, bound := range []*float64{o.MinValue, o.MaxValue} {
		f.require(bound == nil || numeric && -largest <= *bound && *bound <= largest, o.Name+" has a bad bound")
	}
	f.require(o.Type == stringOption || o.MinLength == nil && o.MaxLength == nil, o.Name+" cannot have a length")
	if o.MinLength != nil {
		f.count("min_length of "+o.Name, *o.MinLength, 0, 6000)
	}
	if o.MaxLength != nil {
		f.count("max_length of "+o.Name, *o.MaxLength, 1, 6000)
	}
	return f.choices(o.Choices, o.Type)
}

func (f *flaws) suggestions(choices []Choice) { f.suggestionsFor(choices, stringOption) }

func (f *flaws) suggestionsFor(choices []Choice, optionType int) {
	f.require(choices != nil, "choices is missing")
	f.choices(choices, optionType)
}

// choices checks the values offered for an option, and returns their length.
func (f *flaws) choices(choices []Choice, optionType int) int {
	f.count("choices", len(choices), 0, 25)
	n := 0
	for _, c := range choices {
		var text string
		isText := json.Unmarshal(c.Value, &text) == nil
		f.require(isText == (optionType == stringOption), "choice "+c.Name+" is not of its option's type")
		n += f.text("choice name", c.Name, 1, 100) + f.text("choice value", text, 0, 100)
	}
	return n
}
