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
	// idleFor is how long without a game counts as having left, where nothing else says so.
	idleFor = 90 * 24 * time.Hour

	// puzzles stands in for a game, in the table of this month's daily puzzles.
	puzzles game.Kind = "puzzles"

	optionPeriod = "period"
	periodAll    = "all"
	periodMonth  = "month"

	actionShow view.Action = "show"
)

// A Store ranks people, and keeps old leaderboards.
type Store interface {
	Ranking(ctx context.Context, which record.Ranking, user match.UserID, n int) (record.Leaderboard, error)
	Season(context.Context, match.CommunityID) (int, error)
	EndSeason(ctx context.Context, community match.CommunityID, season int, now time.Time) error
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
	which := l.Games.Option()
	which.Choices = append(which.Choices, command.Choice{Name: string(puzzles), Label: labelPuzzles, Aliases: []string{"puzzle"}})
	return []command.Option{which, {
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
	if ask.Traits.Alone {
		return core.Show(view.Update(present.Done(sayNotInPrivate.With()))), nil
	}
	season, err := l.store.Season(ctx, ask.Where.Community)
	if err != nil {
		return core.Answer{}, err
	}
	board, err := l.read(ctx, ask, which)
	if err != nil {
		return core.Answer{}, err
	} else if len(board.Top) == 0 && season == 1 && which.Kind == "" && which.Period == periodAll {
		onward := []view.Button{core.FriendKey(), present.MenuKey()}
		if !ask.Traits.OneKeyboard {
			onward = slices.Insert(onward, 1, puzzlesKey(which))
		}
		empty := view.Message{Text: sayNoLeaders.With(), Pads: []view.Pad{view.PadOf(onward...)}}
		return core.Show(view.ToAsker(view.InPlace, empty)), nil
	}
	m := view.Message{Text: text.Lines(l.title(which, season), drawStandings(board, which))}
	m.Language = l.Languages.Shared(ctx, ask.Where.Community, which.Language)
	if !ask.Traits.OneKeyboard || season > 1 { // there, the options are typed
		m.Pads = l.pads(which, season)
	}
	return core.Show(view.Update(m)), nil
}

func (l leaderboards) read(ctx context.Context, ask core.Ask, which table) (record.Leaderboard, error) {
	ranking := record.Ranking{Community: ask.Where.Community, Kind: which.Kind, Season: which.Season, Puzzles: which.Kind == puzzles}
	switch {
	case ranking.Puzzles || which.Period == periodMonth:
		ranking.Month = l.Now()
	case ask.Traits.QuietExits && which.Season == 0:
		ranking.ActiveSince = l.Now().Add(-idleFor)
	}
	return l.store.Ranking(ctx, ranking, ask.Who.ID, size)
}
