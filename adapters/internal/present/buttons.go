package present

import (
	"strconv"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// OnBoard is the format of the buttons on one version of a match's board.
type OnBoard struct {
	Match   match.ID
	Version int
}

// Layout implements [button.Subject].
func (b *OnBoard) Layout() (string, []button.Field) {
	return "1m", []button.Field{button.ID(&b.Match), button.Number(&b.Version)}
}

// SubjectOf returns the prefix of the buttons on a match's board.
func SubjectOf(m match.Match) button.Prefix { return button.Write(&OnBoard{m.ID, m.Version}) }

// The actions on a board.
const (
	Undo       view.Action = "undo"
	Submit     view.Action = "submit"
	Decline    view.Action = "decline"
	MakeDuel   view.Action = "duel"
	MakeSingle view.Action = "single"
	Resign     view.Action = "resign"
	Rematch    view.Action = "rematch"
	Review     view.Action = "review"
	Solve      view.Action = "solve" // on released boards; it asks which way
	Auto       view.Action = "auto"  // takes the default way
	MyGames    view.Action = "games" // has the subject of the board, on released ones
)

// The actions that are followed by a value.
const (
	AppendPrefix   = "+"
	PagePrefix     = "page-"
	StrategyPrefix = "auto-"
)

// Append returns the action that adds one character to a draft.
func Append(c byte) view.Action { return view.Action(AppendPrefix + string(rune(c))) }

// Pick returns the action that picks the first half of a [Picker]'s move.
func Pick(half string) view.Action { return view.Action(AppendPrefix + half) }

// Page returns the action that draws the board again with [Scene.Page] set.
func Page(n int) view.Action { return view.Action(PagePrefix + strconv.Itoa(n)) }

// MenuKey returns the way on from a screen that has no other.
func MenuKey() view.Button { return view.Shortcut(labelMenu, "help") }

// Done returns a message that ends something, with the way back to the menu.
func Done(words text.Text) view.Message {
	return view.Message{Text: words, Pads: []view.Pad{view.PadOf(MenuKey())}}
}
