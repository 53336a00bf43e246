package present

import (
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// drawTurn gives a running game its controls, and returns what goes under its status.
func drawTurn(b *Painting, g *Game, m match.Match, s Scene, how Drawing) text.Text {
	board, _ := m.BoardIn(how.Place)
	player := m.Seats[s.View.Turn()]
	b.Awaits, b.Secret = player.Person, g.IsSecret(s.View) && !m.Solo()
	if how.Solving {
		return drawStrategies(b, g)
	}
	b.Pads = append(b.Pads, controls(g, m, s.View, board.Owner != "", how.Extras)...)
	var clock text.Text
	if !m.Deadline.IsZero() {
		clock = sayTurnEnds.With(text.TimeOf(m.Deadline))
	}
	if s.Picked != "" {
		b.Tracking.Drafts, b.Tracking.Draft = true, s.Picked
		b.Draft, _ = g.Presenter.(Picker).AskRest(s.View, s.Picked) // it was checked before it was stored
		return text.Lines(clock, b.Draft)
	}
	drafter, ok := g.Presenter.(Drafter)
	if !ok || b.Secret && board.Owner != player.ID {
		return clock
	}
	b.Tracking.Drafts, b.Tracking.Draft = true, player.Draft
	if b.Draft = ShowDraft(drafter, s, player.Draft); player.Draft == "" {
		return clock
	}
	return text.Lines(clock, b.Draft)
}

// A draftDescriber is a [Drafter] that can put a draft into words alone.
type draftDescriber interface {
	DescribeDraft(game.View, game.Move) text.Text
}

// ShowDraft describes a draft that has been stored.
func ShowDraft(drafter Drafter, s Scene, draft game.Move) text.Text {
	if describer, ok := drafter.(draftDescriber); ok && s.InWords {
		return describer.DescribeDraft(s.View, draft)
	}
	shown, _, _ := drafter.ShowDraft(s.View, draft) // it was checked before it was stored
	return shown
}

// controls keeps Resign to a third of a row, out of the way of a slipping thumb.
func controls(g *Game, m match.Match, seen game.View, private bool, extras []view.Button) []view.Pad {
	first, below := view.Shortcut(labelGamesShort, string(MyGames)), []view.Button(nil)
	first.Spare = true
	if !private {
		below = append(below, view.SpareKey(labelPrivate, view.Open))
	}
	if secret := g.IsSecret(seen); secret && !private && !m.Solo() {
		first = view.Key(labelPeek, view.Peek)
	} else if takesHelp(g, m, seen) {
		if first = view.Key(labelHint, view.Hint); len(g.Guide.Strategies) > 0 {
			below = append(below, view.Key(labelSolve, Auto))
		}
	}
	pads := []view.Pad{view.PadOf(first, view.SpareKey(labelRules, view.Rules), view.Key(labelResign, Resign))}
	if below = append(below, extras...); below != nil {
		pads = append(pads, view.PadOf(below...))
	}
	return pads
}

// takesHelp reports whether the computer may give a hint, or take over.
func takesHelp(g *Game, m match.Match, seen game.View) bool {
	return m.Solo() && !g.IsSecret(seen) && m.Purpose != match.Daily
}

func drawStrategies(b *Painting, g *Game) text.Text {
	lines, buttons := []text.Text{sayWhichWay.With()}, []view.Button{}
	for _, s := range g.Guide.Strategies {
		lines = append(lines, sayChoice.With(s.Label.With(), s.About.With()))
		buttons = append(buttons, view.Key(s.Label, view.Action(StrategyPrefix+s.Name)).In(view.Primary))
	}
	b.Pads = []view.Pad{view.PadOf(buttons...), view.PadOf(view.Key(labelBoard, view.Redraw))}
	return text.Lines(lines...)
}

// drawEnd gives a finished game its buttons, and says how the ratings moved and who wants a rematch.
func drawEnd(b *Painting, g *Game, m match.Match, s Scene, frame Frame, special bool, sequels []view.Button) text.Text {
	lines, buttons := []text.Text{frame.End}, frame.Buttons
	if !special {
		buttons = []view.Button{view.Key(labelRematch, Rematch).In(view.Success)}
		if next := g.LevelAfter(m); next != m.Level {
			lines = append(lines, sayNextLevel.With(g.sayLevel(next)))
		}
		if m.Friendly && m.Outcome != game.Undecided {
			lines = append(lines, sayWasFriendly.With())
		}
	}
	for seat, shift := range [2]float64{m.RatingShift, -m.RatingShift} {
		if before := m.Ratings[seat]; before != 0 {
			lines = append(lines, sayRating.With(s.Names[seat], text.Notation(text.Join(" → ", text.Rounded(before), text.Rounded(before+shift)))))
		}
	}
	for seat, player := range m.Seats {
		if player.WantsRematch && m.Next == 0 {
			other := game.Seat(seat).Other()
			b.Awaits, b.Summary = m.Seats[other].Person, sayWantsRematch.With(s.Names[seat], s.Names[other])
			lines, buttons = append(lines, b.Summary), append(buttons, view.Key(labelNoRematch, Decline))
		}
	}
	if CanReview(m) {
		buttons = append(buttons, view.Key(labelReview, Review))
	}
	if buttons = append(buttons, sequels...); special {
		buttons = append(buttons, MenuKey())
	}
	b.Pads = append(b.Pads, view.PadOf(buttons...))
	return text.Lines(lines...)
}

// CanReview reports whether a finished match has a move to review.
func CanReview(m match.Match) bool { return len(m.Moves) > m.Opening || m.Earlier != nil }
