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
}

// Turns returns the choice of sides in a game whose players take turns.
func Turns() (command.Option, []Side) {
	return command.Option{Name: "turn", About: aboutTurn}, []Side{
		{command.Choice{Name: "first", Aliases: []string{"1st"}, Label: labelFirst}, game.First, sayGoesFirst},
		{command.Choice{Name: "second", Aliases: []string{"2nd"}, Label: labelSecond}, game.Second, sayGoesSecond},
		{command.Choice{Name: "random", Label: labelRandom}, match.ByLot, ""},
	}
}

// A MoveCommand is a subcommand that makes a move.
type MoveCommand struct {
	Name    string
	About   text.Phrase
	Options []command.Option
	Secret  bool // it makes the move that [Drafter.IsSecret] reports
}

// A Scene is what a board is drawn from.
type Scene struct {
	View     game.View
	Names    [2]text.Text
	Computer game.Seat // or [game.Onlooker] between people
	Live     bool      // moves may still be made
	InWords  bool      // for a screen reader
	Typed    bool      // moves are typed, so no button can be named
	Page     int       // from 1, as asked for by [Page]; 0 leaves it open

	Level, Proxy game.Level // as in [match.Match]
	ProxyFrom    int
	Opening      int
	// Resigner is the seat that resigned, if one did.
	Resigner *game.Seat
}

// FirstToReport returns the index from which a game's moves are news, if its
// players take turns: the last move, and the one before if the last was the computer's.
func (s Scene) FirstToReport(played int) int {
	last := played - 1
	if game.Seat(last%2) == s.Computer {
		last--
	}
	return max(last, s.Opening)
}

// A Picture is the part of a board message that belongs to the game.
type Picture struct {
	Text  text.Text
	News  text.Text // the last moves, for a toast
	Pads  []view.Pad
	Image view.Image
	Board *view.Board // may be nil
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
