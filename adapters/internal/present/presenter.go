// Package present turns matches into boards. Each game brings a [Presenter] for
// its own part, and the [Painter] adds what all games share.
package present

import (
	"context"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// A Presenter puts one game into words and buttons.
type Presenter interface {
	Guide() Guide
	// Heading names the game and its set-up, and Forecast says what perfect play brings.
	Heading(game.Setup) text.Text
	Forecast(game.Setup) text.Text

	// Resembles reports whether some lower-case words look like a try at a move.
	Resembles(words []string) bool
	// ReadMove turns such words into notation, or returns a [text.Refusal].
	ReadMove(words []string, seen game.View) (game.Move, error)
	// Explain says why the rules refused a move, and what to do instead.
	Explain(err error, seen game.View) text.Text

	Draw(Scene) Picture
	// Hint advises the seat to move, in words that fit a toast.
	Hint(context.Context, game.View) (text.Text, error)
	// Review goes over a finished game, in words that fit one message.
	Review(context.Context, Scene) (text.Text, error)
}

// A Drafter is a [Presenter] whose moves are built a piece at a time, with
// [Append], [Undo] and [Submit].
type Drafter interface {
	// ShowDraft describes a draft, or returns a [text.Refusal] if no move starts so.
	ShowDraft(seen game.View, draft game.Move) (shown text.Text, complete bool, err error)
	// IsSecret reports whether the next move must be kept from the opponent.
	IsSecret(game.View) bool
}

// A Picker is a [Presenter] or a [Puzzler] whose move may take two presses. The
// first is a [Pick], and the move is what that picked, followed by the second's action.
type Picker interface {
	// ReadHalf returns the press that some lower-case words stand for, if they are half a move.
	ReadHalf(words []string) (view.Action, bool)
	// AskRest confirms a pick and asks for the rest, or returns a [text.Refusal] if no move starts so.
	AskRest(seen game.View, picked game.Move) (text.Text, error)
	// Finishes reports whether an action is a second press.
	Finishes(view.Action) bool
}

// A Guide holds what is fixed about a game's commands and help.
type Guide struct {
	Title       text.Phrase
	Aliases     []string    // for the game's command
	About       text.Phrase // one line
	Goal        text.Phrase // one or two short sentences, for a card
	Gist        text.Phrase // the rules, in words that fit a toast
	Rules       text.Phrase // a few lines, with a worked example
	Lesson      text.Phrase // on playing well; may be empty
	LessonImage view.Image
	Duel        text.Phrase // how a duel is decided, unless by the two results

	Dimensions []Dimension      // as in the game's rules
	Levels     []command.Choice // the player chooses only if there are several
	Level      game.Level       // the default
	Strongest  game.Level       // for a second try at a mistake
	SideOption command.Option   // without Choices, which come from Sides
	Sides      []Side           // the first is the default
	Strategies []command.Choice // levels at which the computer can take over; the first is the default
	Moves      []MoveCommand
}

// A Dimension puts a [game.Dimension] into words.
type Dimension struct {
	About        text.Phrase
	Aliases      []string
	Label        text.Phrase // with the value as {1}
	FixedInDuels bool
}

// A Side is a choice of seat, or [match.ByLot].
type Side struct {
	command.Choice
	Seat  game.Seat
	Taken text.Phrase // says that {1} has it
	Proxy game.Level  // as in [match.Plan]
}

// Turns returns the choice of sides in a game whose players take turns.
func Turns() (command.Option, []Side) {
	return command.Option{Name: "turn", About: aboutTurn}, []Side{
		{Choice: command.Choice{Name: "first", Aliases: []string{"1st"}, Short: []string{"1", "f"}, Label: labelFirst}, Seat: game.First, Taken: sayGoesFirst},
		{Choice: command.Choice{Name: "second", Aliases: []string{"2nd"}, Short: []string{"2", "s"}, Label: labelSecond}, Seat: game.Second, Taken: sayGoesSecond},
		{Choice: command.Choice{Name: "random", Short: []string{"r"}, Label: labelRandom}, Seat: match.ByLot},
	}
}

// A MoveCommand is a subcommand that makes a move.
type MoveCommand struct {
	Name    string
	About   text.Phrase
	Options []command.Option
	Secret  bool // it makes the move that [Drafter.IsSecret] reports
}

// A Verdict is the solver's word on one move.
type Verdict struct {
	Text    text.Text
	Mistake bool // so the position before it is worth another try
}

// A Judge is a [Presenter] that has a verdict for each move of a finished game, the opening's too.
type Judge interface {
	Verdicts(context.Context, Scene) ([]Verdict, error)
}

// A Lead is how a review begins: with the one move that turned the game.
type Lead struct {
	Text  text.Text
	Image view.Image
	Retry int // how many moves had been played with that one, if it was the reader's mistake; or else 0
}

// A Reviewer is a [Presenter] that can find that move for a seat, and draw the game.
type Reviewer interface {
	Lead(ctx context.Context, s Scene, reader game.Seat) (Lead, error)
}
