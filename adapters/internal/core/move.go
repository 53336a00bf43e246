package core

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// moves takes a player's moves, typed or pressed.
type moves struct {
	*Kit
	targets targets
}

// play makes a move in a match as the sender saw it.
func (v moves) play(ctx context.Context, ask Ask, m match.Match, seen game.View, move game.Move) (match.Change, error) {
	g, err := v.Games.Of(m.Kind)
	if err != nil {
		return match.Change{}, err
	}
	change, err := v.Matches.Play(ctx, ask.Action, m, m.Version, move)
	if errors.Is(err, match.ErrIllegal) {
		err = text.Refusal{Text: g.Presenter.Explain(err, seen)}
	}
	return change, err
}

// orPuzzle gives the words of a move to the puzzle that has the sender's focus, or else to a handler.
func (v moves) orPuzzle(ctx context.Context, ask Ask, words []string, handle Handler) (Answer, error) {
	press, err := v.Focus.handlerFor(ctx, ask, words)
	if err != nil {
		return Answer{}, err
	} else if press != nil {
		handle = press
	}
	ask.Words = words
	return handle(ctx, ask)
}

// command returns the handler of a subcommand that makes a move.
func (v moves) command(c present.MoveCommand) Handler {
	move := func(ctx context.Context, ask Ask) (Answer, error) {
		m, err := v.targets.open(ctx, ask, ask.game)
		if c.Secret && ask.Traits.Discreet && !ask.namesSomeone() && ask.RepliesTo == "" {
			if waiting, ok := v.awaitingSecret(ctx, ask); ok {
				m, err = waiting, nil
			}
		}
		if err != nil {
			return Answer{}, err
		}
		switch seen, err := m.ViewToMove(ask.Who, m.Version); {
		case err != nil:
			return Answer{}, err
		case c.Secret && !ask.game.IsSecret(seen):
			return Answer{}, sayNoSecretDue.Refuse()
		case !c.Secret && ask.game.IsSecret(seen) && ask.Traits.Discreet:
			return Answer{}, saySecretDue.Refuse(text.Of(string(m.Kind)))
		}
		return v.typed(ctx, ask, m)
	}
	return func(ctx context.Context, ask Ask) (Answer, error) {
		return v.orPuzzle(ctx, ask, command.WithoutNames(ask.Words, c.Options...), v.targets.orStandIn(move))
	}
}

// whicheverIsDue makes a move of any kind.
func (v moves) whicheverIsDue(ctx context.Context, ask Ask) (Answer, error) {
	return about(v.targets.open, v.typed)(ctx, ask)
}

// awaitingSecret finds a match that waits for the sender's secret: here, or else
// anywhere, so that it can be typed in a private chat for a game in a group.
func (v moves) awaitingSecret(ctx context.Context, ask Ask) (found match.Match, ok bool) {
	open, _ := v.Matches.Open(ctx, ask.Who) // the caller has met any error already
	for _, m := range open {
		seen, err := m.ViewToMove(ask.Who, m.Version)
		switch {
		case err != nil || !isOf(ask.game, m) || !ask.game.IsSecret(seen):
		case hasBoardIn(m, ask.Where.ID):
			return m, true
		case !ok && !m.Solo() && ask.Traits.Alone:
			found, ok = m, true
		}
	}
	return found, ok
}

// typed plays the words of a game's command.
func (v moves) typed(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	seen, err := m.ViewToMove(ask.Who, m.Version)
	if err != nil {
		return Answer{}, err
	}
	hidden := ask.game.IsSecret(seen) && !m.Solo()
	if hidden && !ask.Traits.Discreet {
		return Answer{}, saySecretExposed.Refuse(text.Of(string(m.Kind)))
	}
	if half, ok := readHalf(ask.game, ask.Words); ok {
		return v.pressHalf(ctx, ask, m, seen, half)
	}
	move, err := ask.game.Presenter.ReadMove(ask.Words, seen)
	if err != nil {
		return Answer{}, err
	}
	change, err := v.play(ctx, ask, m, seen, move)
	switch {
	case err != nil:
		return Answer{}, err
	case hidden && (!ask.Traits.Alone || !hasBoardIn(m, ask.Where.ID)): // a public answer would show the command
		return Answer{Notice: saySecretSet.With(), Confidential: true, Views: v.Boards.changedInPlace(ctx, ask, change)}, nil
	}
	return v.Boards.changed(ctx, ask, change, present.Drawing{}), nil
}

// press answers the buttons of a running game that make a move, or lead to one.
func (v moves) press(ctx context.Context, ask Ask, m match.Match, version int, action view.Action) (Answer, error) {
	if page, ok := strings.CutPrefix(string(action), present.PagePrefix); ok {
		n, _ := strconv.Atoi(page) // 0 is as good as any
		return v.Boards.current(ctx, ask, m, present.Drawing{Page: n})
	}
	switch strategy, isAuto := strings.CutPrefix(string(action), present.StrategyPrefix); {
	case action == present.Solve && m.Solo() && m.Purpose != match.Daily:
		return v.Boards.current(ctx, ask, m, present.Drawing{Solving: true})
	case action == present.Auto:
		return v.handOver(ctx, ask, m, version, nil)
	case isAuto:
		return v.handOver(ctx, ask, m, version, []string{strategy})
	}
	switch seen, err := m.ViewToMove(ask.Who, version); {
	case err != nil:
		return v.Boards.After(ctx, ask)(match.Change{After: m}, err)
	case action == view.Taken:
		return Answer{}, errTaken
	case v.isHalf(m, action):
		return v.pressHalf(ctx, ask, m, seen, action)
	case isDrafting(action):
		return v.pressDraft(ctx, ask, m, seen, action)
	default:
		return v.Boards.After(ctx, ask)(v.play(ctx, ask, m, seen, game.Move(action)))
	}
}

// errTaken refuses a press on a square that holds something.
var errTaken = sayTaken.Refuse()

func strategyOption(g *present.Game) command.Option {
	return command.Option{Name: "strategy", About: aboutStrategy, Type: command.ChoiceOption, Choices: g.Guide.Strategies, Default: g.Guide.Strategies[0].Name}
}

func (v moves) auto(ctx context.Context, ask Ask) (Answer, error) {
	m, err := v.targets.open(ctx, ask, ask.game)
	if err != nil {
		return Answer{}, err
	}
	return v.handOver(ctx, ask, m, m.Version, ask.Words)
}

func (v moves) handOver(ctx context.Context, ask Ask, m match.Match, version int, words []string) (Answer, error) {
	g, err := v.Games.Of(m.Kind)
	if err != nil || len(g.Guide.Strategies) == 0 {
		return Answer{}, ErrOldButton
	}
	strategy := strategyOption(g)
	args, err := command.Read(string(m.Kind), []command.Option{strategy}, words)
	if err != nil {
		return Answer{}, err
	}
	return v.Boards.After(ctx, ask)(v.Matches.HandOver(ctx, ask.Action, m, version, game.Level(args[strategy.Name])))
}

// showBoard posts the sender's open game again, or else their last one.
func (v moves) showBoard(ctx context.Context, ask Ask) (Answer, error) {
	m, overtaken, err := v.targets.ranked(ctx, ask, ask.game)
	if err != nil {
		var failure error
		if m, failure = v.targets.finished(ctx, ask, ask.game); failure != nil || !isAgainstNamed(ask, m) {
			return Answer{}, err
		}
	} else if overtaken || m.Away != nil || v.Focus.isOn(ctx, ask) || v.targets.isBuried(ctx, ask, m) {
		// Bare moves and pings should go to the board at the foot of the chat.
		if _, err := v.Matches.Touch(ctx, match.Action{Who: ask.Who, Where: ask.Where, Private: ask.Private}, m); err != nil {
			return Answer{}, err
		}
	}
	return v.Boards.current(ctx, ask, m, present.Drawing{})
}
