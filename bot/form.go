package bot

import (
	"github.com/psibot/psibot/bot/chat"
	"github.com/psibot/psibot/rules/game"
)

// A Form asks for some of a command's options. A command returns it as its error,
// having changed nothing, and is run again with the fields once it is sent.
type Form struct {
	Title  string
	Fields []Field
}

// A Field is one input of a form. All its text is plain.
type Field struct {
	Option             string
	Label, Hint, Value string
	Optional, Long     bool
}

// MaxField is the most characters that a field holds.
const MaxField = 4000

func (f *Form) Error() string { return "a form is needed: " + f.Title }

func (f *Form) render(id string) *chat.Form {
	const titleLimit = 45
	form := &chat.Form{ID: id, Title: cut(f.Title, titleLimit)}
	for _, field := range f.Fields {
		input := chat.Control{
			Type: chat.Input, ID: field.Option, Label: field.Label, Style: chat.OneLine, Placeholder: field.Hint,
			Value: cut(field.Value, MaxField), Required: new(!field.Optional), MaxLength: game.MaxNote,
		}
		if field.Long {
			input.Style, input.MaxLength = chat.Paragraph, MaxField
		}
		form.Rows = append(form.Rows, chat.Row{input})
	}
	return form
}
