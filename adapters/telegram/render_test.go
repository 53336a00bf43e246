package telegram

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/text"
)

func TestAToastIsCutInUTF16Units(t *testing.T) {
	for dice, want := range map[int]string{100: strings.Repeat("🎲", 100), 101: strings.Repeat("🎲", 99) + "…"} {
		if got := (style{}).toast(text.Of(strings.Repeat("🎲", dice))); got != want {
			t.Errorf("%d emoji became %q", dice, got)
		}
	}
}
