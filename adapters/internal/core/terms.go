package core

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// Terms are what a game between people has beyond its set-up.
type terms struct {
	duel     bool
	clock    time.Duration
	withCode bool
}

const (
	optionFormat = "format"
	formatSingle = "single"
	formatDuel   = "duel"
)

var termOptions = []command.Option{
	{Name: optionFormat, About: aboutFormat, Type: command.ChoiceOption, Optional: true, Choices: []command.Choice{
		{Name: formatSingle, About: aboutSingle}, {Name: formatDuel, About: aboutDuel},
	}},
	present.ClockOption(),
}

// challengeOptions leaves out all that concerns the computer.
func challengeOptions(g *present.Game) []command.Option {
	options := slices.DeleteFunc(slices.Clone(g.Options), func(o command.Option) bool { return o.Name == present.ModeOption })
	side := &options[len(options)-1]
	side.Choices = nil
	for _, s := range g.Guide.Sides {
		if s.Proxy == "" {
			side.Choices = append(side.Choices, s.Choice)
		}
	}
	return options
}

// termsOf returns a duel, unless the card has been changed in what a duel fixes.
func termsOf(c card) terms {
	fixed := c.game.FixedInDuels()
	return terms{duel: fixed < 0 || c.setup[fixed] == c.game.Rules.Dimensions[fixed].Default, withCode: true}
}

// readTerms returns the card and the terms that words describe. Unless they name
// a format, it is a duel if duels are preferred and nothing that a duel fixes is given.
func readTerms(g *present.Game, options []command.Option, words []string, preferDuel bool) (card, terms, error) {
	args, err := command.ReadGiven(string(g.Rules.Kind), slices.Concat(options, termOptions), words)
	if err != nil {
		return card{}, terms{}, err
	}
	fixed := g.FixedInDuels()
	named := fixed >= 0 && args[g.Rules.Dimensions[fixed].Name] != ""
	if named && args[optionFormat] == formatDuel {
		return card{}, terms{}, sayFixedInDuels.Refuse(text.Of(g.Rules.Dimensions[fixed].Name))
	}
	t := terms{duel: args[optionFormat] == formatDuel || args[optionFormat] == "" && preferDuel && !named, clock: present.ClockNamed(args[present.ClockOption().Name])}
	return cardOf(g, args.WithDefaults(options)), t, nil
}

func isTerm(action view.Action) bool {
	return action == present.MakeDuel || action == present.MakeSingle || present.ClockNamed(action) != 0
}

// revise changes the format or the clock of an invitation. Its guest may only ask for a duel.
func (v invitations) revise(ctx context.Context, ask Ask, m match.Match, action view.Action) (Answer, error) {
	g, err := v.Games.Of(m.Kind)
	if err != nil {
		return Answer{}, err
	}
	var change match.Change
	if action == present.MakeDuel && !m.Seats[m.Host].Is(ask.Who) {
		change, err = v.Matches.MakeDuel(ctx, ask.Action, m)
	} else {
		change, err = v.Matches.Revise(ctx, ask.Action, m, func(p match.Plan) match.Plan {
			if clock := present.ClockNamed(action); clock != 0 {
				p.Clock = clock
				return p
			}
			if fixed := g.FixedInDuels(); fixed >= 0 && p.Duel {
				p.Setup = slices.Clone(p.Setup)
				p.Setup[fixed] = g.Rules.Dimensions[fixed].Default
			}
			p.Duel = action == present.MakeDuel
			return p
		})
	}
	if errors.Is(err, match.ErrNotPlayer) {
		return Answer{}, sayNotYourInvitation.Refuse()
	}
	answer, failure := v.Boards.After(ctx, ask)(change, err)
	if err == nil {
		answer.Toast = text.Sentences(present.Terms(g, change.After), present.Clock(cmp.Or(change.After.Clock, v.TurnTimeout)))
	}
	return answer, failure
}
