package bot

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/psibot/psibot/bot/chat"
	"github.com/psibot/psibot/rules/game"
)

// A control is what a button's id says: a verb and its arguments. Buttons outlive
// releases, so these forms must keep their meaning.
type control struct {
	verb verb
	// entry is a report or a prompt, and key one of a report's offers.
	entry, key game.ID
	// A link names a command and its options, and a step an offer with no report.
	command string
	options url.Values
}

type verb string

const (
	details verb = "details"
	peruse  verb = "read" // Details under another label, which needs another id
	take    verb = "offer"
	agree   verb = "yes"
	decline verb = "no"
	link    verb = "do"
	step    verb = "step"
)

func (c control) String() string {
	if c.verb == link {
		return string(link) + ":" + c.command + ":" + c.options.Encode()
	}
	return strings.TrimRight(strings.Join([]string{string(c.verb), string(c.entry), string(c.key), c.command}, ":"), ":")
}

// parseControl gives a control with an unknown verb, or empty arguments, for an
// id that is not ours. Either is refused as stale.
func parseControl(id string) control {
	parts := append(strings.SplitN(id, ":", 4), "", "", "")
	c := control{verb: verb(parts[0])}
	if c.verb != link {
		c.entry, c.key, c.command = game.ID(parts[1]), game.ID(parts[2]), parts[3]
		return c
	}
	options, err := url.ParseQuery(parts[2])
	if err != nil {
		return control{}
	}
	c.command, c.options = parts[1], options
	return c
}

// origin is the id that led to this call. A form takes it as its own, so that
// sending the form runs the same thing again with the fields added.
func (c *Call) origin() string {
	if r := c.request; r.Command == "" {
		return cmp.Or(r.Picked, r.Control)
	}
	var options []string
	for name, value := range c.request.Options {
		options = append(options, name, value)
	}
	return Link("", c.request.Command, options...).id
}

// A Button is a request waiting to be made. It passes the same checks as a typed
// command, whoever presses it and whenever.
type Button struct {
	Label string // plain text
	id    string
	style chat.Style
	menu  string // the prompt of the menu that it is an entry of, if any
}

// Link makes a button that runs a command, with options as pairs of name and
// value. All of that must fit in 100 characters.
func Link(label, command string, options ...string) Button {
	values := url.Values{}
	for i := 0; i+1 < len(options); i += 2 {
		if options[i+1] != "" {
			values.Set(options[i], options[i+1])
		}
	}
	return Button{Label: label, id: control{verb: link, command: command, options: values}.String()}
}

// StepButton makes a button for an offer to the GM that has no report behind it.
// Only its kind, its Character and its Other are kept.
func StepButton(o game.Offer) Button {
	return Button{Label: o.Label, id: control{verb: step, command: string(o.Kind), entry: o.Character, key: o.Other}.String()}
}

// Primary gives the button the colour of the likeliest next step.
func (b Button) Primary() Button {
	b.style = chat.Primary
	return b
}

// InMenu makes the button an entry of the menu with that prompt.
func (b Button) InMenu(prompt string) Button {
	b.menu = prompt
	return b
}
