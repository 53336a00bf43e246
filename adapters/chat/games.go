package chat

import (
	"context"
	"errors"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game"
)

// GameOf gives one of the bot's own games its released form. [lolbot/adapters/catalog.Games] calls it.
func GameOf(g *present.Game) Game {
	if drafter, ok := g.Presenter.(Drafter); ok {
		return Game{g.Game, ownDrafter{ownPresenter{g.Presenter}, drafter}}
	}
	return Game{g.Game, ownPresenter{g.Presenter}}
}

// PuzzlerOf is [GameOf] for the bot's own puzzles.
func PuzzlerOf(p present.Puzzler) Puzzler { return ownPuzzler{p} }

// These wrap the bot's own for a caller.
type (
	ownPresenter struct{ present.Presenter }
	ownDrafter   struct {
		ownPresenter
		Drafter
	}
	ownPuzzler struct{ present.Puzzler }
)

func (p ownPresenter) Guide() Guide         { return guideOf(p.Presenter.Guide()) }
func (p ownPresenter) Draw(s Scene) Picture { return pictureOf(p.Presenter.Draw(s.inner())) }
func (p ownPresenter) Review(ctx context.Context, s Scene) (text.Text, error) {
	return p.Presenter.Review(ctx, s.inner())
}

func (p ownPresenter) Verdicts(ctx context.Context, s Scene) ([]Verdict, error) {
	judge, ok := p.Presenter.(present.Judge)
	if !ok {
		return nil, nil
	}
	verdicts, err := judge.Verdicts(ctx, s.inner())
	return each(verdicts, func(v present.Verdict) Verdict { return Verdict(v) }), err
}

func (p ownPuzzler) Pose(day time.Time) Picture {
	return pictureOf(p.Puzzler.Pose(day, present.Scene{}))
}

// These wrap a caller's own for the bot.
type (
	theirPresenter struct{ Presenter }
	theirDrafter   struct {
		theirPresenter
		Drafter
	}
	theirPuzzler struct{ Puzzler }
)

func innerPresenter(p Presenter) present.Presenter {
	switch p := p.(type) {
	case ownPresenter:
		return p.Presenter
	case ownDrafter:
		return p.Presenter
	}
	if drafter, ok := p.(Drafter); ok {
		return theirDrafter{theirPresenter{p}, drafter}
	}
	return theirPresenter{p}
}

func (p theirPresenter) Guide() present.Guide { return p.Presenter.Guide().inner() }
func (p theirPresenter) Draw(s present.Scene) present.Picture {
	return p.Presenter.Draw(sceneOf(s)).inner()
}

func (p theirPresenter) Review(ctx context.Context, s present.Scene) (text.Text, error) {
	return p.Presenter.Review(ctx, sceneOf(s))
}

func innerPuzzler(p Puzzler) present.Puzzler {
	if own, ok := p.(ownPuzzler); ok {
		return own.Puzzler
	}
	return theirPuzzler{p}
}

func (p theirPuzzler) Pose(day time.Time, _ present.Scene) present.Picture {
	return p.Puzzler.Pose(day).inner()
}

// A [Puzzler] takes no typed moves, gives no help, and sets no practice.

func (theirPuzzler) ReadPuzzleMove([]string) (game.Move, bool) { return "", false }
func (theirPuzzler) Clue(time.Time) text.Text                  { return core.Unsupported.With() }
func (theirPuzzler) Answer(time.Time) text.Text                { return core.Unsupported.With() }
func (theirPuzzler) Levels() int                               { return 1 }
func (theirPuzzler) Solution(int, int64) text.Text             { return nil }
func (theirPuzzler) Exercise(int, int64, present.Scene) present.Picture {
	return present.Picture{Text: core.Unsupported.With()}
}

func (theirPuzzler) Check(int, int64, game.Move) (bool, text.Text, error) {
	return false, nil, errors.ErrUnsupported
}
