package chat

import (
	"context"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
)

func (x *exchange) forget(context.Context, call) (result, error) {
	return x.whisper(Message{
		Text:    sayForget.With(text.NameOf(x.Who)),
		Pads:    []Pad{padOf(Button{labelKeepData, actionNo, Usual}, Button{labelErase, actionYes, Danger})},
		subject: button.Write(&button.Forget{Owner: button.OwnerOf(x.Who)}),
	}), nil
}

func (x *exchange) pressForget(ctx context.Context, b *button.Forget, action Action) (result, error) {
	if b.Owner != button.OwnerOf(x.Who) {
		return nil, sayNotYourQuestion.Refuse()
	}
	if action == actionNo {
		return x.reply(Message{Text: sayKept.With()}), nil
	} else if action != actionYes {
		return nil, errOldButton
	}
	ended, err := x.matches.Forget(ctx, x.Who)
	if err != nil {
		return nil, err
	}
	x.people.forget(x.Who.ID, x.games)
	done := x.reply(Message{Text: sayForgotten.With()})
	for _, m := range ended {
		for _, b := range m.Boards() {
			if b.Place.Platform() == x.Where.Platform() { // the others are left to their upkeep
				done.Replies = append(done.Replies, x.keeper.refresh(ctx, m, b.Place.ID)...)
			}
		}
	}
	return done, nil
}
