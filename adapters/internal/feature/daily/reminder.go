package daily

import (
	"context"
	"errors"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// drawReminder names what the sender has left to do today, and each streak that hangs on it. With nothing left, it is zero.
func (d daily) drawReminder(ctx context.Context, ask core.Ask) (view.Message, error) {
	user, today := ask.Who.ID, d.today()
	lines, buttons := []text.Text{}, []view.Button{}
	offer := func(b view.Button, atStake text.Phrase, streak int) {
		if buttons = append(buttons, b.In(view.Success)); streak > 0 {
			lines = append(lines, atStake.With(text.Int(streak)))
		}
	}
	p, err := d.progressOf(ctx, user, today)
	if err != nil {
		return view.Message{}, err
	} else if !p.isOver() {
		offer(view.Shortcut(labelPuzzle, commandPuzzle), sayPuzzleAtStake, p.Streak)
	}
	code, err := d.attemptAt(ctx, user, today)
	if err != nil && !errors.Is(err, match.ErrNotFound) {
		return view.Message{}, err
	}
	streak, err := d.store.DailyStreak(ctx, user, today)
	if _, none := d.codeSetter(); none == nil && code.Phase != match.Finished {
		offer(view.OwnKey(labelDailyCode.With(), button.Write(&onCode{today}), view.Play), sayCodeAtStake, streak)
	}
	if len(buttons) == 0 {
		return view.Message{}, err
	}
	return view.Message{Text: text.Lines(sayWaiting.With(), text.Lines(lines...)), Pads: []view.Pad{view.PadOf(buttons...)}}, err
}
