package present

import (
	"context"
	"slices"

	"lolbot/game"
	"lolbot/game/match"
)

// A Step is a position in a replay: one of a match's games, after so many moves.
type Step struct {
	Game   match.Match
	Played int
}

// StepsOf returns all of a finished match's, through both games of a duel.
func StepsOf(m match.Match) (steps []Step) {
	if first, ok := m.FirstGame(); ok {
		steps = StepsOf(first)
	}
	for played := m.Opening; played <= len(m.Moves); played++ {
		steps = append(steps, Step{m, played})
	}
	return steps
}

// Verdicts returns one for each step of one finished game, on the move that led there. They are all zero if it has no [Judge].
func (p *Painter) Verdicts(ctx context.Context, played match.Match) ([]Verdict, error) {
	g, scene, err := p.Scene(played)
	verdicts := make([]Verdict, 1+len(played.Moves)-played.Opening)
	if err != nil {
		return verdicts, err
	}
	if j, ok := g.Presenter.(Judge); ok {
		all, err := j.Verdicts(ctx, scene)
		copy(verdicts[1:], all[min(played.Opening, len(all)):])
		return verdicts, err
	}
	return verdicts, nil
}

// SceneAt returns the scene of a step, after some more moves that were not played. It refuses a line that is not legal.
func (p *Painter) SceneAt(step Step, line []game.Move) (*Game, Scene, error) {
	m := step.Game
	g, scene, err := p.Scene(m)
	if err != nil {
		return nil, Scene{}, err
	}
	state, err := g.Rules.Replay(m.Setup, slices.Concat(m.Moves[:step.Played], line))
	if err != nil {
		return nil, Scene{}, ErrOldButton
	}
	scene.View, scene.Stepping, scene.Proxy = state.SeenBy(game.Referee), true, ""
	return g, scene, nil
}

// SheetAt draws that scene, with what the solver makes of it, for the player in a seat of the step's game or for an onlooker.
func (p *Painter) SheetAt(step Step, line []game.Move, reader game.Seat) (Sheet, error) {
	g, scene, err := p.SceneAt(step, line)
	if err != nil {
		return Sheet{}, err
	}
	scene.AsData, scene.Valued = true, true
	sheet := p.gameSheet(g, step.Game, scene, reader)
	sheet.Recap, sheet.Status = nil, nil
	if scene.View.Outcome() != game.Undecided {
		sheet.Status = scene.Result()
	}
	for i, sitter := range sheet.Sitters {
		sheet.Sitters[i].ToMove = sheet.Status == nil && sitter.Seat == scene.View.Turn()
	}
	return sheet, nil
}
