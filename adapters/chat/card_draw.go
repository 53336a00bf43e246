package chat

import (
	"fmt"
	"slices"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
)

func (x *exchange) drawCard(c card) Message {
	g := c.game
	var pads []Pad
	for i, d := range g.Rules.Dimensions {
		pads = append(pads, stepper(d, g.guide.Dimensions[i], c.setup[i]))
	}
	var levels []text.Text
	if len(g.guide.Levels) > 1 {
		pads = append(pads, chooser(g.guide.Levels, c.level.Name))
		for _, level := range g.guide.Levels {
			levels = append(levels, sayChoice.With(text.Of(level.Label), text.Of(level.About)))
		}
	}
	last := []Button{{labelPlay, actionPlay, Primary}}
	if !x.Traits.Alone {
		last = append(last, Button{labelFriend, actionFriend, Usual})
	}
	sides := g.options[len(g.options)-1].Choices
	return Message{
		Text: text.Paragraphs(
			text.Lines(g.Presenter.Heading(c.setup), g.Presenter.Forecast(c.setup)),
			text.Lines(levels...),
			saySetUp.With(text.NameOf(x.Who))),
		Pads:    append(pads, chooser(sides, c.side.Name), padOf(last...)),
		subject: button.Write(&button.Card{Plan: c.forButtons(x.Who), Changes: c.changes}),
	}
}

// stepper returns a value between the buttons that lower and raise it.
func stepper(d game.Dimension, words Dimension, value int) Pad {
	const wideRange = 30
	steps := []int{-1, 0, 1}
	if d.Max-d.Min > wideRange {
		steps = []int{-10, -1, 0, 1, 10}
	}
	var buttons []Button
	for _, by := range steps {
		b := Button{Label: fmt.Sprintf("%+d", by), Action: Action(fmt.Sprintf("%s%+d", d.Name, by))}
		if by == 0 {
			b.Label = words.Label.With(text.Int(value)).String()
		}
		if min(max(value+by, d.Min), d.Max) == value {
			b.Look = Inert
		}
		buttons = append(buttons, b)
	}
	return padOf(buttons...)
}

// chooser returns a button for each choice, three to a row so that the labels fit a phone.
func chooser(choices []Choice, chosen string) Pad {
	var pad Pad
	for row := range slices.Chunk(choices, 3) {
		var buttons []Button
		for _, c := range row {
			b := Button{Label: c.Label, Action: Action(c.Name)}
			if c.Name == chosen {
				b.Label, b.Look = labelChosen.With(text.Of(c.Label)).String(), Primary
			}
			buttons = append(buttons, b)
		}
		pad.Rows = append(pad.Rows, Row{Buttons: buttons})
	}
	return pad
}
