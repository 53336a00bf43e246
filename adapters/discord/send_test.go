package discord

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

func TestATokenIsGivenUpBeforeDiscordEndsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		x := &exchange{arrived: time.Now()}
		x.setToken(true, "discord:1:2")
		time.Sleep(13 * time.Minute)
		early, _ := x.token()
		time.Sleep(90 * time.Second)
		if late, _ := x.token(); !early || late {
			t.Errorf("usable after 13 minutes: %v; after 14.5: %v", early, late)
		}
	})
}

func TestOnlyWordsWithNoRoomInTheContentGoIntoAnEmbed(t *testing.T) {
	first, second := strings.Repeat("a", 1500), strings.Repeat("b", 1500)
	p := payloadOf(view.Reply{Message: view.Message{Text: append(text.Of(first), text.In(text.Bold, second)...)}}, card)
	if p.Content != first+"…" || len(p.Embeds) != 1 || p.Embeds[0].Description != "**"+second+"**" {
		t.Errorf("got %+v", p)
	}
}
