package chat

import (
	"context"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/game"
	"lolbot/game/match"
)

// A focusStore remembers the exercise that a person last touched in a place: the
// data that its buttons share. A match keeps that time by itself.
type focusStore interface {
	Focus(context.Context, match.UserID, match.PlaceID) (data string, at time.Time, err error)
	SaveFocus(ctx context.Context, user match.UserID, place match.PlaceID, data string, at time.Time) error
}

// focusLife is how long an exercise keeps taking typed moves.
const focusLife = 24 * time.Hour

// focusOn sends the sender's typed moves here to an exercise, or with none back to their games.
func (x *exchange) focusOn(ctx context.Context, exercise button.Prefix) error {
	store, ok := x.config.Store.(focusStore)
	if !ok || x.Anonymous {
		return nil
	}
	return store.SaveFocus(ctx, x.Who.ID, x.Where.ID, string(exercise), x.config.Now())
}

// A moveReader is a [Puzzler] whose puzzles take typed moves.
type moveReader interface {
	ReadPuzzleMove(words []string) (game.Move, bool)
}

// answerExercise presses the button that words stand for, if the sender has
// touched an exercise here since any of their games. If not, its result is nil.
func (x *exchange) answerExercise(ctx context.Context, words []string) (result, error) {
	store, remembers := x.config.Store.(focusStore)
	reader, reads := x.config.Puzzler.(moveReader)
	if !remembers || !reads || x.namesSomeone() {
		return nil, nil
	}
	move, ok := reader.ReadPuzzleMove(words)
	if !ok {
		return nil, nil
	}
	data, at, err := store.Focus(ctx, x.Who.ID, x.Where.ID)
	if err != nil || data == "" || x.config.Now().Sub(at) > focusLife {
		return nil, err
	}
	if _, onBoard, _ := x.repliedTo(ctx, nil); onBoard {
		return nil, nil
	}
	if m, err := x.target(ctx, nil); err == nil {
		if seat, _ := m.SeatOf(x.Who); m.Seats[seat].Touched.After(at) {
			return nil, nil
		}
	}
	if err := x.welcome(ctx); err != nil {
		return nil, err
	}
	return x.press(ctx, button.Prefix(data).Data(string(move)))
}

func (x *exchange) hasFocus(ctx context.Context) bool {
	store, ok := x.config.Store.(focusStore)
	if !ok {
		return false
	}
	data, _, err := store.Focus(ctx, x.Who.ID, x.Where.ID)
	return err == nil && data != ""
}
