package discord_test

import (
	"net/http"
	"testing"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/testkit/fake"
)

func TestAPrivateThreadHasTournamentsOnlyWithTheBotInIt(t *testing.T) {
	s := start(t)
	s.ann.Room.Topic = 5
	s.SetPrivateThread(s.ann.Room, false)
	s.ann.Send("/tournament", fake.Says("Mention me here"))
	s.ann.Tap(s.ann.NewLOL(), "1O", fake.Letters(2))
	s.SetPrivateThread(s.ann.Room, true)
	s.ann.Send("/tournament", fake.Offers("join"))

	s.ann.Room.Topic = 6
	s.SetPrivateThread(s.ann.Room, true)
	passing, _ := fake.Answering(`GET .*/channels/`, 100, http.StatusBadGateway, "")
	s.Intercept(passing)
	s.ann.Send("/tournament", fake.Offers("join"))
}

func TestWhatIsSentUnaskedIsRefusedWhereTheBotMayNotPost(t *testing.T) {
	s := start(t)
	s.ann.Admin = true
	panel := s.ann.Send("/settings", fake.Offers("daily"))
	hours, lobby := s.ann.Tap(panel, "daily", fake.Offers("hour-9")), s.ann.Send("/tournament", fake.Offers("start"))
	s.Withhold(discordgo.PermissionSendMessages)
	s.ann.Tap(panel, "daily", fake.Says("may not post here"))
	s.ann.Tap(hours, "hour-9", fake.Says("may not post here"))
	s.ann.Send("/settings", fake.Says("not posted"))
	s.ann.Tap(lobby, "start", fake.Says("in which I may post"))
}
