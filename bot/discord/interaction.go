package discord

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/psibot/psibot/bot/chat"
)

// An interaction is the part of INTERACTION_CREATE that the bot reads.
type interaction struct {
	ID          string                    `json:"id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	Application string                    `json:"application_id"`
	Server      string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	Channel     struct {
		Type   discordgo.ChannelType `json:"type"`
		Parent string                `json:"parent_id"`
	} `json:"channel"`
	User struct {
		ID string `json:"id"`
	} `json:"user"` // outside a server
	Member struct {
		User struct {
			ID string `json:"id"`
		} `json:"user"`
		Roles       []string    `json:"roles"`
		Permissions permissions `json:"permissions"`
	} `json:"member"`
	Granted permissions `json:"app_permissions"`
	MaxFile int64       `json:"attachment_size_limit"`
	Message *pressed    `json:"message"` // nil unless a control was used, or opened the form
	Data    struct {
		Name     string   `json:"name"`
		Options  []option `json:"options"`
		Resolved struct {
			Attachments map[string]upload `json:"attachments"`
		} `json:"resolved"`

		CustomID   string   `json:"custom_id"`
		Values     []string `json:"values"`
		Components []field  `json:"components"`
	} `json:"data"`
}

// An option is a group, a subcommand or a value.
type option struct {
	Name    string          `json:"name"`
	Type    chat.OptionType `json:"type"`
	Value   scalar          `json:"value"`
	Focused bool            `json:"focused"`
	Options []option        `json:"options"`
}

// pressed is the message that holds a control.
type pressed struct {
	Flags      discordgo.MessageFlags `json:"flags"`
	Components json.RawMessage        `json:"components"`
}

func (p *pressed) private() bool { return p != nil && p.Flags&discordgo.MessageFlagsEphemeral != 0 }

// A field is a filled input of a form, or the label or the row around one.
type field struct {
	Type   chat.ControlType `json:"type"`
	ID     string           `json:"custom_id"`
	Value  scalar           `json:"value"`
	Values []string         `json:"values"` // the ids of an upload's files

	Component  *field  `json:"component"`
	Components []field `json:"components"`
}

// inputs gives the filled inputs among fields, at any depth.
func inputs(fields ...field) []field {
	var all []field
	for _, f := range fields {
		if f.ID != "" {
			all = append(all, f)
		}
		if f.Component != nil {
			all = append(all, inputs(*f.Component)...)
		}
		all = append(all, inputs(f.Components...)...)
	}
	return all
}

// A scalar is a JSON string, number or boolean, as text. An option's type does
// not say which to expect: a number that is still being typed comes as a string.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	text := string(data)
	if strings.HasPrefix(text, `"`) {
		return decode(data, (*string)(s))
	}
	if n, err := strconv.ParseFloat(text, 64); err == nil {
		text = strconv.FormatFloat(n, 'f', -1, 64)
	} else if text == "null" {
		text = ""
	}
	*s = scalar(text)
	return nil
}

// command returns the full name of the command, if any, and its values.
func (in *interaction) command() (name string, values []option) {
	name, values = in.Data.Name, in.Data.Options
	for len(values) == 1 && (values[0].Type == subcommand || values[0].Type == group) {
		name, values = name+" "+values[0].Name, values[0].Options
	}
	return name, values
}

// focused returns the option that is being typed, or the zero option.
func (in *interaction) focused() option {
	_, values := in.command()
	if i := slices.IndexFunc(values, func(o option) bool { return o.Focused }); i >= 0 {
		return values[i]
	}
	return option{}
}

// label names the interaction in logs and metrics. A custom id will not do: it holds arguments.
func (in *interaction) label() string {
	switch in.Type {
	case discordgo.InteractionMessageComponent:
		return "(control)"
	case discordgo.InteractionModalSubmit:
		return "(form)"
	}
	name, _ := in.command()
	return name
}

func (in *interaction) request(files cdn) chat.Request {
	name, values := in.command()
	r := chat.Request{
		ID: in.ID, Server: in.Server, Channel: in.ChannelID, User: in.user(),
		Command: name, Options: map[string]string{}, Attachments: map[string]chat.Attachment{},
		Focused: in.focused().Name, Control: in.Data.CustomID, Submitted: in.Type == discordgo.InteractionModalSubmit,
		Picks: in.Data.Values, FromPrivate: in.Message.private(), MaxFile: in.MaxFile,
	}
	// Outside a thread, the parent is a category.
	if in.inThread() {
		r.Parent = in.Channel.Parent
	}
	for _, o := range values {
		if o.Type == chat.FileOption {
			r.Attachments[o.Name] = files.attachment(in.Data.Resolved.Attachments[string(o.Value)])
		} else {
			r.Options[o.Name] = string(o.Value)
		}
	}
	for _, f := range inputs(in.Data.Components...) {
		if f.Type != chat.Upload {
			r.Options[f.ID] = string(f.Value)
		} else if len(f.Values) > 0 {
			r.Attachments[f.ID] = files.attachment(in.Data.Resolved.Attachments[f.Values[0]])
		}
	}
	if len(in.Data.Values) > 0 {
		r.Picked = in.Data.Values[0]
	}
	return r
}

func (in *interaction) user() chat.User {
	user := chat.User{ID: cmp.Or(in.Member.User.ID, in.User.ID)}
	if in.Server != "" {
		user.Roles = append(slices.Clone(in.Member.Roles), in.Server)
		user.Manager = in.Member.Permissions.has(manageServer)
	}
	return user
}

func (in *interaction) inThread() bool { return (&discordgo.Channel{Type: in.Channel.Type}).IsThread() }

func (in *interaction) rights() rights { return rights{in.ChannelID, in.inThread(), in.Granted} }

// hasFiles reports whether the referee has something to download.
func (in *interaction) hasFiles() bool { return len(in.Data.Resolved.Attachments) > 0 }
