package daily

import (
	"context"
	"slices"
	"time"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// progress is how far a person has got with a day's puzzle.
type progress struct {
	record.Attempt
	help record.Help
}

func (p progress) gaveUp() bool { return !p.Solved && p.help == record.GaveUp }

func (p progress) isOver() bool { return p.Solved || p.gaveUp() }

func (d daily) progressOf(ctx context.Context, user match.UserID, day record.Day) (p progress, err error) {
	if p.Attempt, err = d.store.Attempt(ctx, user, day); err == nil {
		p.help, err = d.store.PuzzleHelp(ctx, user, day)
	}
	return p, err
}

func saySolved(attempt record.Attempt, help record.Help) text.Text {
	phrase := sayPuzzleSolved
	if help == record.Hinted {
		phrase = sayPuzzleSolvedHinted
	}
	return phrase.With(text.Int(attempt.Tries), text.Int(attempt.Streak))
}

// ending says how a puzzle that is over went.
func (p progress) ending() text.Text {
	if p.gaveUp() {
		return sayGaveUp.With()
	}
	return text.Sentences(text.Of("✅"), saySolved(p.Attempt, p.help))
}

// A finisher is a [present.Puzzler] whose puzzle is a position from which a game can go on.
type finisher interface {
	// Solved draws a day's puzzle with the winning move made, and Won returns the game that has come that far.
	Solved(day time.Time, how present.Scene) present.Picture
	Won(day time.Time) (plan match.Plan, opening []game.Move)
}

// drawSolved gives a day's answer away, so it is for the sender alone.
func (d daily) drawSolved(ctx context.Context, ask core.Ask, day record.Day, words text.Text) view.Message {
	picture := d.Puzzler.Pose(dateFor(ask, day), d.SceneFor(ctx, ask))
	pads := []view.Pad{view.PadOf(view.Key(labelShare, view.Share), view.Key(labelDailyCode, actionCode).In(view.Primary), present.MenuKey())}
	if f, ok := d.Puzzler.(finisher); ok {
		picture = f.Solved(dateFor(ask, day), d.SceneFor(ctx, ask))
		pads = slices.Insert(pads, 0, view.PadOf(view.Key(labelPlayOut, actionPlayOut).In(view.Success)))
	}
	return view.Message{
		Text:  text.Lines(puzzleTitle(day), picture.Text, words, nextAfter(day)),
		Image: picture.Image, Board: picture.Board, Position: picture.Position, Accent: view.Over, Pads: pads, Editable: true, Subject: button.Write(&onPuzzle{day}),
	}
}

// pose shows today's puzzle, as solved if the sender has done that and nobody else is looking.
func (d daily) pose(ctx context.Context, ask core.Ask) (core.Answer, error) {
	day := d.today()
	if ask.IsPrivate() {
		// A page keeps no earlier message with the answer, so it shows that after giving up too.
		if p, err := d.progressOf(ctx, ask.Who.ID, day); err != nil || p.Solved || p.gaveUp() && ask.Traits.Pages {
			return core.Show(view.Post(d.drawSolved(ctx, ask, day, text.Lines(d.Puzzler.Answer(dateFor(ask, day)), p.ending())))), err
		}
	}
	m := drawPuzzle(day, d.Puzzler.Pose(dateFor(ask, day), d.SceneFor(ctx, ask)))
	return core.Show(view.Post(m)), d.Focus.On(ctx, ask, m.Subject)
}

var playOutOccasion = present.Occasion{
	Covers: func(m match.Match) bool { return m.Purpose == match.PlayOut },
	Listed: sayListedPlayOut,
	Frame: func(g *present.Game, _ match.Match, _ present.Scene) present.Frame {
		return present.Frame{Title: sayPlayOut.With(g.Title())}
	},
}

// playOut lets someone who knows a day's winning move make it count against the strongest level.
func (d daily) playOut(ctx context.Context, ask core.Ask, day record.Day) (core.Answer, error) {
	f, ok := d.Puzzler.(finisher)
	p, err := d.progressOf(ctx, ask.Who.ID, day)
	if err != nil {
		return core.Answer{}, err
	} else if !ok || !p.isOver() || !ask.IsPrivate() {
		return core.Answer{}, core.ErrOldButton
	}
	plan, opening := f.Won(dateFor(ask, day))
	plan.Level, ask = d.Games[0].Guide.Strongest, ask.Beside()
	return d.Boards.After(ctx, ask)(d.Matches.StartAside(ctx, ask.Action, plan, match.PlayOut, 0, opening))
}
