package discord

import (
	"testing"
	"testing/synctest"
	"time"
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
