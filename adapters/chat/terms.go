package chat

import (
	"slices"
	"time"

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
	optionClock  = "clock"
	formatSingle = "single"
	formatDuel   = "duel"

	day = 24 * time.Hour
)

var clocks = map[string]time.Duration{"2m": 2 * time.Minute, "10m": 10 * time.Minute, "1d": day, "3d": 3 * day}

var termOptions = []Option{
	{Name: optionFormat, About: aboutFormat, Type: ChoiceOption, Optional: true, Choices: []Choice{
		{Name: formatSingle, About: aboutSingle}, {Name: formatDuel, About: aboutDuel},
	}},
	clockOption,
}

var clockOption = Option{Name: optionClock, About: aboutClock, Type: ChoiceOption, Optional: true, Choices: []Choice{
	{Name: "2m"}, {Name: "10m"}, {Name: "1d", Aliases: []string{"24h"}}, {Name: "3d"},
}}

// readTerms returns the card and the terms that words describe. Unless they name
// a format, it is a duel if duels are preferred and nothing that a duel fixes is given.
func (g *offering) readTerms(options []Option, words []string, preferDuel bool) (card, terms, error) {
	args, err := readGiven(string(g.Rules.Kind), slices.Concat(options, termOptions), words)
	if err != nil {
		return card{}, terms{}, err
	}
	fixed := slices.IndexFunc(g.guide.Dimensions, func(d Dimension) bool { return d.FixedInDuels })
	named := fixed >= 0 && args[g.Rules.Dimensions[fixed].Name] != ""
	if named && args[optionFormat] == formatDuel {
		return card{}, terms{}, sayFixedInDuels.Refuse(text.Of(g.Rules.Dimensions[fixed].Name))
	}
	duel := args[optionFormat] == formatDuel || args[optionFormat] == "" && preferDuel && !named
	t := terms{duel: duel, clock: clocks[args[optionClock]]}
	return g.cardOf(args.withDefaults(options)), t, nil
}

// sayDuration rounds down to one unit.
func sayDuration(d time.Duration) text.Text {
	switch {
	case d >= 2*day:
		return sayDays.With(text.Int(int(d / day)))
	case d >= 2*time.Hour:
		return sayHours.With(text.Int(int(d / time.Hour)))
	case d >= 2*time.Minute:
		return sayMinutes.With(text.Int(int(d / time.Minute)))
	}
	return saySeconds.With(text.Int(int(max(d, 0) / time.Second)))
}
