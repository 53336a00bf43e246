package chat

import (
	"context"
	"strings"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// puzzle posts a board that anyone may try. It never changes: each person's
// answers go to them alone.
func (x *exchange) puzzle(ctx context.Context, _ call) (result, error) {
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	day := record.DayOf(x.config.Now())
	picture := x.config.Puzzler.Pose(day.Time())
	if describer, ok := x.config.Puzzler.(puzzleDescriber); ok && x.people.preferences(ctx, x.Who.ID).InWords {
		picture = describer.PoseInWords(day.Time())
	}
	subject := button.Write(&button.Puzzle{Day: day})
	return x.post(Message{
		Text:  text.Lines(sayPuzzle.With(dateOf(day)), picture.Text, sayPuzzlePrivate.With()),
		Image: picture.Image, Accent: Playing,
		Pads:    append(picture.Pads, padOf(Button{labelShare, actionShare, Usual})),
		subject: subject,
	}), x.focusOn(ctx, subject)
}

// A puzzleDescriber is a [Puzzler] that can pose its puzzle for a screen reader.
type puzzleDescriber interface {
	PoseInWords(day time.Time) Picture
}

func dateOf(day record.Day) text.Text { return text.Of(day.Time().Format(time.DateOnly)) }

func (x *exchange) pressPuzzle(ctx context.Context, b *button.Puzzle, action Action) (result, error) {
	day, today := b.Day, record.DayOf(x.config.Now())
	switch {
	case day > today:
		return nil, errOldButton
	case day < today-1: // yesterday's stays open for those who began it before midnight
		return nil, sayPuzzleClosed.Refuse()
	case action == Taken:
		return nil, sayTaken.Refuse()
	case action == actionShare:
		return x.sharePuzzle(ctx, day)
	}
	solves, why, err := x.config.Puzzler.Judge(day.Time(), game.Move(action))
	if err != nil {
		return nil, err
	}
	if err := x.config.Store.SaveTry(ctx, x.Who.ID, day, game.Move(action), solves); err != nil {
		return nil, err
	}
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, day)
	if solves && err == nil {
		err = x.focusOn(ctx, "")
	}
	progress := sayPuzzleTries.With(text.Int(attempt.Tries))
	if attempt.Solved {
		progress = sayPuzzleSolved.With(text.Int(attempt.Tries), text.Int(attempt.Streak))
	}
	return answer{Notice: text.Lines(why, progress)}, err
}

// A shareStore can take back a share that was never posted.
type shareStore interface {
	ReleaseShare(context.Context, match.UserID, record.Day) error
}

func (x *exchange) sharePuzzle(ctx context.Context, day record.Day) (result, error) {
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, day)
	if err != nil {
		return nil, err
	}
	if !attempt.Solved {
		return nil, sayPuzzleUnsolved.Refuse()
	}
	if err := x.admitChatter(); err != nil {
		return nil, err
	}
	tries := text.Of(strings.Repeat("🟥", attempt.Tries-1) + "🟩")
	line := sayPuzzleShare.With(text.NameOf(x.Who), dateOf(day), tries, text.Int(attempt.Streak))
	if first, err := x.config.Store.ClaimShare(ctx, x.Who.ID, day); err != nil || !first {
		return answer{Notice: text.Lines(sayPuzzleShared.With(), line)}, err
	}
	share := Reply{Message: Message{Text: line}, Place: x.Where.ID}
	if store, ok := x.config.Store.(shareStore); ok {
		share.undo = func(ctx context.Context) error { return store.ReleaseShare(ctx, x.Who.ID, day) }
	}
	return answer{Replies: []Reply{share}}, nil
}
