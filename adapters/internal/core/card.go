package core

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A card is a game that is being set up. It lives in its buttons' data.
type card struct {
	changes int // made to it so far
	game    *present.Game
	setup   game.Setup
	level   command.Choice
	side    present.Side
}

// readCard returns the card that words describe, with defaults for the rest.
func readCard(g *present.Game, words []string) (card, error) {
	args, err := command.Read(string(g.Rules.Kind), g.Options, words)
	if err != nil {
		return card{}, err
	}
	return cardOf(g, args), nil
}

// lastCard returns a game's card as the sender last set it up.
func (k *Kit) lastCard(ctx context.Context, ask Ask, g *present.Game) card {
	c, err := readCard(g, strings.Fields(k.People.LastSetup(ctx, ask.Who.ID, g.Rules.Kind)))
	if err != nil { // the game no longer takes that set-up
		c, _ = readCard(g, nil)
	}
	return c
}

// rememberCard keeps a set-up for the next card, unless the sender is only going to watch.
func (k *Kit) rememberCard(ctx context.Context, ask Ask, c card) {
	if c.side.Proxy == "" {
		k.People.RememberSetup(ctx, ask.Who.ID, c.game.Rules.Kind, c.words())
	}
}

func cardOf(g *present.Game, args command.Arguments) card {
	c := card{game: g}
	for _, d := range g.Rules.Dimensions {
		n, _ := strconv.Atoi(args[d.Name]) // reading has checked it
		c.setup = append(c.setup, n)
	}
	c.choose(string(g.Guide.Level))
	c.choose(args[present.ModeOption])
	c.choose(args[g.Guide.SideOption.Name])
	return c
}

// choose picks the level or side of that name, if there is one.
func (c *card) choose(name string) bool {
	if level, ok := command.Find(c.game.Guide.Levels, name); ok {
		c.level = level
		return true
	}
	i := slices.IndexFunc(c.game.Guide.Sides, func(s present.Side) bool { return s.Name == name })
	if i >= 0 {
		c.side = c.game.Guide.Sides[i]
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
	return match.Plan{Kind: c.game.Rules.Kind, Setup: c.setup, Level: game.Level(c.level.Name), Seat: c.side.Seat, Proxy: c.side.Proxy}
}

func (c card) summary() text.Text {
	var parts []text.Text
	for i, d := range c.game.Guide.Dimensions {
		parts = append(parts, d.Label.With(text.Int(c.setup[i])))
	}
	if len(c.game.Guide.Levels) > 1 {
		parts = append(parts, c.level.Label.With())
	}
	return text.Join(" · ", append(parts, c.side.Label.With())...)
}

// words returns what [readCard] makes this card of.
func (c card) words() string {
	words := strings.ReplaceAll(c.setup.String(), ".", " ") + " " + c.side.Name
	if len(c.game.Guide.Levels) > 1 {
		words += " " + c.level.Name
	}
	return words
}

func (c card) forButtons(owner button.Owner) plan {
	return plan{Kind: c.game.Rules.Kind, Owner: owner, Setup: c.setup, Level: game.Level(c.level.Name), Side: c.side.Name}
}

// card reverses forButtons, for the card's owner only.
func (p plan) card(games present.Games, presser button.Owner) (card, error) {
	c, err := cardWith(games, p.Kind, p.Setup)
	switch {
	case err != nil:
		return card{}, err
	case p.Owner != presser:
		return card{}, sayNotYourCard.Refuse(text.Of(string(p.Kind)))
	case !c.choose(string(p.Level)) || !c.choose(p.Side):
		return card{}, ErrOldButton
	}
	return c, nil
}

// cardWith returns the card of a set-up that has come from a button.
func cardWith(games present.Games, kind game.Kind, setup game.Setup) (card, error) {
	g, err := games.Of(kind)
	if err != nil {
		return card{}, err
	}
	c, err := readCard(g, strings.FieldsFunc(setup.String(), func(r rune) bool { return r == '.' }))
	if err != nil {
		return card{}, ErrOldButton
	}
	return c, nil
}
