package core

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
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
		Commands: []Command{{Name: commandHelp, Aliases: []string{"start"}, About: aboutHelp, Label: labelMenu, Run: h.show, Anonymous: true}},
		Buttons:  []Format{On(h.pressMenu), On(h.pressTab), On(h.pressRules)},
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
	more := view.PadOf(view.Key(labelCommands, actionCommands), view.Key(labelOptions, view.SetUp))
	return Show(view.ToAsker(view.Passing, helpOn(g, rulesOf(g, h.InWords(ctx, ask)), learningPad(g), more))), nil
}

// rulesOf leaves out the worked example for a screen reader, which would spell it.
func rulesOf(g *present.Game, inWords bool) text.Text {
	if inWords {
		return g.Guide.Gist.With()
	}
	return g.Guide.Rules.With()
}

func learningPad(g *present.Game) view.Pad {
	if g.Guide.Lesson == "" {
		return view.PadOf(playKey())
	}
	return view.PadOf(playKey(), view.Key(labelLesson, actionLesson))
}

func helpOn(g *present.Game, words text.Text, pads ...view.Pad) view.Message {
	return view.Message{Text: words, Pads: pads, Subject: button.Write(&onHelp{g.Rules.Kind})}
}

func (h help) pressRules(ctx context.Context, ask Ask, b onHelp, action view.Action) (Answer, error) {
	onward := view.PadOf(playKey(), view.Key(labelOptions, view.SetUp))
	switch g, err := h.Games.Of(b.Kind); {
	case err != nil:
		return Answer{}, err
	case action == view.Play || action == actionFriend:
		return h.cards.skip(ctx, ask, g, action)
	case action == view.SetUp:
		return h.cards.offer(ctx, ask, g)
	case action == actionCommands:
		return Show(view.ToAsker(view.Instead, helpOn(g, h.registry.listCommands(g), onward))), nil
	case action == actionLesson && g.Guide.Lesson != "":
		lesson := helpOn(g, g.Guide.Lesson.With(), onward)
		lesson.Image = g.Guide.LessonImage
		return Show(view.ToAsker(view.Instead, lesson)), nil
	}
	return Answer{}, ErrOldButton
}

func (r *registry) listCommands(g *present.Game) text.Text {
	c, _ := findCommand(r.commands, string(g.Rules.Kind))
	var lines []text.Text
	for _, sub := range c.Subcommands {
		lines = append(lines, sayCommand.With(text.Of(c.Name+" "+sub.Name), sub.About.With()))
	}
	return text.Lines(lines...)
}
