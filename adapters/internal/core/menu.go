package core

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
)

const commandHelp = "help"

// menu has a button for each command that makes sense where it was asked for.
func (h help) menu(ask Ask) view.Message {
	games, others := []view.Button{}, []view.Button{view.Key(labelFriendInMenu, actionFriend)}
	for _, c := range h.registry.commands {
		switch {
		case c.game != nil:
			games = append(games, view.Key(c.Label, view.Action(c.Name)).In(view.Primary))
		case c.Label != "" && c.Name != commandHelp && (!c.Communal || !ask.Traits.Alone):
			others = append(others, view.Key(c.Label, view.Action(c.Name)))
		}
	}
	return view.Message{Text: sayWelcome.With(), Pads: []view.Pad{view.PadOf(games...), view.ListOf(others...)}, Subject: view.MenuSubject}
}

func (h help) pressMenu(ctx context.Context, ask Ask, _ onMenu, action view.Action) (Answer, error) {
	switch c, _ := findCommand(h.registry.commands, string(action)); {
	case ask.Traits.EditsOnly: // where nothing can be posted
		return LeadToPrivate(commandHelp, errNoPrivateChat)
	case c.game != nil:
		return h.cards.offer(ctx, ask, c.game)
	case action == actionFriend:
		return Show(view.ToAsker(view.Instead, h.friendlyGames())), nil
	}
	return h.pressTab(ctx, ask.Beside(), onTab{}, action) // so the menu stays
}

func (h help) pressTab(ctx context.Context, ask Ask, _ onTab, action view.Action) (Answer, error) {
	c, ok := findCommand(h.registry.commands, string(action))
	if !ok || c.game != nil {
		return Answer{}, ErrOldButton
	}
	answer, err := c.Run(ctx, ask)
	return answer.For(ask), err
}

// FriendKey returns the way to an invitation, for any message.
func FriendKey() view.Button { return view.Shortcut(labelFriendInMenu, string(actionFriend)) }

// friendlyGames has a button for an invitation to each game.
func (h help) friendlyGames() view.Message {
	var games []view.Button
	for _, g := range h.Games {
		games = append(games, view.OwnKey(g.Title(), button.Write(&onHelp{g.Rules.Kind}), actionFriend).In(view.Primary))
	}
	return view.Message{Text: sayWhichGame.With(), Pads: []view.Pad{view.PadOf(games...), view.PadOf(present.MenuKey())}}
}

// Tabs returns the buttons that lead from the screen of a [Command.Tab] to the others, and to the menu.
func (k *Kit) Tabs(current string) view.Pad {
	var tabs []view.Button
	for _, c := range k.registry.commands {
		if c.Tab && c.Name != current {
			tabs = append(tabs, view.OwnKey(c.Label.With(), view.TabSubject, view.Action(c.Name)))
		}
	}
	return view.PadOf(append(tabs, present.MenuKey())...)
}
