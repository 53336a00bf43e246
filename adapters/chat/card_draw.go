package chat

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
)

func (x *exchange) cardSubject(c card) button.Prefix {
	return button.Write(&button.Card{Plan: c.forButtons(x.Who), Changes: c.changes})
}

// cardTitle names the card's owner where others can see it.
func (x *exchange) cardTitle(c card) text.Text {
	if x.Traits.Whispers {
		return sayBold.With(c.game.title())
	}
	return sayCardOf.With(c.game.title(), text.NameOf(x.Who))
}

func (x *exchange) drawCard(c card) Message {
	return Message{
		Text: text.Lines(x.cardTitle(c), c.game.guide.Goal.With(), c.summary()), Accent: Waiting,
		Pads: []Pad{
			padOf(Button{labelPlay, actionPlay, Success}),
			padOf(Button{labelFriend, actionFriend, Usual}, Button{labelHowToPlay, actionRules, Usual}),
			padOf(Button{labelOptions, Options, Usual}),
		},
		subject: x.cardSubject(c),
	}
}

// drawRules returns the side of a card that teaches its game.
func (x *exchange) drawRules(ctx context.Context, c card) Message {
	buttons := append(learningButtons(c.game, actionPlay), Button{labelBack, actionCard, Usual})
	return Message{Text: x.rulesOf(ctx, c.game), Accent: Waiting, Pads: []Pad{padOf(buttons...)}, subject: x.cardSubject(c)}
}

// drawOptions returns the side of a card on which it is changed.
func (x *exchange) drawOptions(c card) Message {
	g := c.game
	var pads []Pad
	for i, d := range g.Rules.Dimensions {
		pads = append(pads, stepper(d, g.guide.Dimensions[i], c.setup[i]))
	}
	var level text.Text
	if len(g.guide.Levels) > 1 {
		pads = append(pads, x.chooser(g.guide.Levels, c.level.Name))
		level = sayChoice.With(worded(c.level.Label), worded(c.level.About))
	}
	pads = append(pads, x.chooser(g.options[len(g.options)-1].Choices, c.side.Name))
	return Message{
		Text: text.Lines(x.cardTitle(c), c.summary(), g.Presenter.Forecast(c.setup), level), Accent: Waiting,
		Pads:    append(pads, padOf(Button{labelPlay, actionPlay, Success}, Button{labelBack, actionCard, Usual})),
		subject: x.cardSubject(c),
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
		if by == 0 && len(steps) > 3 { // there is no room for more
			b.Label = strconv.Itoa(value)
		} else if by == 0 {
			b.Label = words.Label.With(text.Int(value)).String()
		}
		if min(max(value+by, d.Min), d.Max) == value {
			b.Look = Inert
		}
		buttons = append(buttons, b)
	}
	return padOf(buttons...)
}

// chooser returns a button for each choice, three to a row so that the labels fit
// a phone. One left over makes the first row four, or two rows of two where labels are cut.
func (x *exchange) chooser(choices []Choice, chosen string) Pad {
	var buttons []Button
	for _, c := range choices {
		b := Button{Label: c.Label, Action: Action(c.Name)}
		if c.Name == chosen {
			b.Label, b.Look = labelChosen.With(worded(c.Label)).String(), Primary
		}
		buttons = append(buttons, b)
	}
	first := min(3+len(buttons)%3%2, len(buttons))
	rows := [][]Button{buttons[:first]}
	if first == 4 && x.cutsLabels() {
		rows = [][]Button{buttons[:2], buttons[2:4]}
	}
	var pad Pad
	for _, row := range slices.AppendSeq(rows, slices.Chunk(buttons[first:], 3)) {
		pad.Rows = append(pad.Rows, Row{Buttons: row})
	}
	return pad
}
