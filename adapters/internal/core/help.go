package core

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
)

// help is the menu and each game's rules. Its command also follows a start link.
type help struct {
	*Kit
	cards       cards
	invitations invitations
}

func (h help) feature() Feature {
	return Feature{
		Commands: []Command{{Name: "help", Aliases: []string{"start"}, About: aboutHelp, Run: h.show, Anonymous: true}},
		Buttons:  []Format{On(h.pressMenu), On(h.pressRules)},
	}
}

func (h help) show(ctx context.Context, ask Ask) (Answer, error) {
	g := ask.game
	if g == nil && len(ask.Words) > 0 {
		word := ask.Words[0]
		_, isCode := match.ParseCode(word)
		switch follow := h.registry.link(word); {
		case ask.Anonymous:
		case isCode:
			return h.invitations.joinWith(ctx, ask, word)
		case follow != nil && ask.Traits.Alone:
			return follow(ctx, ask)
		}
		named, _ := findCommand(h.registry.commands, word)
		g = named.game
	}
	if g == nil {
		return Show(view.ToAsker(view.Passing, h.menu(ask))), nil
	}
	buttons := append(learningButtons(g, actionSetUp), view.Key(labelCommands, actionCommands))
	return Show(view.ToAsker(view.Passing, helpOn(g, rulesOf(g, h.InWords(ctx, ask)), buttons...))), nil
}

// menu has a button for each command that makes sense where it was asked for.
func (h help) menu(ask Ask) view.Message {
	var games, others []view.Button
	for _, c := range h.registry.commands {
		switch {
		case c.game != nil:
			games = append(games, view.Key(c.game.Guide.Title, view.Action(c.Name)).In(view.Primary))
		case c.Label != "" && (!c.Communal || !ask.Traits.Alone):
			others = append(others, view.Key(c.Label, view.Action(c.Name)))
		}
	}
	first := view.PadOf(games...)
	if len(games) > 2 {
		first.Narrow = []view.Row{{Buttons: games[:1]}, {Buttons: games[1:]}}
	}
	return view.Message{Text: sayWelcome.With(), Pads: []view.Pad{first, {Rows: view.RowsOf(2, others)}}, Subject: MenuSubject}
}

func (h help) pressMenu(ctx context.Context, ask Ask, _ onMenu, action view.Action) (Answer, error) {
	c, ok := findCommand(h.registry.commands, string(action))
	switch {
	case c.game != nil:
		return h.cards.offer(ctx, ask, c.game)
	case !ok || c.Label == "":
		return Answer{}, ErrOldButton
	}
	asTyped := ask.Beside() // so the menu stays
	answer, err := c.Run(ctx, asTyped)
	return answer.For(asTyped), err
}

// rulesOf leaves out the worked example for a screen reader, which would spell it.
func rulesOf(g *present.Game, inWords bool) text.Text {
	if inWords {
		return g.Guide.Gist.With()
	}
	return g.Guide.Rules.With()
}

func learningButtons(g *present.Game, play view.Action) []view.Button {
	if g.Guide.Lesson == "" {
		return []view.Button{playKey(play)}
	}
	return []view.Button{playKey(play), view.Key(labelLesson, actionLesson)}
}

func helpOn(g *present.Game, words text.Text, buttons ...view.Button) view.Message {
	return view.Message{Text: words, Pads: []view.Pad{view.PadOf(buttons...)}, Subject: button.Write(&onHelp{g.Rules.Kind})}
}

func lesson(g *present.Game) view.Message {
	m := helpOn(g, g.Guide.Lesson.With(), playKey(actionSetUp))
	m.Image = g.Guide.LessonImage
	return m
}

func (h help) pressRules(ctx context.Context, ask Ask, b onHelp, action view.Action) (Answer, error) {
	switch g, err := h.Games.Of(b.Kind); {
	case err != nil:
		return Answer{}, err
	case action == actionSetUp:
		return h.cards.offer(ctx, ask, g)
	case action == actionCommands:
		return Show(view.ToAsker(view.Instead, helpOn(g, h.listCommands(b.Kind), playKey(actionSetUp)))), nil
	case action == actionLesson && g.Guide.Lesson != "":
		return Show(view.ToAsker(view.Instead, lesson(g))), nil
	}
	return Answer{}, ErrOldButton
}

func (h help) listCommands(kind game.Kind) text.Text {
	c, _ := findCommand(h.registry.commands, string(kind))
	var lines []text.Text
	for _, sub := range c.Subcommands {
		lines = append(lines, sayCommand.With(text.Of(c.Name+" "+sub.Name), sub.About.With()))
	}
	return text.Lines(lines...)
}
