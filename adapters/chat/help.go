package chat

import (
	"context"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
)

func (x *exchange) help(_ context.Context, c call) (result, error) {
	if c.game == nil && len(c.words) > 0 {
		named, _ := findCommand(x.commands, c.words[0])
		c.game = named.game
	}
	if c.game == nil {
		return x.whisper(x.overview()), nil
	}
	return x.whisper(x.gameHelp(c.game)), nil
}

func (b *Bot) overview() Message {
	var games, others []text.Text
	var buttons []Button
	for _, c := range b.commands {
		line := sayCommand.With(text.Of(c.Name), text.Of(c.About))
		if c.game != nil {
			games = append(games, line)
			buttons = append(buttons, Button{c.game.guide.Title, Action(c.Name), Primary})
		} else if c.Name != "help" {
			others = append(others, line)
		}
	}
	return Message{
		Text: text.Paragraphs(sayWelcome.With(), text.Lines(games...), text.Lines(others...),
			sayMoreHelp.With(text.Of(b.commands[0].Name))),
		Pads:    []Pad{padOf(buttons...)},
		subject: button.Write(&button.Menu{}),
	}
}

func (b *Bot) gameHelp(g *offering) Message {
	command, _ := findCommand(b.commands, string(g.Rules.Kind))
	var lines []text.Text
	for _, sub := range command.Subcommands {
		if sub.Name != "help" {
			lines = append(lines, sayCommand.With(text.Of(command.Name+" "+sub.Name), text.Of(sub.About)))
		}
	}
	buttons := []Button{{labelPlay, actionSetUp, Primary}}
	if g.guide.Lesson != "" {
		buttons = append(buttons, Button{labelLesson, actionLesson, Usual})
	}
	return Message{
		Text:    text.Paragraphs(g.guide.Rules.With(), text.Lines(lines...)),
		Pads:    []Pad{padOf(buttons...)},
		subject: button.Write(&button.Help{Kind: g.Rules.Kind}),
	}
}

func (x *exchange) pressMenu(ctx context.Context, action Action) (result, error) {
	g, err := x.games.of(game.Kind(action))
	if err != nil {
		return nil, err
	}
	return x.offerCard(ctx, g)
}

func (x *exchange) pressHelp(ctx context.Context, b *button.Help, action Action) (result, error) {
	g, err := x.games.of(b.Kind)
	switch {
	case err != nil:
		return nil, err
	case action == actionSetUp:
		return x.offerCard(ctx, g)
	case action != actionLesson || g.guide.Lesson == "":
		return nil, errOldButton
	}
	return x.whisper(Message{
		Text:    g.guide.Lesson.With(),
		Pads:    []Pad{padOf(Button{labelPlay, actionSetUp, Primary})},
		subject: button.Write(b),
	}), nil
}
