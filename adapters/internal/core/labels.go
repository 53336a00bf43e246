package core

import (
	"context"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/typed"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// lastShown has the buttons of the last answer in each private chat, so that a
// label can be typed in place of a press. Once they are forgotten, that gets the menu.
type lastShown struct {
	in *lru.Cache[match.PlaceID, view.Message]
}

func newLastShown() lastShown {
	const recentChats = 1024
	in, _ := lru.New[match.PlaceID, view.Message](recentChats) // fails only on a size below 1
	return lastShown{in}
}

func (l lastShown) note(ask Ask, replies []view.Reply) {
	for _, r := range slices.Backward(replies) { // the answer comes first
		if ask.Traits.Alone && !ask.Traits.Pages && r.Place == ask.Where.ID && r.Pads != nil {
			l.in.Add(r.Place, view.Message{Pads: r.Pads, Subject: r.Subject})
		}
	}
}

// find returns the data of the button whose label the sender has typed.
func (l lastShown) find(ask Ask) (data string, ok bool) {
	m, _ := l.in.Get(ask.Where.ID)
	wanted := typed.Bare(typed.WithoutSymbol(ask.Text))
	for _, b := range m.Buttons() {
		if b.Acts() && b.Action != view.Fill && wanted != "" && wanted == typed.Bare(typed.WithoutSymbol(b.Label.String())) {
			return m.Data(b), true
		}
	}
	return "", false
}

func (r reader) pressByLabel(data string) Handler {
	return func(ctx context.Context, ask Ask) (Answer, error) {
		answer, err := r.pressing(data)(ctx, ask)
		if answer.Views == nil && answer.Notice == nil { // only a press gets a toast
			answer.Notice = answer.Toast
		}
		return answer, err
	}
}
