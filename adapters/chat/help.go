package chat

import (
	"context"
	"slices"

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
		return x.whisper(x.menu()), nil
	}
	return x.whisper(howToPlay(c.game)), nil
}

// menu has a button for each command that makes sense where it was asked for.
func (x *exchange) menu() Message {
	var games, others []Button
	for _, c := range x.commands {
		switch {
		case c.game != nil:
			games = append(games, Button{c.game.guide.Title, Action(c.Name), Primary})
		case c.label != "" && (!c.Communal || !x.Traits.Alone):
			others = append(others, Button{c.label, Action(c.Name), Usual})
		}
	}
	pads := []Pad{padOf(games...)}
	for row := range slices.Chunk(others, 2) {
		pads = append(pads, padOf(row...))
	}
	return Message{Text: sayWelcome.With(), Pads: pads, subject: button.Write(&button.Menu{})}
}

func (x *exchange) pressMenu(ctx context.Context, action Action) (result, error) {
	command, ok := findCommand(x.commands, string(action))
	if !ok || command.game == nil && command.label == "" {
		return nil, errOldButton
	}
	if command.game != nil {
		return x.offerCard(ctx, command.game)
	}
	x.Pressed = "" // the menu stays
	return command.run(x, ctx, call{})
}

func howToPlay(g *offering) Message {
	buttons := []Button{{labelPlay, actionSetUp, Success}}
	if g.guide.Lesson != "" {
		buttons = append(buttons, Button{labelLesson, actionLesson, Usual})
	}
	return Message{
		Text:    g.guide.Rules.With(),
		Pads:    []Pad{padOf(append(buttons, Button{labelCommands, actionCommands, Usual})...)},
		subject: button.Write(&button.Help{Kind: g.Rules.Kind}),
	}
}

func (x *exchange) pressHelp(ctx context.Context, b *button.Help, action Action) (result, error) {
	g, err := x.games.of(b.Kind)
	if err != nil {
		return nil, err
	}
	m := Message{Pads: []Pad{padOf(Button{labelPlay, actionSetUp, Success})}, subject: button.Write(b)}
	switch {
	case action == actionSetUp:
		return x.offerCard(ctx, g)
	case action == actionCommands:
		m.Text = x.listCommands(b.Kind)
	case action == actionLesson && g.guide.Lesson != "":
		m.Text, m.Image = g.guide.Lesson.With(), g.guide.LessonImage
	default:
		return nil, errOldButton
	}
	return x.aside(m), nil
}

func (b *Bot) listCommands(kind game.Kind) text.Text {
	command, _ := findCommand(b.commands, string(kind))
	var lines []text.Text
	for _, sub := range command.Subcommands {
		lines = append(lines, sayCommand.With(text.Of(command.Name+" "+sub.Name), text.Of(sub.About)))
	}
	return text.Lines(lines...)
}
