package chat

import (
	"context"
	"strings"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

func isSecret(g *offering, view game.View) bool {
	drafter, ok := g.Presenter.(Drafter)
	return ok && drafter.IsSecret(view)
}

// pressDraft handles the buttons that build a move, show it or send it.
func (x *exchange) pressDraft(ctx context.Context, m match.Match, view game.View, action Action) (result, error) {
	g, scene, err := x.painter.scene(m)
	if err != nil {
		return nil, err
	}
	drafter, ok := g.Presenter.(Drafter)
	if !ok {
		return nil, errOldButton
	}
	hidden, keypad := drafter.IsSecret(view) && !m.Solo() && !x.Traits.Alone, x.Pressed
	if x.Traits.PrivateMessage { // the keypad of a secret, which must not become the board
		x.Pressed = ""
	}
	draft := m.Seats[view.Turn()].Draft
	switch {
	case action == Fill && x.Text == "":
		return x.askForMove(g, m), nil
	case action == Fill:
		if draft, err = g.Presenter.ReadMove(x.read(ctx), view); err != nil {
			return nil, err
		}
		fallthrough
	case action == Submit:
		change, err := x.play(ctx, m, view, draft)
		if err == nil && keypad != x.Pressed {
			return changed{Change: change, secret: true, keypad: keypad}, nil
		}
		return resultOf(change, err)
	case action != actionPeek:
		change, err := x.editDraft(ctx, m, drafter, action)
		if err != nil {
			return resultOf(change, err)
		}
		if draft = change.After.Seats[view.Turn()].Draft; !hidden {
			return drafted{change}, nil
		}
	}
	scene.InWords = x.people.wantWords(ctx, m)
	shown := showDraft(drafter, scene, draft)
	switch {
	case x.Traits.Toasts && action != actionPeek:
		return answer{Toast: shown}, nil
	case x.Traits.Toasts || !hidden:
		return answer{Notice: shown}, nil
	}
	own := Message{Text: shown, Pads: g.Presenter.Draw(scene).Pads, subject: boardSubject(m)}
	if x.Pressed = keypad; x.Traits.PrivateMessage {
		return x.reply(own), nil
	}
	return x.whisper(own), nil
}

// editDraft applies [Append] or [Undo].
func (x *exchange) editDraft(ctx context.Context, m match.Match, drafter Drafter, action Action) (match.Change, error) {
	return x.matches.Draft(ctx, x.Action, m, m.Version, func(view game.View, draft game.Move) (game.Move, error) {
		if piece, ok := strings.CutPrefix(string(action), prefixAppend); ok {
			draft += game.Move(piece)
		} else {
			draft = draft[:max(len(draft)-1, 0)]
		}
		_, _, err := drafter.ShowDraft(view, draft)
		return draft, err
	})
}

// askForMove opens a form. Its notice is for a platform that cannot.
func (x *exchange) askForMove(g *offering, m match.Match) answer {
	option := g.guide.Moves[0].Options[0]
	return answer{
		Form:   &Form{Title: g.guide.Title, Label: labelYourMove, Hint: option.About, Data: boardSubject(m).Data(string(Fill))},
		Notice: sayTypeInstead.With(text.Of(string(m.Kind))),
	}
}
