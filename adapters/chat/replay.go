package chat

import (
	"context"
	"slices"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

const (
	actionNext     Action = "next"
	actionPrevious Action = "previous"
	actionTryAgain Action = "retry"
)

// A Verdict is the solver's word on one move.
type Verdict struct {
	Text    text.Text
	Mistake bool // so the position before it is worth another try
}

// A judge is a [Presenter] that has a verdict for each move of a finished game, the opening's too.
type judge interface {
	Verdicts(context.Context, Scene) ([]Verdict, error)
}

// A step is a position in a replay: one of a match's games, after so many moves.
type step struct {
	game   match.Match
	played int
}

func stepsOf(m match.Match) (steps []step) {
	if first, ok := m.FirstGame(); ok {
		steps = stepsOf(first)
	}
	for played := m.Opening; played <= len(m.Moves); played++ {
		steps = append(steps, step{m, played})
	}
	return steps
}

// verdicts returns nil if the game has no judge.
func (x *exchange) verdicts(ctx context.Context, m match.Match) ([]Verdict, error) {
	g, scene, err := x.painter.scene(m)
	if err != nil {
		return nil, err
	}
	if j, ok := g.Presenter.(judge); ok {
		return j.Verdicts(ctx, scene)
	}
	return nil, nil
}

func (x *exchange) pressReplay(ctx context.Context, b *button.Replay, action Action) (result, error) {
	m, err := x.matches.Match(ctx, b.Match)
	if err != nil {
		return nil, err
	}
	if _, plays := m.SeatOf(x.Who); !plays {
		return nil, match.ErrNotPlayer
	} else if m.Phase != match.Finished {
		return nil, match.ErrNotOver
	}
	steps := stepsOf(m)
	at := min(max(b.Step, 0), len(steps)-1)
	switch {
	case action == actionTryAgain:
		return x.tryAgain(ctx, steps[at])
	case !x.Traits.Whispers:
		return nil, sayNotYours.Refuse()
	case action == actionNewest:
		return x.history(ctx, call{})
	case action == actionNext:
		at = min(at+1, len(steps)-1)
	case action == actionPrevious:
		at = max(at-1, 0)
	case action != actionReplay && action != Taken:
		return nil, errOldButton
	}
	message, err := x.drawStep(ctx, steps, at)
	if x.Traits.Toasts { // as a photo it could not step on
		message.Image = Image{}
	}
	return x.aside(message), err
}

func (x *exchange) drawStep(ctx context.Context, steps []step, at int) (Message, error) {
	m, played := steps[at].game, steps[at].played
	g, scene, err := x.painter.scene(m)
	if err != nil {
		return Message{}, err
	}
	verdicts, err := x.verdicts(ctx, m)
	var verdict Verdict
	if played > m.Opening && played <= len(verdicts) {
		verdict = verdicts[played-1]
	}
	state, _ := g.Rules.Replay(m.Setup, m.Moves[:played]) // the whole game has replayed
	scene.View, scene.Computer, scene.Proxy = state.SeenBy(game.Referee), game.Onlooker, ""
	scene.InWords = x.people.preferences(ctx, x.Who.ID).InWords
	picture := g.Presenter.Draw(scene)
	var end text.Text
	if scene.View.Outcome() != game.Undecided {
		end = scene.Result()
	} else if at == len(steps)-1 {
		end = statusOf(m, scene)
	}
	turns, last := []Button{{labelPrevious, actionPrevious, Usual}, {labelNext, actionNext, Primary}}, []Button{{labelHistory, actionNewest, Usual}}
	if at == 0 {
		turns[0].Look = Inert
	}
	if at == len(steps)-1 {
		turns = turns[:1]
	}
	if verdict.Mistake {
		last = slices.Insert(last, 0, Button{labelTryAgain, actionTryAgain, Success})
	}
	heading := sayReplayOf.With(g.title(), scene.Names[game.First], scene.Names[game.Second], text.Int(played-m.Opening), text.Int(len(m.Moves)-m.Opening))
	return Message{
		Text: text.Lines(heading, picture.Text, verdict.Text, end), Accent: Over, Image: picture.Image,
		Pads:    append(picture.Pads, padOf(turns...), padOf(last...)),
		subject: button.Write(&button.Replay{Match: m.ID, Step: at}),
	}, err
}

// offerSecondTry gives the review of one of m's games a button for the sender's first mistake in it.
func (x *exchange) offerSecondTry(ctx context.Context, review *Message, m, played match.Match) error {
	verdicts, err := x.verdicts(ctx, played)
	seat, _ := played.SeatOf(x.Who)
	for at, s := range stepsOf(m) {
		// Only games in which the players take turns have mistakes to try again.
		if i := s.played - 1; s.game.Host == played.Host && i >= m.Opening && i < len(verdicts) && verdicts[i].Mistake && game.Seat(i%2) == seat {
			review.Pads = []Pad{padOf(Button{labelTryAgain, actionTryAgain, Success})}
			review.subject = button.Write(&button.Replay{Match: m.ID, Step: at})
			break
		}
	}
	return err
}

// tryAgain plays on from before a mistake, against the strongest level.
func (x *exchange) tryAgain(ctx context.Context, after step) (result, error) {
	m := after.game
	verdicts, err := x.verdicts(ctx, m)
	if i := after.played - 1; err != nil || i < 0 || i >= len(verdicts) || !verdicts[i].Mistake {
		return nil, errOldButton
	}
	if err := x.checkPlace(ctx); err != nil {
		return nil, err
	}
	g, _ := x.games.of(m.Kind) // it has been judged
	opening := m.Moves[:after.played-1]
	plan := match.Plan{Kind: m.Kind, Setup: m.Setup, Level: g.guide.Strongest, Seat: game.Seat(len(opening) % 2)}
	x.Pressed = "" // the replay stays
	return resultOf(x.matches.StartAside(ctx, x.Action, plan, match.SecondTry, 0, opening))
}
