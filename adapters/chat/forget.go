package chat

import (
	"context"

	"lolbot/adapters/internal/text"
)

func (x *exchange) forget(context.Context, call) error {
	x.whisper(Message{
		Text:    sayForget.With(text.NameOf(x.Who)),
		Pads:    []Pad{padOf(Button{labelKeepData, actionNo, Usual}, Button{labelErase, actionYes, Danger})},
		subject: formatForget.subject(ownerTag(x.Who)),
	})
	return nil
}

func (x *exchange) pressForget(ctx context.Context, p press) error {
	if p.fields[0] != ownerTag(x.Who) {
		return sayNotYourQuestion.Refuse()
	}
	if p.action == actionNo {
		x.answer(Message{Text: sayKept.With()})
		return nil
	} else if p.action != actionYes {
		return sayOldButton.Refuse()
	}
	ended, err := x.matches.Forget(ctx, x.Who)
	if err != nil {
		return err
	}
	x.answer(Message{Text: sayForgotten.With()})
	for _, m := range ended {
		x.add(x.refresh(m)...)
	}
	return nil
}
