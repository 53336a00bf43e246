package chat

import (
	"context"
	"errors"
	"math/rand/v2"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A trainer is a [Puzzler] that sets endless puzzles at rising levels, from 0.
type trainer interface {
	Levels() int
	Exercise(level int, seed int64, inWords bool) Picture
	Check(level int, seed int64, move game.Move) (solves bool, why text.Text, err error)
	Solution(level int, seed int64) text.Text
}

// A practiceStore keeps how far each person has got.
type practiceStore interface {
	Practice(context.Context, match.UserID) (record.Practice, error)
	SavePractice(ctx context.Context, user match.UserID, at int, p record.Practice) error
}

// lessons are the levels of a newcomer's first puzzles, whatever their results.
var lessons = [...]int{0, 0, 1, 1, 2}

const skillPerLevel = 3

// A drill is one person's practice.
type drill struct {
	trainer
	record.Practice
	store practiceStore
}

func (d drill) level() int {
	if d.Done < len(lessons) {
		return lessons[d.Done]
	}
	return d.Skill / skillPerLevel
}

func (x *exchange) drill(ctx context.Context) (d drill, err error) {
	d.trainer, _ = x.config.Puzzler.(trainer)
	if d.store, _ = x.config.Store.(practiceStore); d.store == nil || d.trainer == nil {
		return d, sayUnsupported.Refuse()
	}
	d.Practice, err = d.store.Practice(ctx, x.Who.ID)
	return d, err
}

func (x *exchange) practice(ctx context.Context, _ call) (result, error) {
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	d, err := x.drill(ctx)
	if err != nil {
		return nil, err
	}
	return x.poseExercise(ctx, d, nil)
}

// poseExercise shows the puzzle in hand, under some words on the one before.
func (x *exchange) poseExercise(ctx context.Context, d drill, before text.Text) (result, error) {
	picture := d.Exercise(d.level(), d.Seed, x.people.preferences(ctx, x.Who.ID).InWords)
	heading := sayPractice.With(text.NameOf(x.Who), text.Int(d.level()+1), text.Int(d.Levels()))
	if d.Done < len(lessons) {
		heading = sayLesson.With(text.NameOf(x.Who), text.Int(d.Done+1), text.Int(len(lessons)))
	}
	m := Message{
		Text: text.Paragraphs(before, text.Lines(heading, picture.Text)), Accent: Playing,
		Pads:    append(picture.Pads, padOf(Button{labelRules, actionRules, Usual}, Button{labelAnswer, actionAnswer, Usual})),
		subject: button.Write(&button.Practice{Owner: button.OwnerOf(x.Who), Done: d.Done}),
	}
	if !x.Traits.Toasts { // as a photo it could not become the next
		m.Image = picture.Image
	}
	if x.Pressed != "" {
		return x.reply(m), x.focusOn(ctx, m.subject)
	}
	return x.aside(m), x.focusOn(ctx, m.subject)
}

func (x *exchange) pressPractice(ctx context.Context, b *button.Practice, action Action) (result, error) {
	d, err := x.drill(ctx)
	switch {
	case err != nil:
		return nil, err
	case action == actionRules:
		return answer{Notice: x.games[0].guide.Gist.With()}, nil
	case b.Owner != button.OwnerOf(x.Who):
		return nil, sayNotYourPractice.Refuse()
	case b.Done != d.Done:
		return x.poseExercise(ctx, d, nil)
	case action == Taken:
		return nil, sayTaken.Refuse()
	case action == actionAnswer:
		d.Missed = true
		return x.nextExercise(ctx, d, d.Solution(d.level(), d.Seed))
	}
	solves, why, err := d.Check(d.level(), d.Seed, game.Move(action))
	if err != nil {
		return nil, err
	} else if solves {
		return x.nextExercise(ctx, d, why)
	}
	d.Missed = true
	return answer{Notice: why}, errors.Join(d.store.SavePractice(ctx, x.Who.ID, d.Done, d.Practice), x.focusOn(ctx, button.Write(b)))
}

func (x *exchange) nextExercise(ctx context.Context, d drill, why text.Text) (result, error) {
	skill := d.Skill + 1
	if d.Missed {
		skill = d.Skill - 1
	}
	at, seed := d.Done, rand.New(rand.NewPCG(uint64(x.config.Now().UnixMicro()), uint64(d.Seed))).Int64()
	d.Practice = record.Practice{Done: at + 1, Skill: min(max(skill, 0), d.Levels()*skillPerLevel-1), Seed: seed}
	if err := d.store.SavePractice(ctx, x.Who.ID, at, d.Practice); err != nil {
		return nil, err
	}
	return x.poseExercise(ctx, d, why)
}
