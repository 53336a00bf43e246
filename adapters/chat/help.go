package chat

import (
	"context"
	"slices"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
)

func (x *exchange) help(ctx context.Context, c call) (result, error) {
	if c.game == nil && len(c.words) > 0 {
		if r, err := x.followLink(ctx, c.words[0]); r != nil || err != nil {
			return r, err
		}
		named, _ := findCommand(x.commands, c.words[0])
		c.game = named.game
	}
	if c.game == nil {
		return x.whisper(x.menu()), nil
	}
	return x.whisper(x.howToPlay(ctx, c.game)), nil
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
	if x.cutsLabels() && len(games) > 2 {
		pads = []Pad{padOf(games[0]), padOf(games[1:]...)}
	}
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

// rulesOf leaves out the worked example for a screen reader, which would spell it.
func (x *exchange) rulesOf(ctx context.Context, g *offering) text.Text {
	if x.people.preferences(ctx, x.Who.ID).InWords {
		return g.guide.Gist.With()
	}
	return g.guide.Rules.With()
}

func learningButtons(g *offering, play Action) []Button {
	buttons := []Button{{labelPlay, play, Success}}
	if g.guide.Lesson != "" {
		buttons = append(buttons, Button{labelLesson, actionLesson, Usual})
	}
	return buttons
}

func helpSubject(g *offering) button.Prefix { return button.Write(&button.Help{Kind: g.Rules.Kind}) }

func (x *exchange) howToPlay(ctx context.Context, g *offering) Message {
	buttons := append(learningButtons(g, actionSetUp), Button{labelCommands, actionCommands, Usual})
	return Message{Text: x.rulesOf(ctx, g), Pads: []Pad{padOf(buttons...)}, subject: helpSubject(g)}
}

func lesson(g *offering) Message {
	return Message{Text: g.guide.Lesson.With(), Image: g.guide.LessonImage, Pads: []Pad{playPad}, subject: helpSubject(g)}
}

var playPad = padOf(Button{labelPlay, actionSetUp, Success})

func (x *exchange) pressHelp(ctx context.Context, b *button.Help, action Action) (result, error) {
	g, err := x.games.of(b.Kind)
	if err != nil {
		return nil, err
	}
	switch {
	case action == actionSetUp:
		return x.offerCard(ctx, g)
	case action == actionCommands:
		return x.aside(Message{Text: x.listCommands(b.Kind), Pads: []Pad{playPad}, subject: helpSubject(g)}), nil
	case action == actionLesson && g.guide.Lesson != "":
		return x.aside(lesson(g)), nil
	}
	return nil, errOldButton
}

func (b *Bot) listCommands(kind game.Kind) text.Text {
	command, _ := findCommand(b.commands, string(kind))
	var lines []text.Text
	for _, sub := range command.Subcommands {
		lines = append(lines, sayCommand.With(text.Of(command.Name+" "+sub.Name), worded(sub.About)))
	}
	return text.Lines(lines...)
}
