package daily

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/record"
)

const (
	actionGiveUp  view.Action = "answer"
	actionCode    view.Action = "code"
	actionPlayOut view.Action = "finish"
)

// onPuzzle is on a day's puzzle.
type onPuzzle struct{ Day record.Day }

func (b *onPuzzle) Layout() (string, []button.Field) {
	return "1p", []button.Field{button.Number(&b.Day)}
}

// drawPuzzle returns a board that anyone may try. It shows nobody's answers: those go to each person alone.
func drawPuzzle(day record.Day, picture present.Picture) view.Message {
	controls := view.PadOf(view.Key(labelHint, view.Hint), view.SpareKey(labelRules, view.Rules), view.SpareKey(labelAnswer, actionGiveUp),
		view.Key(labelShare, view.Share), view.SpareKey(labelDailyCode, actionCode).In(view.Primary))
	return view.Message{
		Text:  text.Lines(puzzleTitle(day), picture.Text, text.Sentences(sayPuzzlePrivate.With(), nextAfter(day))),
		Image: picture.Image, Board: picture.Board, Position: picture.Position, Accent: view.Playing, Pads: append(picture.Pads, controls), Editable: true,
		Subject: button.Write(&onPuzzle{day}),
	}
}

func puzzleTitle(day record.Day) text.Text { return sayPuzzle.With(text.Date(day.Time())) }

func (d daily) pressPuzzle(ctx context.Context, ask core.Ask, b onPuzzle, action view.Action) (core.Answer, error) {
	switch {
	case !d.hasCome(b.Day):
		return core.Answer{}, core.ErrOldButton
	case action == view.Rules:
		return core.Tell(d.Games[0].Guide.Gist.With()), nil
	case action == view.More:
		return core.More(drawPuzzle(b.Day, present.Picture{}), puzzleTitle(b.Day)), nil
	case action == actionCode:
		return d.offerCode(ctx, ask)
	case action == actionGiveUp:
		return d.giveUp(ctx, ask, b.Day)
	case action == actionPlayOut:
		return d.playOut(ctx, ask, b.Day)
	case b.Day < d.today()-1: // yesterday's stays open for those who began it before midnight
		return core.Answer{}, sayPuzzleClosed.Refuse()
	case action == view.Hint:
		return d.hint(ctx, ask, b.Day)
	case action == view.Share:
		return d.sharePuzzle(ctx, ask, b.Day)
	}
	return d.Focus.Press(ctx, ask, core.Puzzle{
		Subject: button.Write(&b), Shared: !ask.Traits.Alone,
		Pose:  func(how present.Scene) present.Picture { return d.Puzzler.Pose(dateFor(ask, b.Day), how) },
		Frame: func(picture present.Picture) view.Message { return drawPuzzle(b.Day, picture) },
		Try:   func(move game.Move) (core.Answer, error) { return d.answer(ctx, ask, b.Day, move) },
	}, action)
}

func (d daily) answer(ctx context.Context, ask core.Ask, day record.Day, move game.Move) (core.Answer, error) {
	if ask.Data == "" && !ask.Traits.Whispers {
		return d.tryAloud(ctx, ask, day, move)
	}
	verdict, solved, err := d.try(ctx, ask, day, move)
	if err != nil || !solved {
		return core.Tell(verdict), err
	}
	if ask.Traits.Alone {
		return core.Answer{Views: []view.View{view.Update(d.drawSolved(ctx, ask, day, verdict))}, Toast: verdict}, nil
	}
	return d.explain(ctx, ask, day, verdict), nil
}

// tryAloud takes a move that was typed where everyone would read the answer. Right or wrong, that goes to the private chat.
func (d daily) tryAloud(ctx context.Context, ask core.Ask, day record.Day, move game.Move) (core.Answer, error) {
	if ask.Anonymous {
		return core.Answer{}, core.ErrAnonymous
	} else if err := ask.AdmitChatter(); err != nil {
		return core.Answer{}, err
	}
	there, err := ask.InPrivateChat(ctx)
	if err != nil {
		return core.Answer{}, sayPressInstead.Refuse()
	}
	verdict, _, err := d.try(ctx, ask, day, move)
	return core.Answer{Notice: sayVerdictInPrivate.With(), Views: d.underPosition(ctx, ask, day, verdict)}.For(there), err
}

// try counts a move, and reports whether the sender has now solved the puzzle.
func (d daily) try(ctx context.Context, ask core.Ask, day record.Day, move game.Move) (verdict text.Text, solved bool, err error) {
	solves, why, err := d.Puzzler.Judge(dateFor(ask, day), move)
	if err != nil {
		return nil, false, err
	}
	help, err := d.store.PuzzleHelp(ctx, ask.Who.ID, day)
	if err != nil || help == record.GaveUp {
		return text.Lines(why, sayGaveUp.With()), false, err
	}
	if err := d.store.SaveTry(ctx, ask.Who.ID, day, move, solves); err != nil {
		return nil, false, err
	}
	attempt, err := d.store.Attempt(ctx, ask.Who.ID, day)
	if err != nil {
		return nil, false, err
	}
	if !attempt.Solved {
		return text.Lines(why, sayPuzzleTries.With(text.Int(attempt.Tries))), false, nil
	}
	if _, err := d.store.NoteOuting(ctx, outing(ask, day, d.Games[0], true), false); err != nil {
		return nil, false, err
	}
	return text.Lines(why, saySolved(attempt, help)), true, d.Focus.On(ctx, ask, "")
}

// explain shows words on a day's puzzle to the sender alone. A pop-up does not
// stay, so from a group they also go to the private chat, under the position.
func (d daily) explain(ctx context.Context, ask core.Ask, day record.Day, words text.Text) core.Answer {
	shown := core.Tell(words)
	if ask.Traits.PopUps && ask.Traits.Alone {
		return core.Show(view.Post(view.Message{Text: words, Pads: afterPuzzle(day)}))
	} else if !ask.Traits.PopUps || ask.IsPrivate() {
		return shown
	}
	there, err := ask.InPrivateChat(ctx)
	if err != nil {
		return shown
	}
	shown.Views = d.underPosition(ctx, ask, day, words)
	return shown.For(there)
}

func (d daily) underPosition(ctx context.Context, ask core.Ask, day record.Day, words text.Text) []view.View {
	picture := d.Puzzler.Pose(dateFor(ask, day), d.SceneFor(ctx, ask))
	lasting := view.Message{Text: text.Lines(puzzleTitle(day), picture.Text, words), Image: picture.Image, Board: picture.Board, Position: picture.Position, Pads: afterPuzzle(day)}
	return []view.View{{Message: lasting, Audience: view.AskerOnly, Placing: view.Beside}}
}

// afterPuzzle leads on from the word on a day's puzzle.
func afterPuzzle(day record.Day) []view.Pad {
	return []view.Pad{view.PadOf(view.OwnKey(labelDailyCode.With(), button.Write(&onPuzzle{day}), actionCode).In(view.Primary), present.MenuKey())}
}

// hint gives a clue. After a solve, that costs nothing.
func (d daily) hint(ctx context.Context, ask core.Ask, day record.Day) (core.Answer, error) {
	attempt, err := d.store.Attempt(ctx, ask.Who.ID, day)
	clue := d.Puzzler.Clue(dateFor(ask, day))
	if err != nil || attempt.Solved {
		return core.Tell(clue), err
	}
	return core.Tell(text.Sentences(clue, sayHintNoted.With())), d.store.NotePuzzleHelp(ctx, ask.Who.ID, day, record.Hinted)
}
