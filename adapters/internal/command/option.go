// Package command reads the options of a command from the words that were typed.
package command

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
)

// An Option is an argument of a command.
type Option struct {
	Name     string
	About    text.Phrase
	Aliases  []string
	Type     OptionType
	Min, Max int      // of a number
	Choices  []Choice // of a choice
	Default  string   // empty for an option that is required, or is a person
	Optional bool     // though it has no default
}

// An OptionType says what an option holds.
type OptionType int

// The types of option.
const (
	NumberOption OptionType = iota
	ChoiceOption
	WordsOption
	PersonOption // arrives as the person whom the request mentions
)

// A Choice is a value of an option.
type Choice struct {
	Name    string
	Label   text.Phrase
	Aliases []string
	Short   []string    // aliases that would mean something else, unless the option has been named or asked for
	About   text.Phrase // one line; may be empty
}

// Read returns the value that an answer gives the option, or a [text.Refusal].
// An empty answer gives the default.
func (o Option) Read(answer string) (string, error) {
	word := strings.Join(typed.Words(answer), " ")
	if word == "" {
		return o.Default, nil
	}
	if o.Type == NumberOption {
		n, err := strconv.Atoi(word)
		if err != nil || n < o.Min || n > o.Max {
			return "", sayOutOfRange.Refuse(text.Of(o.Name), text.Int(o.Min), text.Int(o.Max))
		}
		return strconv.Itoa(n), nil
	}
	if c, ok := Find(o.Choices, word); ok {
		return c.Name, nil
	}
	var names []text.Text
	for _, c := range o.Choices {
		if slices.Contains(c.Short, word) {
			return c.Name, nil
		}
		names = append(names, text.Of(c.Name))
	}
	return "", sayNoSuchChoice.Refuse(text.Of(o.Name), text.Join(", ", names...))
}

// Find returns the choice that a word names.
func Find(choices []Choice, word string) (Choice, bool) {
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.Name == word || slices.Contains(c.Aliases, word) })
	if i < 0 {
		return Choice{}, false
	}
	return choices[i], true
}

func (o Option) namedBy(word string) bool {
	word = strings.TrimSuffix(word, ":")
	return word == o.Name || slices.Contains(o.Aliases, word)
}

// takes reports whether a word with no name before it could be meant for the option.
func (o Option) takes(word string) bool {
	if o.Type == NumberOption {
		_, err := strconv.Atoi(word)
		return !errors.Is(err, strconv.ErrSyntax)
	}
	_, ok := Find(o.Choices, word)
	return ok
}

// Arguments maps the names of options to their checked values.
type Arguments map[string]string

// Read is ReadGiven, with the defaults for the rest.
func Read(command string, options []Option, words []string) (Arguments, error) {
	args, err := ReadGiven(command, options, words)
	if err != nil {
		return nil, err
	}
	return args.WithDefaults(options), nil
}

// namesFirst turns "6 colours 3 pegs", as the bot writes it, into "colours 6 pegs 3".
func namesFirst(options []Option, words []string) []string {
	names := func(word string) bool {
		return slices.ContainsFunc(options, func(o Option) bool { return o.Type == NumberOption && o.namedBy(word) })
	}
	turned := slices.Clone(words)
	for i, word := range words {
		if !names(word) {
			continue
		}
		if _, err := strconv.Atoi(words[max(i-1, 0)]); err != nil || strings.HasSuffix(word, ":") {
			return words
		}
		turned[i-1], turned[i] = word, words[i-1]
	}
	for i, word := range words { // "5 pegs 3" can be read as it is
		if names(word) && (i == len(words)-1 || !strings.ContainsAny(words[i+1], "0123456789")) {
			return turned
		}
	}
	return words
}

// ReadGiven gives each option its named value, or else the first bare word that
// it takes. Command is whose help to point to.
func ReadGiven(command string, options []Option, words []string) (args Arguments, err error) {
	args = Arguments{}
	words = namesFirst(options, words)
	var bare []string
	for ; len(words) > 0; words = words[1:] {
		i := slices.IndexFunc(options, func(o Option) bool { return o.namedBy(words[0]) })
		if i < 0 || len(words) == 1 {
			bare = append(bare, words[0])
			continue
		}
		words = words[1:]
		if args[options[i].Name], err = options[i].Read(words[0]); err != nil {
			return nil, err
		}
	}
	for _, word := range bare {
		i := slices.IndexFunc(options, func(o Option) bool { return args[o.Name] == "" && o.takes(word) })
		if i < 0 {
			return nil, unknownWord(command, options, word)
		}
		if args[options[i].Name], err = options[i].Read(word); err != nil {
			return nil, err
		}
	}
	return args, nil
}

// unknownWord lists the words that would do, if they are few. Otherwise it points to the command's help.
func unknownWord(command string, options []Option, word string) error {
	var names []text.Text
	for _, o := range options {
		for _, c := range o.Choices {
			names = append(names, text.Of(c.Name))
		}
	}
	const fitsToast = 8
	if len(names) > fitsToast || slices.ContainsFunc(options, func(o Option) bool { return o.Type != ChoiceOption }) {
		return sayUnknownWord.Refuse(text.Quote(word), text.Of(command))
	}
	return sayUnknownChoice.Refuse(text.Quote(word), text.Join(", ", names...))
}

// WithDefaults fills in the options that were not given.
func (args Arguments) WithDefaults(options []Option) Arguments {
	for _, o := range options {
		if args[o.Name] == "" {
			args[o.Name] = o.Default
		}
	}
	return args
}

// WithoutNames returns words without those that only name one of the options.
func WithoutNames(words []string, options ...Option) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.ContainsFunc(options, func(o Option) bool { return o.namedBy(word) })
	})
}
