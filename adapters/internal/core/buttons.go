package core

import (
	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// The formats of this package's buttons. A board's is [present.OnBoard].
type (
	// onCard is on a game that is being set up.
	onCard struct {
		plan
		Changes int // made to the card so far
	}
	// onReplace is on the question whether to give up a match for a new one.
	onReplace struct {
		plan
		Running match.ID
	}
	// onSeat is on an invitation that has no match yet.
	onSeat struct {
		Kind  game.Kind
		Setup game.Setup
	}
	// onSpokenSeat is an onSeat that keeps the language of whoever posted it.
	onSpokenSeat struct {
		onSeat
		Language match.Language
	}
	// onResign is on the question whether to resign.
	onResign struct {
		Match match.ID
		Owner button.Owner
	}
	// onListed is one entry of a list of matches.
	onListed struct{ Match match.ID }
	// onMenu has a command's name as its action.
	onMenu struct{}
	// onTab is an onMenu that may take the place of its message.
	onTab struct{}
	// onReview is on the review of a match, or on the way to it.
	onReview struct{ Match match.ID }
	// onHelp is on a game's rules.
	onHelp struct{ Kind game.Kind }
)

// A plan is a game as someone has set it up.
type plan struct {
	Kind  game.Kind
	Owner button.Owner
	Setup game.Setup
	Level game.Level
	Side  string
}

func (p *plan) fields(last button.Field) []button.Field {
	return []button.Field{button.Word(&p.Kind), button.Word(&p.Owner), button.Setup(&p.Setup), button.Word(&p.Level), button.Word(&p.Side), last}
}

func (b *onCard) Layout() (string, []button.Field) { return "1c", b.fields(button.Number(&b.Changes)) }

func (b *onReplace) Layout() (string, []button.Field) { return "1r", b.fields(button.ID(&b.Running)) }

func (b *onSeat) Layout() (string, []button.Field) {
	return "1i", []button.Field{button.Word(&b.Kind), button.Setup(&b.Setup)}
}

func (b *onSpokenSeat) Layout() (string, []button.Field) {
	return "2i", []button.Field{button.Word(&b.Kind), button.Setup(&b.Setup), button.Word(&b.Language)}
}

func (b *onResign) Layout() (string, []button.Field) {
	return "2r", []button.Field{button.ID(&b.Match), button.Word(&b.Owner)}
}

func (b *onListed) Layout() (string, []button.Field) {
	return "2l", []button.Field{button.ID(&b.Match)}
}

func (*onMenu) Layout() (string, []button.Field) { return string(view.MenuSubject), nil }

func (*onTab) Layout() (string, []button.Field) { return string(view.TabSubject), nil }

func (b *onReview) Layout() (string, []button.Field) {
	return "3v", []button.Field{button.ID(&b.Match)}
}

func (b *onHelp) Layout() (string, []button.Field) { return "1h", []button.Field{button.Word(&b.Kind)} }

const (
	actionFriend    view.Action = "friend"
	actionChallenge view.Action = "challenge" // on released cards
	actionLesson    view.Action = "lesson"
	actionAll       view.Action = "all"
	actionCommands  view.Action = "commands"
)
