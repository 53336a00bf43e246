package telegram

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/picture"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

func TestAToastIsCutInUTF16Units(t *testing.T) {
	for dice, want := range map[int]string{100: strings.Repeat("🎲", 100), 101: strings.Repeat("🎲", 99) + "…"} {
		if got := (style{}).toast(text.Of(strings.Repeat("🎲", dice))); got != want {
			t.Errorf("%d emoji became %q", dice, got)
		}
	}
}

func TestWordsTooLongForACaptionFollowTheirPicture(t *testing.T) {
	for length, parts := range map[int]int{1024: 1, 1025: 2} {
		long := view.Message{Text: text.Of(strings.Repeat("a", length)), Image: view.Image{Picture: picture.Board{}}}
		sent := new(Adapter).apart([]view.Reply{{Message: long, Place: "telegram:7"}})
		if words := sent[len(sent)-1]; len(sent) != parts || sent[0].Image.Picture == nil || len(words.Text.String()) != length || (words.Image.Picture == nil) != (parts == 2) {
			t.Errorf("%d letters became %+v", length, sent)
		}
	}
}
