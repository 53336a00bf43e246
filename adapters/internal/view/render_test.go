package view

import (
	"testing"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
)

func TestWhereAViewGoes(t *testing.T) {
	var (
		server  = Traits{Whispers: true}
		whisper = Traits{Whispers: true, PrivateMessage: true}
		group   = Traits{}
		alone   = Traits{Whispers: true, Alone: true}
		inline  = Traits{EditsOnly: true}
	)
	const edit, post, private, nowhere = "edit", "post", "private", "nowhere"
	for _, c := range []struct {
		audience Audience
		placing  Placing
		want     [5]string // in the order above
	}{
		{Everyone, InPlace, [5]string{edit, edit, edit, edit, edit}},
		{Everyone, Beside, [5]string{post, post, post, post, nowhere}},
		{Asker, Instead, [5]string{private, edit, post, edit, nowhere}},
		{Asker, Passing, [5]string{private, private, post, private, nowhere}},
		{AskerOnly, InPlace, [5]string{private, edit, nowhere, edit, nowhere}},
		{AskerOnly, Beside, [5]string{private, private, nowhere, post, nowhere}},
	} {
		var got [5]string
		for i, traits := range []Traits{server, whisper, group, alone, inline} {
			switch r, ok := (View{Audience: c.audience, Placing: c.placing}).On(Stage{Traits: traits, Pressed: "1"}); {
			case !ok:
				got[i] = nowhere
			case r.Over != "":
				got[i] = edit
			case r.Private:
				got[i] = private
			default:
				got[i] = post
			}
		}
		if got != c.want {
			t.Errorf("audience %d, placing %d: got %v, want %v", c.audience, c.placing, got, c.want)
		}
	}
}

func TestOneViewIsShownInEachReadersLanguage(t *testing.T) {
	german, russian := locale.Find("de"), locale.Find("ru")
	stage := Stage{Traits: Traits{Whispers: true}, Own: russian, Shared: func() *locale.Language { return german }}
	m := Message{Pads: []Pad{PadOf(Key("Resign", "resign"), Button{Label: text.Of("Resign")})}}
	for want, v := range map[*locale.Language]View{german: Post(m), russian: ToAsker(Beside, m)} {
		r, _ := v.On(stage)
		if got := r.Pads[0].Rows[0].Buttons; got[0].Label.String() != want.Plain("Resign") || got[1].Label.String() != "Resign" {
			t.Errorf("in %s, a phrase and a name gave %v", want.Tag, got)
		}
	}
}
