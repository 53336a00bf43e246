package core

import (
	"fmt"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
)

func (c card) message(ask Ask, words text.Text, pads ...view.Pad) view.Message {
	return view.Message{Text: words, Accent: view.Waiting, Pads: pads, Subject: button.Write(&onCard{c.forButtons(ask.Owner()), c.changes})}
}

// title names the card's owner where others can see it.
func (c card) title(ask Ask) text.Text {
	if ask.Traits.Whispers {
		return sayBold.With(c.game.Title())
	}
	return sayCardOf.With(c.game.Title(), text.NameOf(ask.Who))
}

func playKey() view.Button { return view.Key(labelPlay, view.Play).In(view.Success) }

func (c card) front(ask Ask) view.Message {
	return c.message(ask, text.Lines(c.title(ask), c.game.Guide.Goal.With(), c.summary()),
		view.PadOf(playKey()),
		view.PadOf(view.Key(labelFriend, actionFriend), view.Key(labelHowToPlay, view.Rules)),
		view.PadOf(view.Key(labelOptions, view.Options)))
}

// rules returns the side of a card that teaches its game.
func (c card) rules(ask Ask, inWords bool) view.Message {
	return c.message(ask, rulesOf(c.game, inWords), learningPad(c.game), view.PadOf(view.Key(labelCommands, actionCommands), view.Key(labelBack, view.Card)))
}

// lesson returns a game's lesson, whose Play starts this card's game.
func (c card) lesson(ask Ask) view.Message {
	m := c.message(ask, c.game.Guide.Lesson.With(), view.PadOf(playKey(), view.OwnKey(labelOptions.With(), button.Write(&onHelp{c.game.Rules.Kind}), view.SetUp)))
	m.Image = c.game.Guide.LessonImage
	return m
}

// back returns the side of a card on which it is changed, with the usual levels or with all.
func (c card) back(ask Ask, all bool) view.Message {
	g := c.game
	var pads []view.Pad
	for i, d := range g.Rules.Dimensions {
		pads = append(pads, stepper(d, g.Guide.Dimensions[i].Label, c.setup[i]))
	}
	var level text.Text
	if len(g.Guide.Levels) > 1 {
		pads = append(pads, chooser(g.Guide.Levels, c.level.Name, all))
		level = sayChoice.With(c.level.Label.With(), c.level.About.With())
	}
	pads = append(pads, chooser(g.Options[len(g.Options)-1].Choices, c.side.Name, true), view.PadOf(playKey(), view.Key(labelBack, view.Card)))
	return c.message(ask, text.Lines(c.title(ask), c.summary(), g.Presenter.Forecast(c.setup), level), pads...)
}

// stepper returns a value between the buttons that lower and raise it.
func stepper(d game.Dimension, label text.Phrase, value int) view.Pad {
	const wideRange = 30
	steps := []int{-1, 0, 1}
	if d.Max-d.Min > wideRange {
		steps = []int{-10, -1, 0, 1, 10}
	}
	var buttons []view.Button
	for _, by := range steps {
		b := view.Button{Label: text.Of(fmt.Sprintf("%+d", by)), Action: view.Action(fmt.Sprintf("%s%+d", d.Name, by))}
		if by == 0 && len(steps) > 3 { // there is no room for more
			b.Label = text.Int(value)
		} else if by == 0 {
			b.Label = label.With(text.Int(value))
		}
		if min(max(value+by, d.Min), d.Max) == value {
			b.Look = view.Inert
		}
		buttons = append(buttons, b)
	}
	return view.PadOf(buttons...)
}

// chooser returns a button for each choice. Unless all are wanted, or it is chosen, More stands for any but the first few.
func chooser(choices []command.Choice, chosen string, all bool) view.Pad {
	const usual = 4
	var buttons []view.Button
	for _, c := range choices {
		buttons = append(buttons, view.Key(c.Label, view.Action(c.Name)).TickedIf(c.Name == chosen))
	}
	if _, isUsual := command.Find(choices[:min(len(choices), usual)], chosen); isUsual && !all && len(choices) > usual {
		buttons = append(buttons[:usual], view.Key(labelMore, view.More))
	}
	return view.PadOf(buttons...)
}
