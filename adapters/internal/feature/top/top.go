// Package top is /top: a community's leaderboards, and its seasons.
package top

import (
	"context"
	"slices"
	"time"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	size = 10

	optionPeriod = "period"
	periodAll    = "all"
	periodMonth  = "month"

	actionShow view.Action = "show"
)

// A Store ranks people, and keeps old leaderboards.
type Store interface {
	Top(ctx context.Context, community match.CommunityID, n int) ([]record.Standing, error)
	Rank(context.Context, match.CommunityID, match.UserID) (int, record.Standing, error)
	Ladder(ctx context.Context, community match.CommunityID, kind game.Kind, since time.Time) ([]record.Standing, error)
	Season(context.Context, match.CommunityID) (int, error)
	EndSeason(ctx context.Context, community match.CommunityID, season int, now time.Time) error
	PastStandings(ctx context.Context, community match.CommunityID, season int) ([]record.Standing, error)
}

type leaderboards struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	l := leaderboards{kit, store}
	return core.Feature{
		Commands: []core.Command{{Name: "top", About: aboutTop, Options: l.options(), Label: labelTop, Communal: true, Anonymous: true, Run: l.command}},
		Buttons:  []core.Format{core.On(l.press)},
		Sections: []core.Section{{Panel: core.SettingsPanel, Draw: offerNewSeason, Press: l.askAboutSeason}},
	}
}

// A table is one leaderboard: of one game or all, of a period, or of a season that has ended.
type table struct {
	Kind     game.Kind
	Period   string
	Season   int
	Language match.Language // of whoever asked for it first
}

func (t *table) Layout() (string, []button.Field) {
	return "2b", []button.Field{button.Word(&t.Kind), button.Word(&t.Period), button.Number(&t.Season), button.Word(&t.Language)}
}

func (l leaderboards) options() []command.Option {
	return []command.Option{l.Games.Option(), {
		Name: optionPeriod, About: aboutPeriod, Type: command.ChoiceOption, Default: periodAll,
		Choices: []command.Choice{{Name: periodAll, Label: labelWholeSeason}, {Name: periodMonth, Label: labelMonth, Aliases: []string{"monthly"}}},
	}}
}

func (l leaderboards) command(ctx context.Context, ask core.Ask) (core.Answer, error) {
	args, err := command.Read("top", l.options(), ask.Words)
	if err != nil {
		return core.Answer{}, err
	}
	return l.show(ctx, ask, table{Kind: game.Kind(args[present.GameOption]), Period: args[optionPeriod], Language: ask.Language})
}

func (l leaderboards) press(ctx context.Context, ask core.Ask, which table, action view.Action) (core.Answer, error) {
	switch action {
	case actionShow:
		return l.show(ctx, ask, which)
	case view.Yes:
		return l.endSeason(ctx, ask, which.Season)
	}
	return core.Answer{}, core.ErrOldButton
}

func (l leaderboards) show(ctx context.Context, ask core.Ask, which table) (core.Answer, error) {
	season, err := l.store.Season(ctx, ask.Where.Community)
	var lines text.Text
	switch usual := which.Kind == "" && which.Period == periodAll && which.Season == 0; {
	case err != nil:
	case usual:
		if lines, err = l.usual(ctx, ask); err == nil && lines == nil && season == 1 {
			err = sayNoLeaders.Refuse(text.Of(string(l.Games[0].Rules.Kind)))
		}
	default:
		lines, err = l.partial(ctx, ask, which)
	}
	if err != nil {
		return core.Answer{}, err
	}
	m := view.Message{Text: text.Lines(l.title(which, season), sayNobodyRanked.With())}
	if lines != nil {
		m.Text = text.Paragraphs(text.Lines(l.title(which, season), lines), sayLeaderboardKey.With())
	}
	if !ask.Traits.Alone {
		m.Language = l.Languages.Shared(ctx, ask.Where.Community, which.Language)
	}
	if !ask.Traits.OneKeyboard || season > 1 { // there, the options are typed
		m.Pads = l.pads(which, season)
	}
	return core.Show(view.Update(m)), nil
}

func (l leaderboards) usual(ctx context.Context, ask core.Ask) (text.Text, error) {
	top, err := l.store.Top(ctx, ask.Where.Community, size)
	if err != nil {
		return nil, err
	}
	rank, own, err := l.store.Rank(ctx, ask.Where.Community, ask.Who.ID)
	return drawStandings(top, rank, own), err
}

func (l leaderboards) partial(ctx context.Context, ask core.Ask, which table) (_ text.Text, err error) {
	var all []record.Standing
	var since time.Time
	if year, month, _ := l.Now().UTC().Date(); which.Period == periodMonth {
		since = time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
	}
	if which.Season > 0 {
		all, err = l.store.PastStandings(ctx, ask.Where.Community, which.Season)
	} else {
		all, err = l.store.Ladder(ctx, ask.Where.Community, which.Kind, since)
	}
	var own record.Standing
	i := slices.IndexFunc(all, func(s record.Standing) bool { return s.Person.Is(ask.Who) })
	if i >= 0 {
		own = all[i]
	}
	return drawStandings(all[:min(len(all), size)], i+1, own), err
}
