package presence

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
)

const actionErase view.Action = "erase"

// onErasure is on the question whether to erase a community's data.
type onErasure struct{}

func (*onErasure) Layout() (string, []button.Field) { return "4e", nil }

func offerErasure(_ context.Context, ask core.Ask) (view.Message, error) {
	if ask.Traits.OnlyPlace {
		return view.Message{}, nil
	}
	return view.Message{Pads: []view.Pad{view.PadOf(view.Key(labelEraseChat, actionErase))}}, nil
}

func askAboutErasure(_ context.Context, _ core.Ask, panel button.Prefix, action view.Action) (view.Message, error) {
	if action != actionErase {
		return view.Message{}, core.ErrOldButton
	}
	back, yes := view.OwnKey(labelBack.With(), panel, core.ShowPanel), view.OwnKey(labelErase.With(), button.Write(&onErasure{}), view.Yes)
	return view.Message{Text: sayErase.With(), Pads: []view.Pad{view.PadOf(back, yes.In(view.Danger))}}, nil
}

func (d doorkeeper) pressErase(ctx context.Context, ask core.Ask, _ onErasure, action view.Action) (core.Answer, error) {
	if action != view.Yes {
		return core.Answer{}, core.ErrOldButton
	} else if err := ask.CheckMayConfigure(ctx); err != nil {
		return core.Answer{}, err
	} else if err := d.store.EraseCommunity(ctx, ask.Where.Community, d.Now()); err != nil {
		return core.Answer{}, err
	}
	d.Languages.NoteSet(ask.Where.Community, "")
	return core.Show(view.Update(present.Done(sayErased.With()))), nil
}
