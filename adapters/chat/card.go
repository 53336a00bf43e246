package chat

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/chat/internal/button"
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
	return g.cardOf(args), nil
}

func (g *offering) cardOf(args arguments) card {
	c := card{game: g}
	for _, d := range g.Rules.Dimensions {
		n, _ := strconv.Atoi(args[d.Name]) // readArguments has checked it
		c.setup = append(c.setup, n)
	}
	c.choose(string(g.guide.Level))
	c.choose(args[optionMode])
	c.choose(args[g.guide.SideOption.Name])
	return c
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
	var parts []text.Text
	for i, d := range c.game.guide.Dimensions {
		parts = append(parts, d.Label.With(text.Int(c.setup[i])))
	}
	if len(c.game.guide.Levels) > 1 {
		parts = append(parts, worded(c.level.Label))
	}
	return text.Join(" · ", append(parts, worded(c.side.Label))...)
}

// words returns what [offering.readCard] makes this card of.
func (c card) words() string {
	words := strings.ReplaceAll(c.setup.String(), ".", " ") + " " + c.side.Name
	if len(c.game.guide.Levels) > 1 {
		words += " " + c.level.Name
	}
	return words
}

func (c card) forButtons(owner match.Person) button.Plan {
	return button.Plan{Kind: c.game.Rules.Kind, Owner: button.OwnerOf(owner), Setup: c.setup, Level: game.Level(c.level.Name), Side: c.side.Name}
}

// decodeCard reverses forButtons, for the card's owner only.
func (x *exchange) decodeCard(p button.Plan) (card, error) {
	c, err := x.decodeSetup(p.Kind, p.Setup)
	switch {
	case err != nil:
		return card{}, err
	case p.Owner != button.OwnerOf(x.Who):
		return card{}, sayNotYourCard.Refuse(text.Of(string(p.Kind)))
	case !c.choose(string(p.Level)) || !c.choose(p.Side):
		return card{}, errOldButton
	}
	return c, nil
}

func (b *Bot) decodeSetup(kind game.Kind, setup game.Setup) (card, error) {
	g, err := b.games.of(kind)
	if err != nil {
		return card{}, err
	}
	c, err := g.readCard(g.options, strings.FieldsFunc(setup.String(), func(r rune) bool { return r == '.' }))
	if err != nil {
		return card{}, errOldButton
	}
	return c, nil
}

func (x *exchange) pressCard(ctx context.Context, b *button.Card, action Action) (result, error) {
	c, err := x.decodeCard(b.Plan)
	if err != nil {
		return nil, err
	}
	if game, err := x.gameUnderPress(ctx); game != nil || err != nil {
		return game, err
	}
	// Taps can be quicker than edits, so these buttons may lack the last choices.
	c.changes = b.Changes
	if newer, ok := x.cards.Get(x.Pressed); ok && x.Pressed != "" && newer.changes > c.changes {
		c = newer
	}
	switch {
	case action == actionPlay:
		return x.start(ctx, c, 0)
	case action == actionFriend:
		return x.invite(ctx, c, terms{duel: true, withCode: true}, match.Person{})
	case action == actionChallenge:
		return x.invite(ctx, c, terms{}, match.Person{})
	case action == actionCard:
		return x.reply(x.drawCard(c)), nil
	case action == actionRules:
		return x.reply(x.drawRules(ctx, c)), nil
	case action == actionLesson && c.game.guide.Lesson != "":
		x.Pressed = "" // the card stays
		return x.aside(lesson(c.game)), nil
	case action == Options:
		return x.reply(x.drawOptions(c)), nil
	case !c.step(string(action)) && !c.choose(string(action)):
		return nil, errOldButton
	}
	c.changes++
	x.cards.Add(x.Pressed, c)
	redrawn := x.reply(x.drawOptions(c))
	redrawn.Toast = c.summary()
	return redrawn, nil
}
