package chat

import (
	"context"
	"errors"
	"strings"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// play makes a move in a match as the sender saw it.
func (x *exchange) play(ctx context.Context, m match.Match, view game.View, move game.Move) (match.Change, error) {
	g, err := x.offering(m.Kind)
	if err != nil {
		return match.Change{}, err
	}
	change, err := x.matches.Play(ctx, x.Action, m, m.Version, move)
	if errors.Is(err, match.ErrIllegal) {
		err = text.Refusal{Text: g.Presenter.Explain(err, view)}
	}
	return change, err
}

func isSecret(g *offering, view game.View) bool {
	drafter, ok := g.Presenter.(Drafter)
	return ok && drafter.IsSecret(view)
}

// move runs a subcommand that makes a move.
func (x *exchange) move(ctx context.Context, c call, command MoveCommand) error {
	m, err := x.current(ctx, c.game)
	if command.Secret && x.Traits.Discreet {
		if waiting, ok := x.awaitingSecret(ctx, c.game); ok {
			m, err = waiting, nil
		}
	}
	if err != nil {
		return err
	}
	view, err := m.ViewToMove(x.Who, m.Version)
	switch {
	case err != nil:
		return err
	case command.Secret && !isSecret(c.game, view):
		return sayNoSecretDue.Refuse()
	case !command.Secret && isSecret(c.game, view) && x.Traits.Discreet:
		return saySecretDue.Refuse(text.Of(string(m.Kind)))
	}
	return x.playTyped(ctx, m, view, call{c.game, withoutLabels(c.words, command.Options)})
}

// anyMove makes whichever move is due.
func (x *exchange) anyMove(ctx context.Context, c call) error {
	m, err := x.current(ctx, c.game)
	if err != nil {
		return err
	}
	view, err := m.ViewToMove(x.Who, m.Version)
	if err != nil {
		return err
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
		case m.Place.ID == x.Where.ID:
			return m, true
		case !ok && !m.Solo() && x.Traits.Alone:
			found, ok = m, true
		}
	}
	return found, ok
}

func (x *exchange) playTyped(ctx context.Context, m match.Match, view game.View, c call) error {
	hidden := isSecret(c.game, view) && !m.Solo()
	if hidden && !x.Traits.Discreet {
		return saySecretExposed.Refuse(text.Of(string(m.Kind)))
	}
	move, err := c.game.Presenter.ReadMove(c.words, view)
	if err != nil {
		return err
	}
	change, err := x.play(ctx, m, view, move)
	if err != nil {
		return err
	}
	if hidden {
		// A public answer to a command can show everyone what was typed.
		x.response.Notice = saySecretSet.With()
		x.add(x.refresh(change.After)...)
	} else {
		x.addBoard(change.After, drawing{})
	}
	x.notify(ctx, change)
	return nil
}

// editDraft applies [Append] or [Undo]. Where edits are scarce, the draft is
// shown in the toast and the board is left alone.
func (x *exchange) editDraft(ctx context.Context, m match.Match, action Action) (match.Change, error) {
	g, err := x.offering(m.Kind)
	if err != nil {
		return match.Change{}, err
	}
	drafter, ok := g.Presenter.(Drafter)
	if !ok {
		return match.Change{}, sayOldButton.Refuse()
	}
	var shown text.Text
	var complete, hidden bool
	change, err := x.matches.Draft(ctx, x.Action, m, m.Version, func(view game.View, draft game.Move) (_ game.Move, err error) {
		if piece, ok := strings.CutPrefix(string(action), prefixAppend); ok {
			draft += game.Move(piece)
		} else {
			draft = draft[:max(len(draft)-1, 0)]
		}
		hidden = drafter.IsSecret(view) && !m.Solo()
		shown, complete, err = drafter.ShowDraft(view, draft)
		return draft, err
	})
	if err != nil {
		return change, err
	}
	if !x.Traits.Toasts {
		x.addBoard(change.After, drawing{})
		if hidden && complete {
			x.response.Notice = shown
		}
	}
	x.response.Toast = shown
	return match.Change{}, nil
}

func (x *exchange) auto(ctx context.Context, c call) error {
	m, err := x.current(ctx, c.game)
	if err != nil {
		return err
	}
	return x.show(x.handOver(ctx, m, m.Version, c.words))
}

func (x *exchange) handOver(ctx context.Context, m match.Match, version int, words []string) (match.Change, error) {
	g, err := x.offering(m.Kind)
	if err != nil || len(g.guide.Strategies) == 0 {
		return match.Change{}, sayOldButton.Refuse()
	}
	strategy := strategyOption(g.guide)
	args, err := readArguments(string(m.Kind), []Option{strategy}, words)
	if err != nil {
		return match.Change{}, err
	}
	return x.matches.HandOver(ctx, x.Action, m, version, game.Level(args[strategy.Name]))
}

func (x *exchange) resign(ctx context.Context, c call) error {
	m, err := x.current(ctx, c.game)
	if err != nil {
		return err
	}
	return x.show(x.matches.Resign(ctx, x.Action, m))
}

// board posts the sender's open game again, or else their last one.
func (x *exchange) board(ctx context.Context, c call) error {
	m, overtaken, err := x.rankedCurrent(ctx, c.game)
	if err != nil {
		var failure error
		if m, failure = x.lastFinished(ctx, c.game); failure != nil {
			return err
		}
	} else if overtaken {
		// Bare moves should go to the board at the foot of the chat.
		if _, err := x.matches.Touch(ctx, match.Action{Who: x.Who}, m); err != nil {
			return err
		}
	}
	x.addBoard(m, drawing{})
	return nil
}
