package chat

// A Command describes one slash command that can be run.
type Command struct {
	// Name is one to three words: "blast", "pool give", "campaign gm add".
	Name    string
	Help    string
	Options []Option // the required ones first
}

// An Option describes one of a command's options.
type Option struct {
	Name     string
	Help     string
	Type     OptionType
	Required bool
	Choices  []Choice // the only values allowed, if any are listed
	Suggests bool     // the Referee completes it
	// Min and Max bound an Integer or a Number. For Text, Max is its length.
	Min, Max int
}

// An OptionType is the kind of value that an option takes, in Discord's numbering.
type OptionType int

// The types of option.
const (
	Text       OptionType = 3
	Integer    OptionType = 4
	Switch     OptionType = 5
	UserOption OptionType = 6
	RoleOption OptionType = 8
	Number     OptionType = 10
	FileOption OptionType = 11
)

// A Choice is a value for an option, with the plain text that shows it.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
