package chat

import (
	"context"
	"strconv"
	"strings"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/record"
)

// puzzle posts a board that anyone may try. It never changes: each person's
// answers go to them alone.
func (x *exchange) puzzle(ctx context.Context, _ call) error {
	if err := x.checkPlace(ctx); err != nil {
		return err
	}
	day := record.DayOf(x.config.Now())
	picture := x.config.Puzzler.Pose(day.Time())
	x.post(Message{
		Text:    text.Lines(sayPuzzle.With(dateOf(day)), picture.Text, sayPuzzlePrivate.With()),
		Pads:    append(picture.Pads, padOf(Button{labelShare, actionShare, Usual})),
		subject: formatPuzzle.subject(strconv.Itoa(int(day))),
	})
	return nil
}

func dateOf(day record.Day) text.Text { return text.Of(day.Time().Format(time.DateOnly)) }

func (x *exchange) pressPuzzle(ctx context.Context, p press) error {
	n, err := strconv.Atoi(p.fields[0])
	day, today := record.Day(n), record.DayOf(x.config.Now())
	switch {
	case err != nil || day > today:
		return sayOldButton.Refuse()
	case day < today-1: // yesterday's stays open for those who began it before midnight
		return sayPuzzleClosed.Refuse()
	case p.action == Taken:
		return sayTaken.Refuse()
	case p.action == actionShare:
		return x.sharePuzzle(ctx, day)
	}
	solves, why, err := x.config.Puzzler.Judge(day.Time(), game.Move(p.action))
	if err != nil {
		return err
	}
	if err := x.config.Store.SaveTry(ctx, x.Who.ID, day, game.Move(p.action), solves); err != nil {
		return err
	}
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, day)
	progress := sayPuzzleTries.With(text.Int(attempt.Tries))
	if attempt.Solved {
		progress = sayPuzzleSolved.With(text.Int(attempt.Tries), text.Int(attempt.Streak))
	}
	x.response.Notice = text.Lines(why, progress)
	return err
}

func (x *exchange) sharePuzzle(ctx context.Context, day record.Day) error {
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, day)
	if err != nil {
		return err
	}
	if !attempt.Solved {
		return sayPuzzleUnsolved.Refuse()
	}
	tries := text.Of(strings.Repeat("🟥", attempt.Tries-1) + "🟩")
	line := sayPuzzleShare.With(text.NameOf(x.Who), dateOf(day), tries, text.Int(attempt.Streak))
	first, err := x.config.Store.ClaimShare(ctx, x.Who.ID, day)
	if first {
		x.post(Message{Text: line})
	} else {
		x.response.Notice = text.Lines(sayPuzzleShared.With(), line)
	}
	return err
}
