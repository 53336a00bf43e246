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

func playKey(action view.Action) view.Button { return view.Key(labelPlay, action).In(view.Success) }

func (c card) front(ask Ask) view.Message {
	return c.message(ask, text.Lines(c.title(ask), c.game.Guide.Goal.With(), c.summary()),
		view.PadOf(playKey(view.Play)),
		view.PadOf(view.Key(labelFriend, actionFriend), view.Key(labelHowToPlay, view.Rules)),
		view.PadOf(view.Key(labelOptions, view.Options)))
}

// rules returns the side of a card that teaches its game.
func (c card) rules(ask Ask, inWords bool) view.Message {
	return c.message(ask, rulesOf(c.game, inWords), view.PadOf(append(learningButtons(c.game, view.Play), view.Key(labelBack, view.Card))...))
}

// back returns the side of a card on which it is changed.
func (c card) back(ask Ask) view.Message {
	g := c.game
	var pads []view.Pad
	for i, d := range g.Rules.Dimensions {
		pads = append(pads, stepper(d, g.Guide.Dimensions[i].Label, c.setup[i]))
	}
	var level text.Text
	if len(g.Guide.Levels) > 1 {
		pads = append(pads, chooser(g.Guide.Levels, c.level.Name))
		level = sayChoice.With(c.level.Label.With(), c.level.About.With())
	}
	pads = append(pads, chooser(g.Options[len(g.Options)-1].Choices, c.side.Name), view.PadOf(playKey(view.Play), view.Key(labelBack, view.Card)))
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

// chooser returns a button for each choice, three to a row so that the labels fit
// a phone. One left over makes the first row four, or two rows of two where labels are cut.
func chooser(choices []command.Choice, chosen string) view.Pad {
	var buttons []view.Button
	for _, c := range choices {
		b := view.Key(c.Label, view.Action(c.Name))
		if c.Name == chosen {
			b = b.Ticked().In(view.Primary)
		}
		buttons = append(buttons, b)
	}
	first := min(3+len(buttons)%3%2, len(buttons))
	rest := view.RowsOf(3, buttons[first:])
	pad := view.Pad{Rows: append(view.RowsOf(4, buttons[:first]), rest...)}
	if first == 4 {
		pad.Narrow = append(view.RowsOf(2, buttons[:first]), rest...)
	}
	return pad
}
