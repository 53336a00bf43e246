package present

import (
	"slices"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// An Occasion is a feature's reason for a match that is no ordinary game. Such a match has no rematch.
type Occasion struct {
	Covers func(match.Match) bool
	Listed text.Phrase // names it in a list, with the game's title as {1}; empty leaves that as it is
	Frame  func(*Game, match.Match, Scene) Frame
}

// A Frame is what an occasion changes on a board. Any part may be empty.
type Frame struct {
	Banner text.Text // above the title; a new board pings its players there
	Title  text.Text

	// These are for a finished match.
	CalledOff text.Text // in place of a result
	End       text.Text // under the result
	Buttons   []view.Button
}

func (p *Painter) occasionOf(m match.Match) (Occasion, bool) {
	if i := slices.IndexFunc(p.Occasions, func(o Occasion) bool { return o.Covers(m) }); i >= 0 {
		return p.Occasions[i], true
	}
	return Occasion{}, false
}

// IsSpecial reports whether a match is an occasion's.
func (p *Painter) IsSpecial(m match.Match) bool {
	_, special := p.occasionOf(m)
	return special
}

// ListedTitle names a match's game in a list.
func (p *Painter) ListedTitle(m match.Match) text.Text {
	if o, _ := p.occasionOf(m); o.Listed != "" {
		return o.Listed.With(p.Games.TitleOf(m.Kind))
	}
	return p.Games.TitleOf(m.Kind)
}
