package chat

import (
	"context"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
)

func (x *exchange) askAboutSeason(ctx context.Context) (result, error) {
	store, ok := x.config.Store.(seasonStore)
	if !ok {
		return nil, sayUnsupported.Refuse()
	}
	season, err := store.Season(ctx, x.Where.Community)
	yes := ownButton(labelNewSeason, &button.Top{Season: season}, actionYes)
	yes.Look = Danger
	return x.reply(Message{
		Text: sayEndSeason.With(text.Int(season)),
		Pads: []Pad{padOf(ownButton(labelBack, &button.Settings{}, actionShow), yes)},
	}), err
}

// endSeason takes the season from its button, so that a second press ends no second one.
func (x *exchange) endSeason(ctx context.Context, season int) (result, error) {
	store, ok := x.config.Store.(seasonStore)
	if !ok {
		return nil, errOldButton
	}
	if _, err := x.settingsForAdmin(ctx); err != nil {
		return nil, err
	}
	if present, err := store.Season(ctx, x.Where.Community); err != nil {
		return nil, err
	} else if season < 1 || season > present {
		return nil, errOldButton
	}
	err := store.EndSeason(ctx, x.Where.Community, season, x.config.Now())
	return x.reply(Message{Text: saySeasonEnded.With(text.Int(season))}), err
}
