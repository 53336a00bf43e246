package chat

import (
	"context"
	"strings"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/record"
)

// A puzzleCoach is a [Puzzler] that can say more of its puzzles.
type puzzleCoach interface {
	PoseInWords(day time.Time) Picture
	Clue(day time.Time) text.Text
	Answer(day time.Time) text.Text
}

const optionGame = "game"

// puzzleOption offers the first game, which is the puzzler's, and each that sets a daily code.
func puzzleOption(games offerings) Option {
	o := Option{Name: optionGame, About: aboutWhichPuzzle, Type: ChoiceOption}
	for i, g := range games {
		if _, ok := g.Presenter.(dailySetter); ok || i == 0 {
			o.Choices = append(o.Choices, Choice{Name: string(g.Rules.Kind), Aliases: g.guide.Aliases})
			o.Default = o.Choices[0].Name
		}
	}
	return o
}

func (b *Bot) today() record.Day { return record.DayOf(b.config.Now()) }

func dateOf(day record.Day) text.Text {
	return text.Notation(text.Of(day.Time().Format(time.DateOnly)))
}

func (x *exchange) puzzle(ctx context.Context, c call) (result, error) {
	option := puzzleOption(x.games)
	args, err := readArguments("puzzle", []Option{option}, c.words)
	if err != nil {
		return nil, err
	}
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	if args[optionGame] != option.Default {
		return x.offerDailyCode(ctx)
	}
	m := x.drawPuzzle(x.today(), x.people.preferences(ctx, x.Who.ID).InWords)
	return x.post(m), x.focusOn(ctx, m.subject)
}

func (b *Bot) pose(day record.Day, inWords bool) Picture {
	if coach, ok := b.config.Puzzler.(puzzleCoach); ok && inWords {
		return coach.PoseInWords(day.Time())
	}
	return b.config.Puzzler.Pose(day.Time())
}

// drawPuzzle returns a board that anyone may try. It never changes: each person's answers go to them alone.
func (b *Bot) drawPuzzle(day record.Day, inWords bool) Message {
	picture := b.pose(day, inWords)
	controls := Pad{Rows: []Row{{Buttons: []Button{{labelShare, actionShare, Usual}}}}}
	_, coached := b.config.Puzzler.(puzzleCoach)
	if _, ok := b.config.Store.(dailyStore); ok && coached {
		controls.Rows[0].Buttons = append(controls.Rows[0].Buttons, Button{labelDailyCode, actionDailyCode, Primary})
		help := []Button{{labelRules, actionRules, Usual}, {labelHint, actionHint, Usual}, {labelAnswer, actionAnswer, Usual}}
		controls.Rows = []Row{{Buttons: help}, controls.Rows[0]}
	}
	return Message{
		Text:  text.Lines(sayPuzzle.With(dateOf(day)), picture.Text, text.Sentences(sayPuzzlePrivate.With(), sayNextPuzzles.With(text.TimeOf((day+1).Time())))),
		Image: picture.Image, Accent: Playing, Pads: append(picture.Pads, controls),
		subject: button.Write(&button.Puzzle{Day: day}),
	}
}

func (x *exchange) pressPuzzle(ctx context.Context, b *button.Puzzle, action Action) (result, error) {
	day, today := b.Day, x.today()
	switch {
	case day > today:
		return nil, errOldButton
	case action == actionRules:
		return answer{Notice: x.games[0].guide.Gist.With()}, nil
	case action == actionDailyCode:
		return x.offerDailyCode(ctx)
	case action == actionAnswer:
		return x.helpWithPuzzle(ctx, day, record.GaveUp)
	case day < today-1: // yesterday's stays open for those who began it before midnight
		return nil, sayPuzzleClosed.Refuse()
	case action == actionHint:
		return x.helpWithPuzzle(ctx, day, record.Hinted)
	case action == Taken:
		return nil, sayTaken.Refuse()
	case action == actionShare:
		return x.sharePuzzle(ctx, day)
	}
	return x.tryPuzzle(ctx, day, game.Move(action))
}

func (x *exchange) puzzleHelp(ctx context.Context, day record.Day) (record.Help, error) {
	if store, ok := x.config.Store.(dailyStore); ok {
		return store.PuzzleHelp(ctx, x.Who.ID, day)
	}
	return record.Unaided, nil
}

func (x *exchange) tryPuzzle(ctx context.Context, day record.Day, move game.Move) (result, error) {
	solves, why, err := x.config.Puzzler.Judge(day.Time(), move)
	if err != nil {
		return nil, err
	}
	help, err := x.puzzleHelp(ctx, day)
	if err != nil || help == record.GaveUp {
		return answer{Notice: text.Lines(why, sayGaveUp.With())}, err
	}
	if err := x.config.Store.SaveTry(ctx, x.Who.ID, day, move, solves); err != nil {
		return nil, err
	}
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, day)
	if err != nil {
		return nil, err
	}
	if !attempt.Solved {
		return answer{Notice: text.Lines(why, sayPuzzleTries.With(text.Int(attempt.Tries)))}, x.focusOn(ctx, button.Write(&button.Puzzle{Day: day}))
	}
	if store, ok := x.config.Store.(dailyStore); ok {
		if _, err := store.NoteOuting(ctx, x.outing(day, x.games[0], true), false); err != nil {
			return nil, err
		}
	}
	phrase := sayPuzzleSolved
	if help == record.Hinted {
		phrase = sayPuzzleSolvedHinted
	}
	return x.explain(ctx, day, text.Lines(why, phrase.With(text.Int(attempt.Tries), text.Int(attempt.Streak)))), x.focusOn(ctx, "")
}

// explain shows words on a day's puzzle to the sender alone. A pop-up does not
// stay, so in a group they also go to the private chat, under the position.
func (x *exchange) explain(ctx context.Context, day record.Day, words text.Text) answer {
	if x.Traits.Alone && x.Traits.Toasts {
		return x.post(Message{Text: words})
	}
	shown := answer{Notice: words}
	if !x.Traits.Toasts || x.isPrivate() {
		return shown
	}
	if there, reachable := x.moveToPrivate(ctx); reachable {
		picture := x.pose(day, x.people.preferences(ctx, x.Who.ID).InWords)
		shown.Replies = there.post(Message{Text: text.Lines(sayPuzzle.With(dateOf(day)), picture.Text, words), Image: picture.Image}).Replies
	}
	return shown
}

// helpWithPuzzle gives a clue or the answer. After a solve, neither costs anything.
func (x *exchange) helpWithPuzzle(ctx context.Context, day record.Day, help record.Help) (result, error) {
	store, stores := x.config.Store.(dailyStore)
	coach, coached := x.config.Puzzler.(puzzleCoach)
	if !stores || !coached {
		return nil, errOldButton
	}
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, day)
	if err == nil && !attempt.Solved && day >= x.today()-1 {
		err = store.NotePuzzleHelp(ctx, x.Who.ID, day, help)
	}
	switch {
	case err != nil:
		return nil, err
	case help == record.GaveUp:
		return x.explain(ctx, day, coach.Answer(day.Time())), x.focusOn(ctx, "")
	case attempt.Solved:
		return answer{Notice: coach.Clue(day.Time())}, nil
	}
	return answer{Notice: text.Sentences(coach.Clue(day.Time()), sayHintNoted.With())}, nil
}

func (x *exchange) sharePuzzle(ctx context.Context, day record.Day) (result, error) {
	attempt, err := x.config.Store.Attempt(ctx, x.Who.ID, day)
	if err != nil {
		return nil, err
	}
	help, err := x.puzzleHelp(ctx, day)
	switch {
	case err != nil:
		return nil, err
	case !attempt.Solved && help == record.GaveUp:
		return nil, sayGaveUp.Refuse()
	case !attempt.Solved:
		return nil, sayPuzzleUnsolved.Refuse()
	}
	phrase := sayPuzzleShare
	if help == record.Hinted {
		phrase = sayPuzzleShareHinted
	}
	tries := text.Notation(text.Of(strings.Repeat("🟥", attempt.Tries-1) + "🟩"))
	return x.share(ctx, x.outing(day, x.games[0], true), phrase.With(text.NameOf(x.Who), dateOf(day), tries, text.Int(attempt.Streak)))
}
