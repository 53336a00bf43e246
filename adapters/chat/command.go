package chat

// A Command is an entry in the one table behind dispatch, help, the platforms'
// menus and the terminal's questions.
type Command struct {
	Name, About string
	Aliases     []string
	Options     []Option
	Subcommands []Command // a game has them; the first starts a game

	// Communal says that it makes no sense in a private chat.
	Communal bool
}

// An Option is an argument of a command.
type Option struct {
	Name, About string
	Aliases     []string
	Type        OptionType
	Min, Max    int      // of a number
	Choices     []Choice // of a choice
	Default     string   // empty for an option that is required, or is a person
	Optional    bool     // though it has no default
}

// An OptionType says what an option holds.
type OptionType int

// The types of option.
const (
	NumberOption OptionType = iota
	ChoiceOption
	WordsOption
	PersonOption // arrives as [Request.Mentioned]
)

// A Choice is a value of an option.
type Choice struct {
	Name, Label string
	Aliases     []string
	About       string // one line; may be empty
}

// Read returns the value that an answer gives the option, or a [text.Refusal].
// An empty answer gives the default.
func (o Option) Read(answer string) (string, error) { return o.inner().Read(answer) }
