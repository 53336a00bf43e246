package core

import (
	"context"
	"time"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// A focusStore remembers the puzzle that a person last touched in a place: the
// data that its buttons share. A match keeps that time by itself.
type focusStore interface {
	Focus(context.Context, match.UserID, match.PlaceID) (data string, at time.Time, err error)
	SaveFocus(ctx context.Context, user match.UserID, place match.PlaceID, data string, at time.Time) error
	Pick(ctx context.Context, user match.UserID, place match.PlaceID, data string) (game.Move, error)
	SavePick(ctx context.Context, user match.UserID, place match.PlaceID, data string, picked game.Move, at time.Time) error
}

// focusLife is how long a puzzle keeps taking typed moves.
const focusLife = 24 * time.Hour

// Focus decides whether a person's typed moves go to a puzzle or to their games.
type Focus struct {
	kit     *Kit
	store   focusStore
	targets targets
}

// On sends the sender's typed moves here to the buttons of a puzzle, or with none back to their games.
func (f *Focus) On(ctx context.Context, ask Ask, puzzle button.Prefix) error {
	if ask.Anonymous || ask.Traits.Pages {
		return nil
	}
	return f.store.SaveFocus(ctx, ask.Who.ID, ask.Where.ID, string(puzzle), f.kit.Now())
}

// handlerFor returns the press that words stand for, if the sender has touched a
// puzzle here since any of their games. If not, it returns nil.
func (f *Focus) handlerFor(ctx context.Context, ask Ask, words []string) (Handler, error) {
	if f.kit.Puzzler == nil || ask.namesSomeone() {
		return nil, nil
	}
	move, whole := f.kit.Puzzler.ReadPuzzleMove(words)
	action, ok := view.Action(move), whole
	if picker, picks := f.kit.Puzzler.(present.Picker); picks && !whole && f.takesHalves(ask) {
		action, ok = picker.ReadHalf(words)
	}
	if !ok {
		return nil, nil
	}
	data, at, err := f.store.Focus(ctx, ask.Who.ID, ask.Where.ID)
	if err != nil || data == "" || f.kit.Now().Sub(at) > focusLife {
		return nil, err
	}
	if _, onBoard, _ := f.targets.repliedTo(ctx, ask, nil); onBoard {
		return nil, nil
	}
	last, _, standsIn := f.targets.standIn(ctx, ask, nil)
	if !standsIn {
		last, _ = f.targets.open(ctx, ask, nil) // there may be none
	}
	if seat, plays := last.SeatOf(ask.Who); plays && last.Seats[seat].Touched.After(at) {
		return nil, nil
	}
	if _, ended := f.targets.endedSince(ctx, ask, at); ended {
		return nil, nil
	}
	// Half a move of the puzzle may be a whole one of another game.
	if g, _ := f.kit.Games.Of(last.Kind); g != nil && ask.game == nil && !whole && g.Presenter.Resembles(words) {
		return nil, nil
	}
	return f.kit.pressing(button.Prefix(data).Data(string(action))), nil
}

// takesHalves reports whether a lone number or letter may be for a puzzle. In a group it is more likely talk.
func (f *Focus) takesHalves(ask Ask) bool {
	if ask.game != nil {
		return ask.game == f.kit.Games[0]
	}
	return !ask.Anonymous && (ask.Addressed || ask.Traits.Discreet)
}

func (f *Focus) isOn(ctx context.Context, ask Ask) bool {
	data, _, err := f.store.Focus(ctx, ask.Who.ID, ask.Where.ID)
	return err == nil && data != ""
}
