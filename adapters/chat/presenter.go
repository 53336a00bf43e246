package chat

import (
	"context"
	"time"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A Game is all that the bot needs to offer one game.
type Game struct {
	match.Game
	Presenter Presenter
}

// A Presenter puts one game into words and buttons.
type Presenter interface {
	Guide() Guide
	// Heading names the game and its set-up, and Forecast says what perfect play brings.
	Heading(game.Setup) text.Text
	Forecast(game.Setup) text.Text

	// Resembles reports whether some lower-case words look like a try at a move.
	Resembles(words []string) bool
	// ReadMove turns such words into notation, or returns a [text.Refusal].
	ReadMove(words []string, view game.View) (game.Move, error)
	// Explain says why the rules refused a move, and what to do instead.
	Explain(err error, view game.View) text.Text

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
	ShowDraft(view game.View, draft game.Move) (shown text.Text, complete bool, err error)
	// IsSecret reports whether the next move must be kept from the opponent.
	IsSecret(game.View) bool
}

// A Puzzler sets a puzzle for each day.
type Puzzler interface {
	Pose(day time.Time) Picture
	// Judge says whether a move solves the puzzle and why, in a sentence or
	// two. It returns a [text.Refusal] for a move that is not legal.
	Judge(day time.Time, move game.Move) (solves bool, why text.Text, err error)
}

// A Guide holds what is fixed about a game's commands and help.
type Guide struct {
	Title       string
	Aliases     []string    // for the game's command
	About       text.Phrase // one line
	Goal        text.Phrase // one or two short sentences, for a card
	Gist        text.Phrase // the rules, in words that fit a toast
	Rules       text.Phrase // a few lines, with a worked example
	Lesson      text.Phrase // on playing well; may be empty
	LessonImage Image
	Duel        text.Phrase // how a duel is decided, unless by the two results

	Dimensions []Dimension // as in the game's rules
	Levels     []Choice    // the player chooses only if there are several
	Level      game.Level  // the default
	Strongest  game.Level  // for a second try at a mistake
	SideOption Option      // without Choices, which come from Sides
	Sides      []Side      // the first is the default
	Strategies []Choice    // levels at which the computer can take over; the first is the default
	Moves      []MoveCommand
}

// A Dimension puts a [game.Dimension] into words.
type Dimension struct {
	About        string
	Aliases      []string
	Label        text.Phrase // with the value as {1}
	FixedInDuels bool
}

// A Side is a choice of seat, or [match.ByLot].
type Side struct {
	Choice
	Seat  game.Seat
	Taken text.Phrase // says that {1} has it
}

// Turns returns the choice of sides in a game whose players take turns.
func Turns() (Option, []Side) {
	option, sides := present.Turns()
	return optionOf(option), each(sides, sideOf)
}

// A MoveCommand is a subcommand that makes a move.
type MoveCommand struct {
	Name, About string
	Options     []Option
	Secret      bool // it makes the move that [Drafter.IsSecret] reports
}

// A Scene is what a board is drawn from.
type Scene struct {
	View     game.View
	Names    [2]text.Text
	Computer game.Seat // or [game.Onlooker] between people
	Live     bool      // moves may still be made
	InWords  bool      // for a screen reader
	Page     int       // from 1, as asked for by [Page]; 0 leaves it open

	Level, Proxy game.Level // as in [match.Match]
	ProxyFrom    int
	Opening      int
	// Resigner is the seat that resigned, if one did.
	Resigner *game.Seat
}

// FirstToReport returns the index from which a game's moves are news, if its
// players take turns: the last move, and the one before if the last was the computer's.
func (s Scene) FirstToReport(played int) int { return s.inner().FirstToReport(played) }

// Result says who won a finished game.
func (s Scene) Result() text.Text { return s.inner().Result() }

// A Verdict is the solver's word on one move.
type Verdict present.Verdict

// A Picture is the part of a board message that belongs to the game.
type Picture struct {
	Text  text.Text
	News  text.Text // the last moves, for a toast
	Pads  []Pad
	Image Image
}
