package chat

import (
	"context"
	"errors"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// play makes a move in a match as the sender saw it.
func (x *exchange) play(ctx context.Context, m match.Match, view game.View, move game.Move) (match.Change, error) {
	g, err := x.games.of(m.Kind)
	if err != nil {
		return match.Change{}, err
	}
	change, err := x.matches.Play(ctx, x.Action, m, m.Version, move)
	if errors.Is(err, match.ErrIllegal) {
		err = text.Refusal{Text: g.Presenter.Explain(err, view)}
	}
	return change, err
}

// move runs a subcommand that makes a move.
func (x *exchange) move(ctx context.Context, c call, command MoveCommand) (result, error) {
	if r, err := x.answerExercise(ctx, withoutLabels(c.words, command.Options)); r != nil || err != nil {
		return r, err
	}
	m, err := x.target(ctx, c.game)
	if command.Secret && x.Traits.Discreet && !x.namesSomeone() && x.RepliesTo == "" {
		if waiting, ok := x.awaitingSecret(ctx, c.game); ok {
			m, err = waiting, nil
		}
	}
	if err != nil {
		return nil, err
	}
	view, err := m.ViewToMove(x.Who, m.Version)
	switch {
	case err != nil:
		return nil, err
	case command.Secret && !isSecret(c.game, view):
		return nil, sayNoSecretDue.Refuse()
	case !command.Secret && isSecret(c.game, view) && x.Traits.Discreet:
		return nil, saySecretDue.Refuse(text.Of(string(m.Kind)))
	}
	return x.playTyped(ctx, m, view, call{c.game, withoutLabels(c.words, command.Options)})
}

// anyMove makes whichever move is due.
func (x *exchange) anyMove(ctx context.Context, c call) (result, error) {
	m, err := x.target(ctx, c.game)
	if err != nil {
		return nil, err
	}
	view, err := m.ViewToMove(x.Who, m.Version)
	if err != nil {
		return nil, err
	}
	return x.playTyped(ctx, m, view, c)
}

// awaitingSecret finds a match that waits for the sender's secret: here, or else
// anywhere, so that it can be typed in a private chat for a game in a group.
func (x *exchange) awaitingSecret(ctx context.Context, g *offering) (found match.Match, ok bool) {
	open, _ := x.matches.Open(ctx, x.Who) // the caller has met any error already
	for _, m := range open {
		view, err := m.ViewToMove(x.Who, m.Version)
		switch {
		case err != nil || m.Kind != g.Rules.Kind || !isSecret(g, view):
		case hasBoardIn(m, x.Where.ID):
			return m, true
		case !ok && !m.Solo() && x.Traits.Alone:
			found, ok = m, true
		}
	}
	return found, ok
}

func (x *exchange) playTyped(ctx context.Context, m match.Match, view game.View, c call) (result, error) {
	hidden := isSecret(c.game, view) && !m.Solo()
	if hidden && !x.Traits.Discreet {
		return nil, saySecretExposed.Refuse(text.Of(string(m.Kind)))
	}
	move, err := c.game.Presenter.ReadMove(c.words, view)
	if err != nil {
		return nil, err
	}
	change, err := x.play(ctx, m, view, move)
	if err != nil {
		return nil, err
	}
	return changed{Change: change, secret: hidden && (!x.Traits.Alone || !hasBoardIn(m, x.Where.ID))}, nil
}

func (x *exchange) auto(ctx context.Context, c call) (result, error) {
	m, err := x.target(ctx, c.game)
	if err != nil {
		return nil, err
	}
	return x.handOver(ctx, m, m.Version, c.words)
}

func (x *exchange) handOver(ctx context.Context, m match.Match, version int, words []string) (result, error) {
	g, err := x.games.of(m.Kind)
	if err != nil || len(g.guide.Strategies) == 0 {
		return nil, errOldButton
	}
	strategy := strategyOption(g.guide)
	args, err := readArguments(string(m.Kind), []Option{strategy}, words)
	if err != nil {
		return nil, err
	}
	return resultOf(x.matches.HandOver(ctx, x.Action, m, version, game.Level(args[strategy.Name])))
}

// showBoard posts the sender's open game again, or else their last one.
func (x *exchange) showBoard(ctx context.Context, c call) (result, error) {
	m, overtaken, err := x.rankedTarget(ctx, c.game)
	if err != nil {
		var failure error
		if m, failure = x.finishedTarget(ctx, c.game); failure != nil || x.namesSomeone() && !isAgainst(m, x.Who, x.Mentioned) {
			return nil, err
		}
	} else if overtaken || m.Away != nil || x.hasFocus(ctx) {
		// Bare moves and pings should go to the board at the foot of the chat.
		if _, err := x.matches.Touch(ctx, match.Action{Who: x.Who, Where: x.Where, Private: x.Private}, m); err != nil {
			return nil, err
		}
	}
	return current{match: m}, nil
}
