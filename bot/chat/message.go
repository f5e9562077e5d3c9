package chat

import (
	"encoding/json"
	"slices"
)

// A Message marshals to the JSON that Discord takes for a reply, a follow-up or
// a channel message. It pings nobody but the users in Pings.
type Message struct {
	Private bool // only the user who asked may see it
	// Replaces puts a reply's first message in the place of the one that was
	// pressed, or whose press opened the form. It then pings nobody, and is seen
	// by whoever saw that one. A private message never replaces a public one: it
	// is sent as a new message, as it is when nothing was pressed.
	Replaces bool
	Content  string
	Pings    []string
	Embeds   []Embed
	Rows     []Row
	Files    []File // uploaded beside the JSON, in order, as files[0] and so on
}

// An Embed is a coloured card. Title, Description and Fields are markdown;
// Author and Footer are plain text.
type Embed struct {
	Author      Author  `json:"author,omitzero"`
	Title       string  `json:"title,omitempty"`
	Description string  `json:"description,omitempty"`
	Color       int     `json:"color,omitempty"`
	Fields      []Field `json:"fields,omitempty"`
	Image       Image   `json:"image,omitzero"`
	Thumbnail   Image   `json:"thumbnail,omitzero"`
	Footer      Footer  `json:"footer,omitzero"`
}

// An Author is the line above an embed's title.
type Author struct {
	Name string `json:"name"`
}

// A Field is a headed block of an embed.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An Image shows an https address, or one of the message's files: "attachment://odds.png".
type Image struct {
	URL string `json:"url"`
}

// A Footer is the small print under an embed.
type Footer struct {
	Text string `json:"text"`
}

// A File is an upload.
type File struct {
	Name string
	Data []byte
}

// A Row holds up to five buttons, or one menu, or one input of a form.
type Row []Control

// A Control is a button, a menu or a form's input. All its text is plain.
type Control struct {
	Type        ControlType `json:"type"`
	ID          string      `json:"custom_id"`
	Label       string      `json:"label,omitempty"`
	Style       Style       `json:"style,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	Entries     []Entry     `json:"options,omitempty"`    // of a menu
	MaxPicks    int         `json:"max_values,omitempty"` // of a menu; zero means one
	Value       string      `json:"value,omitempty"`      // an input's starting text
	Required    *bool       `json:"required,omitempty"`   // of an input
	MaxLength   int         `json:"max_length,omitempty"` // of an input
	Help        string      `json:"-"`                    // under an input's label
}

// An Entry is one line of a menu.
type Entry struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
}

// A ControlType is a kind of control, in Discord's numbering.
type ControlType int

// The kinds of control.
const (
	actionRow ControlType = 1
	Button    ControlType = 2
	Menu      ControlType = 3
	Input     ControlType = 4
	label     ControlType = 18
	Upload    ControlType = 19 // takes one file, in a form
)

// A Style is a button's colour or an input's height, in Discord's numbering.
type Style int

// The styles of buttons, then of inputs.
const (
	Primary   Style = 1
	Secondary Style = 2
	Danger    Style = 4

	OneLine   Style = 1
	Paragraph Style = 2
)

// MarshalJSON writes the row as Discord's action row.
func (r Row) MarshalJSON() ([]byte, error) { return json.Marshal(r.wire()) }

type wireRow struct {
	Type     ControlType `json:"type"`
	Controls []Control   `json:"components"`
}

func (r Row) wire() wireRow {
	r = slices.Clone(r)
	for i, c := range r {
		r[i].MaxPicks = min(c.MaxPicks, len(c.Entries))
	}
	return wireRow{actionRow, r}
}

// MarshalJSON always writes allowed_mentions, since Discord's default pings.
func (m Message) MarshalJSON() ([]byte, error) {
	const ephemeral = 64
	type mentions struct {
		Parse [0]string `json:"parse"`
		Users []string  `json:"users,omitempty"`
	}
	type attachment struct {
		ID       int    `json:"id,string"`
		Filename string `json:"filename"`
	}
	wire := struct {
		Content     string       `json:"content,omitempty"`
		Embeds      []Embed      `json:"embeds,omitempty"`
		Rows        []wireRow    `json:"components,omitempty"`
		Attachments []attachment `json:"attachments,omitempty"`
		Mentions    mentions     `json:"allowed_mentions"`
		Flags       int          `json:"flags,omitempty"`
	}{Content: m.Content, Embeds: m.Embeds, Mentions: mentions{Users: m.Pings}}
	for _, r := range m.Rows {
		wire.Rows = append(wire.Rows, r.wire())
	}
	for i, f := range m.Files {
		wire.Attachments = append(wire.Attachments, attachment{i, f.Name})
	}
	if m.Private {
		wire.Flags = ephemeral
	}
	return json.Marshal(wire)
}
