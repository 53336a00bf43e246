// Package practice is /practice: endless puzzles, at a level that follows the player.
package practice

import (
	"context"
	"math/rand/v2"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// lessons are the levels of a newcomer's first puzzles, whatever their results.
var lessons = [...]int{0, 0, 1, 1, 2}

const (
	commandPractice = "practice"
	skillPerLevel   = 3

	actionGiveUp view.Action = "answer"
)

// A Store keeps how far each person has got, and finds their finished matches.
type Store interface {
	Practice(context.Context, match.UserID) (record.Practice, error)
	SavePractice(ctx context.Context, user match.UserID, at int, p record.Practice) error
	History(ctx context.Context, user match.UserID, below match.ID, n int) ([]match.Match, error)
}

type trainer struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	t := trainer{kit, store}
	return core.Feature{
		Commands: []core.Command{{Name: commandPractice, Aliases: []string{"practise"}, About: aboutPractice, Label: labelPractice, Run: t.show}},
		Buttons:  []core.Format{core.On(t.press)},
		Sequel:   t.offer,
	}
}

// offer suggests practice after a loss at the puzzler's game that is the second in a row.
func (t trainer) offer(ctx context.Context, who match.Person, played match.Match, _ int) ([]view.Button, error) {
	lost := func(m match.Match) bool {
		seat, _ := m.SeatOf(who)
		return m.Outcome == game.WinFor(seat.Other())
	}
	if played.Kind != t.Games[0].Rules.Kind || !lost(played) {
		return nil, nil
	}
	before, err := t.store.History(ctx, who.ID, played.ID, 1)
	if !slices.ContainsFunc(before, lost) {
		return nil, err
	}
	return []view.Button{view.Shortcut(labelPractice, commandPractice)}, nil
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
	m := t.draw(ask, p, t.Puzzler.Exercise(levelOf(p), p.Seed, t.SceneFor(ctx, ask)))
	m.Text = text.Paragraphs(before, m.Text)
	return core.Show(view.ToAsker(view.InPlace, m)), t.Focus.On(ctx, ask, m.Subject)
}

func (t trainer) draw(ask core.Ask, p record.Practice, picture present.Picture) view.Message {
	heading := sayPractice.With(text.NameOf(ask.Who), text.Int(levelOf(p)+1), text.Int(t.Puzzler.Levels()))
	if p.Done < len(lessons) {
		heading = sayLesson.With(text.NameOf(ask.Who), text.Int(p.Done+1), text.Int(len(lessons)))
	}
	return view.Message{
		Text: text.Lines(heading, picture.Text), Accent: view.Playing, Image: picture.Image, Board: picture.Board, Position: picture.Position, Editable: true,
		Pads:    append(picture.Pads, view.PadOf(view.Key(labelRules, view.Rules), view.Key(labelAnswer, actionGiveUp))),
		Subject: button.Write(&onPuzzle{ask.Owner(), p.Done}),
	}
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
	case action == actionGiveUp:
		p.Missed = true
		return t.next(ctx, ask, p, t.Puzzler.Solution(levelOf(p), p.Seed))
	}
	return t.Focus.Press(ctx, ask, core.Puzzle{
		Subject: button.Write(&b),
		Pose:    func(how present.Scene) present.Picture { return t.Puzzler.Exercise(levelOf(p), p.Seed, how) },
		Frame:   func(picture present.Picture) view.Message { return t.draw(ask, p, picture) },
		Try:     func(move game.Move) (core.Answer, error) { return t.try(ctx, ask, p, move) },
	}, action)
}

func (t trainer) try(ctx context.Context, ask core.Ask, p record.Practice, move game.Move) (core.Answer, error) {
	solves, why, err := t.Puzzler.Check(levelOf(p), p.Seed, move)
	if err != nil {
		return core.Answer{}, err
	} else if solves {
		return t.next(ctx, ask, p, why)
	}
	p.Missed = true
	return core.Tell(why), t.store.SavePractice(ctx, ask.Who.ID, p.Done, p)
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
