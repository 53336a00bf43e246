package top

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

const actionNewSeason view.Action = "season"

func offerNewSeason(context.Context, core.Ask) (view.Message, error) {
	return view.Message{Pads: []view.Pad{view.PadOf(view.Key(labelNewSeason, actionNewSeason))}}, nil
}

func (l leaderboards) askAboutSeason(ctx context.Context, ask core.Ask, panel button.Prefix, action view.Action) (view.Message, error) {
	if action != actionNewSeason {
		return view.Message{}, core.ErrOldButton
	}
	season, err := l.store.Season(ctx, ask.Where.Community)
	back, yes := view.OwnKey(labelBack.With(), panel, core.ShowPanel), view.OwnKey(labelNewSeason.With(), button.Write(&table{Season: season}), view.Yes)
	return view.Message{Text: sayEndSeason.With(text.Int(season)), Pads: []view.Pad{view.PadOf(back, yes.In(view.Danger))}}, err
}

// endSeason takes the season from its button, so that a second press ends no second one.
func (l leaderboards) endSeason(ctx context.Context, ask core.Ask, season int) (core.Answer, error) {
	if err := ask.CheckMayConfigure(ctx); err != nil {
		return core.Answer{}, err
	}
	if present, err := l.store.Season(ctx, ask.Where.Community); err != nil {
		return core.Answer{}, err
	} else if season < 1 || season > present {
		return core.Answer{}, core.ErrOldButton
	}
	err := l.store.EndSeason(ctx, ask.Where.Community, season, l.Now())
	return core.Show(view.Update(present.Done(saySeasonEnded.With(text.Int(season))))), err
}
