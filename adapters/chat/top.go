package chat

import (
	"context"
	"slices"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	leaderboardSize = 10

	optionPeriod = "period"
	periodAll    = "all"
	periodMonth  = "month"

	actionShow      Action = "show"
	actionNewSeason Action = "season"
)

// A seasonStore ranks people by a part of their results, and keeps old leaderboards.
type seasonStore interface {
	Season(context.Context, match.CommunityID) (int, error)
	EndSeason(ctx context.Context, community match.CommunityID, season int, now time.Time) error
	PastStandings(ctx context.Context, community match.CommunityID, season int) ([]record.Standing, error)
	Ladder(ctx context.Context, community match.CommunityID, kind game.Kind, since time.Time) ([]record.Standing, error)
}

func topOptions(games offerings) []Option {
	return []Option{games.option(), {
		Name: optionPeriod, About: aboutPeriod, Type: ChoiceOption, Default: periodAll,
		Choices: []Choice{{Name: periodAll, Label: labelWholeSeason}, {Name: periodMonth, Label: string(labelMonth), Aliases: []string{"monthly"}}},
	}}
}

func (x *exchange) top(ctx context.Context, c call) (result, error) {
	args, err := readArguments("top", topOptions(x.games), c.words)
	if err != nil {
		return nil, err
	}
	return x.showTop(ctx, button.Top{Kind: game.Kind(args[optionGame]), Period: args[optionPeriod], Language: x.Language})
}

func (x *exchange) pressTop(ctx context.Context, which *button.Top, action Action) (result, error) {
	switch action {
	case actionShow:
		return x.showTop(ctx, *which)
	case actionYes:
		return x.endSeason(ctx, which.Season)
	}
	return nil, errOldButton
}

func (x *exchange) showTop(ctx context.Context, which button.Top) (result, error) {
	store, hasSeasons := x.config.Store.(seasonStore)
	season, err := 1, error(nil)
	if hasSeasons {
		season, err = store.Season(ctx, x.Where.Community)
	}
	var lines text.Text
	switch usual := which.Kind == "" && which.Period == periodAll && which.Season == 0; {
	case err != nil:
	case usual:
		if lines, err = x.usualTop(ctx); err == nil && lines == nil && season == 1 {
			err = sayNoLeaders.Refuse(text.Of(x.commands[0].Name))
		}
	case hasSeasons:
		lines, err = x.partialTop(ctx, store, which)
	default:
		err = sayUnsupported.Refuse()
	}
	if err != nil {
		return nil, err
	}
	m := Message{Text: text.Lines(x.topTitle(which, season), sayNobodyRanked.With())}
	if lines != nil {
		m.Text = text.Paragraphs(text.Lines(x.topTitle(which, season), lines), sayLeaderboardKey.With())
	}
	if !x.Traits.Alone {
		m.language = x.languages.shared(ctx, x.Where.Community, which.Language)
	}
	if hasSeasons && (x.PrivateChat != nil || season > 1) { // at a keyboard, the options are typed
		m.Pads = x.topPads(which, season)
	}
	return x.reply(m), nil
}

func (x *exchange) usualTop(ctx context.Context) (text.Text, error) {
	top, err := x.config.Store.Top(ctx, x.Where.Community, leaderboardSize)
	store, ok := x.config.Store.(ratingStore)
	if err != nil || !ok {
		return drawStandings(top, 0, record.Standing{}), err
	}
	rank, own, err := store.Rank(ctx, x.Where.Community, x.Who.ID)
	return drawStandings(top, rank, own), err
}

func (x *exchange) partialTop(ctx context.Context, store seasonStore, which button.Top) (_ text.Text, err error) {
	var all []record.Standing
	var since time.Time
	if year, month, _ := x.config.Now().UTC().Date(); which.Period == periodMonth {
		since = time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
	}
	if which.Season > 0 {
		all, err = store.PastStandings(ctx, x.Where.Community, which.Season)
	} else {
		all, err = store.Ladder(ctx, x.Where.Community, which.Kind, since)
	}
	var own record.Standing
	i := slices.IndexFunc(all, func(s record.Standing) bool { return s.Person.Is(x.Who) })
	if i >= 0 {
		own = all[i]
	}
	return drawStandings(all[:min(len(all), leaderboardSize)], i+1, own), err
}

// drawStandings adds the reader's own standing, if its rank is below the top. It is nil for an empty top.
func drawStandings(top []record.Standing, rank int, own record.Standing) text.Text {
	if len(top) == 0 {
		return nil
	}
	line := func(rank int, s record.Standing) text.Text {
		return sayStanding.With(text.Int(rank), text.NameOf(s.Person), rounded(s.Rating), score(text.Int(s.Wins), text.Int(s.Draws), text.Int(s.Losses)))
	}
	var lines []text.Text
	for i, s := range top {
		lines = append(lines, line(i+1, s))
	}
	if rank > len(top) {
		lines = append(lines, text.Of("⋯"), line(rank, own))
	}
	return text.Lines(lines...)
}

func (b *Bot) topTitle(which button.Top, season int) text.Text {
	parts := []text.Text{sayLeaderboard.With()}
	if which.Kind != "" {
		parts = append(parts, b.games.titleOf(which.Kind))
	}
	switch {
	case which.Period == periodMonth:
		parts = append(parts, labelMonth.With())
	case which.Season > 0:
		parts = append(parts, labelSeason.With(text.Int(which.Season)))
	case season > 1:
		parts = append(parts, labelSeason.With(text.Int(season)))
	}
	return text.Join(" · ", parts...)
}

// topPads has a switch for each game and for the month, and the ways to the seasons on either side.
func (b *Bot) topPads(which button.Top, season int) []Pad {
	to := func(label text.Text, target button.Top, on bool) Button {
		if on {
			label = labelChosen.With(label)
		}
		target.Language = which.Language
		return ownButton(label.String(), &target, actionShow)
	}
	var games, times []Button
	shown := which.Season
	if shown == 0 {
		shown = season
		for _, g := range b.games {
			target := button.Top{Kind: g.Rules.Kind, Period: which.Period}
			if target.Kind == which.Kind {
				target.Kind = ""
			}
			games = append(games, to(b.games.titleOf(g.Rules.Kind), target, target.Kind == ""))
		}
		target := button.Top{Kind: which.Kind, Period: periodMonth}
		if target.Period == which.Period {
			target.Period = periodAll
		}
		times = append(times, to(labelMonth.With(), target, target.Period == periodAll))
	}
	for _, other := range []int{shown - 1, shown + 1} {
		if other >= 1 && other <= season {
			times = append(times, to(labelSeason.With(text.Int(other)), button.Top{Period: periodAll, Season: other % season}, false))
		}
	}
	if games == nil {
		return []Pad{padOf(times...)}
	}
	return []Pad{padOf(games...), padOf(times...)}
}
