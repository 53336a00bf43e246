package chat

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

const recentCards = 1024

// A card is a game that is being set up. It lives in its buttons' data.
type card struct {
	changes int // made to it so far
	game    *offering
	setup   game.Setup
	level   Choice
	side    Side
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
			c.setup = slices.Clone(c.setup)
			c.setup[i] = min(max(c.setup[i]+int(by), d.Min), d.Max)
			return true
		}
	}
	return false
}

func (c card) plan() match.Plan {
	return match.Plan{Kind: c.game.Rules.Kind, Setup: c.setup, Level: game.Level(c.level.Name), Seat: c.side.Seat}
}

func (c card) summary() text.Text {
	var level text.Text
	if len(c.game.guide.Levels) > 1 {
		level = text.Of(c.level.Label)
	}
	return text.Join(" · ", c.game.Presenter.Heading(c.setup), level, text.Of(c.side.Label))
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
	if err != nil {
		return err
	}
	if shown, err := x.showGameUnderPress(ctx); shown || err != nil {
		return err
	}
	// Taps can be quicker than edits, so these buttons may lack the last choices.
	c.changes, _ = strconv.Atoi(p.fields[len(p.fields)-1]) // 0 is as good as any
	if newer, ok := x.cards.Get(x.Pressed); ok && x.Pressed != "" && newer.changes > c.changes {
		c = newer
	}
	switch {
	case p.action == actionPlay:
		return x.start(ctx, c, 0)
	case p.action == actionFriend:
		return x.invite(ctx, c, match.Person{})
	case !c.step(string(p.action)) && !c.choose(string(p.action)):
		return sayOldButton.Refuse()
	}
	c.changes++
	x.cards.Add(x.Pressed, c)
	x.response.Toast = c.summary()
	x.answer(x.drawCard(c))
	return nil
}
