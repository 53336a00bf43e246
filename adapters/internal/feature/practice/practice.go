// Package practice is /practice: endless puzzles, at a level that follows the player.
package practice

import (
	"context"
	"errors"
	"math/rand/v2"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// lessons are the levels of a newcomer's first puzzles, whatever their results.
var lessons = [...]int{0, 0, 1, 1, 2}

const (
	skillPerLevel = 3

	actionGiveUp view.Action = "answer"
)

// A Store keeps how far each person has got.
type Store interface {
	Practice(context.Context, match.UserID) (record.Practice, error)
	SavePractice(ctx context.Context, user match.UserID, at int, p record.Practice) error
}

type trainer struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	t := trainer{kit, store}
	return core.Feature{
		Commands: []core.Command{{Name: "practice", Aliases: []string{"practise"}, About: aboutPractice, Label: labelPractice, Run: t.show}},
		Buttons:  []core.Format{core.On(t.press)},
	}
}

// onPuzzle is on the puzzle that someone got after so many others.
type onPuzzle struct {
	Owner button.Owner
	Done  int
}

func (b *onPuzzle) Layout() (string, []button.Field) {
	return "2x", []button.Field{button.Word(&b.Owner), button.Number(&b.Done)}
}

func levelOf(p record.Practice) int {
	if p.Done < len(lessons) {
		return lessons[p.Done]
	}
	return p.Skill / skillPerLevel
}

func (t trainer) show(ctx context.Context, ask core.Ask) (core.Answer, error) {
	if err := t.CheckPlace(ctx, ask); err != nil {
		return core.Answer{}, err
	}
	p, err := t.store.Practice(ctx, ask.Who.ID)
	if err != nil {
		return core.Answer{}, err
	}
	return t.pose(ctx, ask, p, nil)
}

// pose shows the puzzle in hand, under some words on the one before.
func (t trainer) pose(ctx context.Context, ask core.Ask, p record.Practice, before text.Text) (core.Answer, error) {
	picture := t.Puzzler.Exercise(levelOf(p), p.Seed, t.InWords(ctx, ask))
	heading := sayPractice.With(text.NameOf(ask.Who), text.Int(levelOf(p)+1), text.Int(t.Puzzler.Levels()))
	if p.Done < len(lessons) {
		heading = sayLesson.With(text.NameOf(ask.Who), text.Int(p.Done+1), text.Int(len(lessons)))
	}
	v := view.ToAsker(view.InPlace, view.Message{
		Text: text.Paragraphs(before, text.Lines(heading, picture.Text)), Accent: view.Playing, Image: picture.Image, Board: picture.Board,
		Pads:    append(picture.Pads, view.PadOf(view.Key(labelRules, view.Rules), view.Key(labelAnswer, actionGiveUp))),
		Subject: button.Write(&onPuzzle{ask.Owner(), p.Done}),
	})
	v.Editable = true
	return core.Show(v), t.Focus.On(ctx, ask, v.Subject)
}

func (t trainer) press(ctx context.Context, ask core.Ask, b onPuzzle, action view.Action) (core.Answer, error) {
	p, err := t.store.Practice(ctx, ask.Who.ID)
	switch {
	case err != nil:
		return core.Answer{}, err
	case action == view.Rules:
		return core.Tell(t.Games[0].Guide.Gist.With()), nil
	case b.Owner != ask.Owner():
		return core.Answer{}, sayNotYourPractice.Refuse()
	case b.Done != p.Done:
		return t.pose(ctx, ask, p, nil)
	case action == view.Taken:
		return core.Answer{}, core.ErrTaken
	case action == actionGiveUp:
		p.Missed = true
		return t.next(ctx, ask, p, t.Puzzler.Solution(levelOf(p), p.Seed))
	}
	solves, why, err := t.Puzzler.Check(levelOf(p), p.Seed, game.Move(action))
	if err != nil {
		return core.Answer{}, err
	} else if solves {
		return t.next(ctx, ask, p, why)
	}
	p.Missed = true
	return core.Tell(why), errors.Join(t.store.SavePractice(ctx, ask.Who.ID, p.Done, p), t.Focus.On(ctx, ask, button.Write(&b)))
}

func (t trainer) next(ctx context.Context, ask core.Ask, p record.Practice, why text.Text) (core.Answer, error) {
	skill := p.Skill + 1
	if p.Missed {
		skill = p.Skill - 1
	}
	next := record.Practice{
		Done: p.Done + 1, Skill: min(max(skill, 0), t.Puzzler.Levels()*skillPerLevel-1),
		Seed: rand.New(rand.NewPCG(uint64(t.Now().UnixMicro()), uint64(p.Seed))).Int64(),
	}
	if err := t.store.SavePractice(ctx, ask.Who.ID, p.Done, next); err != nil {
		return core.Answer{}, err
	}
	return t.pose(ctx, ask, next, why)
}
