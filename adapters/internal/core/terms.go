package core

import (
	"slices"
	"time"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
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

// ClockOption chooses how long each move may take.
var ClockOption = command.Option{Name: "clock", About: aboutClock, Type: command.ChoiceOption, Optional: true, Choices: []command.Choice{
	{Name: "2m"}, {Name: "10m"}, {Name: "1d", Aliases: []string{"24h"}}, {Name: "3d"},
}}

// ClockIn returns the clock that [ClockOption] has read, or 0.
func ClockIn(args command.Arguments) time.Duration {
	const day = 24 * time.Hour
	return map[string]time.Duration{"2m": 2 * time.Minute, "10m": 10 * time.Minute, "1d": day, "3d": 3 * day}[args[ClockOption.Name]]
}

var termOptions = []command.Option{
	{Name: optionFormat, About: aboutFormat, Type: command.ChoiceOption, Optional: true, Choices: []command.Choice{
		{Name: formatSingle, About: aboutSingle}, {Name: formatDuel, About: aboutDuel},
	}},
	ClockOption,
}

func challengeOptions(g *present.Game) []command.Option {
	return slices.DeleteFunc(slices.Clone(g.Options), func(o command.Option) bool { return o.Name == present.ModeOption })
}

// readTerms returns the card and the terms that words describe. Unless they name
// a format, it is a duel if duels are preferred and nothing that a duel fixes is given.
func readTerms(g *present.Game, options []command.Option, words []string, preferDuel bool) (card, terms, error) {
	args, err := command.ReadGiven(string(g.Rules.Kind), slices.Concat(options, termOptions), words)
	if err != nil {
		return card{}, terms{}, err
	}
	fixed := slices.IndexFunc(g.Guide.Dimensions, func(d present.Dimension) bool { return d.FixedInDuels })
	named := fixed >= 0 && args[g.Rules.Dimensions[fixed].Name] != ""
	if named && args[optionFormat] == formatDuel {
		return card{}, terms{}, sayFixedInDuels.Refuse(text.Of(g.Rules.Dimensions[fixed].Name))
	}
	t := terms{duel: args[optionFormat] == formatDuel || args[optionFormat] == "" && preferDuel && !named, clock: ClockIn(args)}
	return cardOf(g, args.WithDefaults(options)), t, nil
}
