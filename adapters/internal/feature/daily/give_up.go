package daily

import (
	"context"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

// onGivingUp is on the question whether to give a day's puzzle up.
type onGivingUp struct {
	Day   record.Day
	Owner button.Owner
}

func (b *onGivingUp) Layout() (string, []button.Field) {
	return "4g", []button.Field{button.Number(&b.Day), button.Word(&b.Owner)}
}

// isAtStake reports whether seeing a day's answer would cost the sender anything.
func (d daily) isAtStake(ctx context.Context, ask core.Ask, day record.Day) (bool, error) {
	p, err := d.progressOf(ctx, ask.Who.ID, day)
	return err == nil && !p.isOver() && day >= d.today()-1, err
}

// giveUp asks first, unless that has been typed: no thumb has slipped then.
func (d daily) giveUp(ctx context.Context, ask core.Ask, day record.Day) (core.Answer, error) {
	if atStake, err := d.isAtStake(ctx, ask, day); err != nil {
		return core.Answer{}, err
	} else if !atStake || ask.Traits.OneKeyboard {
		return d.reveal(ctx, ask, day)
	}
	return core.Show(view.ToAsker(view.Beside, view.Message{
		Text: sayGiveUp.With(text.NameOf(ask.Who)), Pads: core.Confirm(view.Key(labelAnswer, view.Yes)), Subject: button.Write(&onGivingUp{day, ask.Owner()}),
	})), nil
}

func (d daily) pressGivingUp(ctx context.Context, ask core.Ask, b onGivingUp, action view.Action) (core.Answer, error) {
	switch {
	case b.Owner != ask.Owner():
		return core.Answer{}, core.ErrNotYours
	case action == view.No:
		return core.Unchanged(), nil
	case action != view.Yes || !d.hasCome(b.Day):
		return core.Answer{}, core.ErrOldButton
	}
	revealed, err := d.reveal(ctx, ask, b.Day)
	if ask.Pressed != "" { // the rest may be for another chat
		revealed.Views = slices.Insert(revealed.Views, 0, view.Deletion(ask.Where.ID, ask.Pressed))
	}
	return revealed, err
}

func (d daily) reveal(ctx context.Context, ask core.Ask, day record.Day) (core.Answer, error) {
	atStake, err := d.isAtStake(ctx, ask, day)
	if atStake {
		err = d.store.NotePuzzleHelp(ctx, ask.Who.ID, day, record.GaveUp)
	}
	if err != nil {
		return core.Answer{}, err
	} else if ask.Traits.Pages && day == d.today() {
		return d.pose(ctx, ask)
	}
	return d.explain(ctx, ask, day, d.Puzzler.Answer(dateFor(ask, day))), d.Focus.On(ctx, ask, "")
}
