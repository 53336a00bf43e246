package present

import (
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// A Game is all that the bot needs to offer one game.
type Game struct {
	match.Game
	Presenter Presenter
	Guide     Guide
	Options   []command.Option // that set it up: its dimensions, the level if there is a choice, and the side
}

// ModeOption is the name of the option that chooses the computer's level.
const ModeOption = "mode"

// NewGame works out once what follows from a presenter's guide.
func NewGame(rules match.Game, p Presenter) *Game {
	g := &Game{Game: rules, Presenter: p, Guide: p.Guide()}
	for i, d := range g.Rules.Dimensions {
		g.Options = append(g.Options, command.Option{
			Name: d.Name, Aliases: g.Guide.Dimensions[i].Aliases, About: g.Guide.Dimensions[i].About,
			Type: command.NumberOption, Min: d.Min, Max: d.Max, Default: strconv.Itoa(d.Default),
		})
	}
	if len(g.Guide.Levels) > 1 {
		g.Options = append(g.Options, command.Option{
			Name: ModeOption, Aliases: []string{"level"}, About: aboutMode,
			Type: command.ChoiceOption, Choices: g.Guide.Levels, Default: string(g.Guide.Level),
		})
	}
	side := g.Guide.SideOption
	side.Type, side.Default = command.ChoiceOption, g.Guide.Sides[0].Name
	for _, s := range g.Guide.Sides {
		side.Choices = append(side.Choices, s.Choice)
	}
	g.Options = append(g.Options, side)
	return g
}

// Title returns the game's name.
func (g *Game) Title() text.Text { return g.Guide.Title.With() }

// IsSecret reports whether the next move must be kept from the opponent.
func (g *Game) IsSecret(v game.View) bool {
	drafter, ok := g.Presenter.(Drafter)
	return ok && drafter.IsSecret(v)
}

// LevelName returns a level without its strength. One that adapts is stored with that after a hyphen: "adaptive-4".
func LevelName(level game.Level) string {
	name, _, _ := strings.Cut(string(level), "-")
	return name
}

// FixedInDuels returns the index of the dimension that a duel does not let its host choose, or -1.
func (g *Game) FixedInDuels() int {
	return slices.IndexFunc(g.Guide.Dimensions, func(d Dimension) bool { return d.FixedInDuels })
}

// IsFixedInDuels reports whether an option is that dimension.
func (g *Game) IsFixedInDuels(option string) bool {
	fixed := g.FixedInDuels()
	return fixed >= 0 && g.Rules.Dimensions[fixed].Name == option
}

func (g *Game) sayLevel(level game.Level) text.Text {
	name, strength, adapts := strings.Cut(string(level), "-")
	label := text.Of(name)
	if c, ok := command.Find(g.Guide.Levels, name); ok {
		label = c.Label.With()
	}
	if adapts {
		return sayLevelAt.With(label, text.Of(strength))
	}
	return label
}

// Games are those that the bot offers, in menu order.
type Games []*Game

// ErrOldButton refuses data that no button of this release holds.
var ErrOldButton = sayOldButton.Refuse()

// Of returns the game of a kind, or [ErrOldButton].
func (all Games) Of(kind game.Kind) (*Game, error) {
	for _, g := range all {
		if g.Rules.Kind == kind {
			return g, nil
		}
	}
	return nil, ErrOldButton
}

// TitleOf names a game, even one that is no longer offered.
func (all Games) TitleOf(kind game.Kind) text.Text {
	if g, err := all.Of(kind); err == nil {
		return g.Title()
	}
	return text.Of(string(kind))
}

// GameOption is the name of the option that chooses a game.
const GameOption = "game"

// Option returns the choice of a game.
func (all Games) Option() command.Option {
	o := command.Option{Name: GameOption, About: aboutWhichGame, Type: command.ChoiceOption, Optional: true}
	for _, g := range all {
		o.Choices = append(o.Choices, command.Choice{Name: string(g.Rules.Kind), Label: g.Guide.Title, Aliases: g.Guide.Aliases})
	}
	return o
}
