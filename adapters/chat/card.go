package chat

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A card is a game that is being set up. It lives in its buttons' data.
type card struct {
	game  *offering
	setup game.Setup
	level Choice
	side  Side
}

// readCard returns the card that words describe, with defaults for the rest.
func (g *offering) readCard(options []Option, words []string) (card, error) {
	args, err := readArguments(string(g.Rules.Kind), options, words)
	if err != nil {
		return card{}, err
	}
	c := card{game: g}
	for _, d := range g.Rules.Dimensions {
		n, _ := strconv.Atoi(args[d.Name]) // readArguments has checked it
		c.setup = append(c.setup, n)
	}
	c.choose(string(g.guide.Level))
	c.choose(args[optionMode])
	c.choose(args[g.guide.SideOption.Name])
	return c, nil
}

// choose picks the level or side of that name, if there is one.
func (c *card) choose(name string) bool {
	if level, ok := findChoice(c.game.guide.Levels, name); ok {
		c.level = level
		return true
	}
	i := slices.IndexFunc(c.game.guide.Sides, func(s Side) bool { return s.Name == name })
	if i >= 0 {
		c.side = c.game.guide.Sides[i]
	}
	return i >= 0
}

// step applies an action such as "size+10", if it is one.
func (c *card) step(action string) bool {
	for i, d := range c.game.Rules.Dimensions {
		amount, ok := strings.CutPrefix(action, d.Name)
		if by, err := strconv.ParseInt(amount, 10, 8); ok && err == nil {
			c.setup[i] = min(max(c.setup[i]+int(by), d.Min), d.Max)
			return true
		}
	}
	return false
}

func (c card) plan() match.Plan {
	return match.Plan{Kind: c.game.Rules.Kind, Setup: c.setup, Level: game.Level(c.level.Name), Seat: c.side.Seat}
}

func (c card) fields(owner match.Person) []string {
	return []string{string(c.game.Rules.Kind), ownerTag(owner), c.setup.String(), c.level.Name, c.side.Name}
}

// decodeCard reverses fields, for the card's owner only.
func (x *exchange) decodeCard(fields []string) (card, error) {
	c, err := x.decodeSetup(fields[0], fields[2])
	switch {
	case err != nil:
		return card{}, err
	case fields[1] != ownerTag(x.Who):
		return card{}, sayNotYourCard.Refuse(text.Of(fields[0]))
	case !c.choose(fields[3]) || !c.choose(fields[4]):
		return card{}, sayOldButton.Refuse()
	}
	return c, nil
}

func (b *Bot) decodeSetup(kind, setup string) (card, error) {
	g, err := b.offering(game.Kind(kind))
	if err != nil {
		return card{}, err
	}
	c, err := g.readCard(g.options, strings.FieldsFunc(setup, func(r rune) bool { return r == '.' }))
	if err != nil {
		return card{}, sayOldButton.Refuse()
	}
	return c, nil
}

func (x *exchange) pressCard(ctx context.Context, p press) error {
	c, err := x.decodeCard(p.fields)
	switch {
	case err != nil:
		return err
	case p.action == actionPlay:
		return x.start(ctx, c, 0)
	case p.action == actionFriend:
		return x.invite(ctx, c, match.Person{})
	case !c.step(string(p.action)) && !c.choose(string(p.action)):
		return sayOldButton.Refuse()
	}
	x.response.Toast = c.game.Presenter.Heading(c.setup)
	x.answer(x.drawCard(c))
	return nil
}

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
		subject: formatCard.subject(c.fields(x.Who)...),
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
