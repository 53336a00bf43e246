package discord_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game/record"
)

func (s stage) awaitServers(n int) {
	s.Until("the servers to be noted", func() bool {
		in, _ := s.Store().Communities(context.Background(), "discord")
		return len(in) == n
	})
}

func (s stage) expectNothingDue(t *testing.T, topics ...record.Topic) {
	t.Helper()
	if due, err := s.Store().Agenda(t.Context(), "discord", topics); len(due) > 0 || err != nil || slices.ContainsFunc(s.Shown(), fake.Says("Hello!")) {
		t.Errorf("%v is due, %v, after %+v", due, err, s.Shown())
	}
}

func TestAServerThatIsListedAtAConnectOrIsBackFromAnOutageGetsNoHello(t *testing.T) {
	s := newStage(t)
	s.SetBotIn(s.ann.Room, true)
	stop := s.Run(s.adapter(discord.Config{}).Run)
	s.AwaitReady()
	s.awaitServers(1)
	s.Outage()
	s.ann.NewLOL() // which comes behind the outage
	if err := stop(); err != nil {
		t.Fatal(err)
	}
	s.expectNothingDue(t, record.Greetings, record.Erasures)
}

func TestAServerWithNoSystemChannelGetsNoHello(t *testing.T) {
	s := start(t)
	s.SetBotIn(fake.Room{}, true)
	s.awaitServers(1)
	s.expectNothingDue(t, record.Greetings)
}

func TestARemovalWhileTheBotWasAwayIsFoundAtTheNextConnect(t *testing.T) {
	s := start(t)
	s.SetBotIn(fake.Room{}, true)
	s.awaitServers(1)
	s.ExpireSessions()
	s.SetBotIn(fake.Room{}, false)
	s.awaitServers(0)
}

func TestSettingsNameThePermissionsThatTheBotLacks(t *testing.T) {
	s := start(t)
	s.ann.Admin = true
	if panel := s.ann.Send("/settings", fake.Offers("nudges-off")); strings.Contains(panel.Text, "permissions") {
		t.Errorf("with all of them, got %s", panel.Text)
	}
	s.Withhold(discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles)
	s.ann.Send("/settings", fake.Says("permissions here: Embed Links, Attach Files."))
}
