package telegram_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/ai/lolai"
	"lolbot/game/record"
)

func TestEveryWordOfAnExitOrAReturnIsHeard(t *testing.T) {
	s := start(t)
	s.bob.NewLOL()
	const bob = `{"id":9002,"first_name":"Bob"}`
	for i, announce := range []func(){
		func() { s.fromAnn(1, `"left_chat_member":`+bob) },
		func() { s.fromAnn(2, `"new_chat_members":[{"id":9003},`+bob+`]`) },
		func() { s.Announce(s.bob.User, s.bob.Room, fake.Member, fake.Left) },
		func() { s.Announce(s.bob.User, s.bob.Room, fake.Left, fake.Restricted) },
	} {
		announce()
		s.Until("Bob to come or go", func() bool {
			gone, err := s.Store().Gone(t.Context(), "telegram:-1", "telegram:9002")
			return err == nil && gone == (i%2 == 0)
		})
	}
}

func TestOnlyAMemberEntersATournamentByItsLink(t *testing.T) {
	s := start(t)
	lobby := s.ann.Send("/tournament", fake.Offers("join"))
	link := s.ann.Tap(lobby, "join", func(m fake.Message) bool { return m.Links != nil }).Links[0]
	s.ann.Sees(0, fake.Says("Not in yet"))
	for _, c := range []struct {
		status fake.Status
		told   string
	}{{fake.Left, "for the members"}, {fake.Stranger, "for the members"}, {fake.Restricted, "You are in"}} {
		s.SetStatus(s.bob.User, c.status)
		mark := s.bob.Mark()
		s.Follow(s.bob.User, link)
		s.Await(mark, fake.Says(c.told))
	}
}

func TestANewRightOrANewIDIsNoArrival(t *testing.T) {
	s := start(t)
	s.Announce(fake.TheBot, s.ann.Room, fake.Restricted, fake.Member)
	s.SetBotIn(fake.Room{ID: 1002}, true)
	s.awaitConfirmed()
	s.Migrate(fake.Room{ID: 2}, fake.Room{ID: 1002}, true)
	s.awaitConfirmed()
	if due, err := s.Store().Agenda(t.Context(), "telegram", []record.Topic{record.Greetings}); len(due) > 0 || err != nil {
		t.Errorf("%v is due, %v", due, err)
	}
}

func TestSettingsNameTheRightsThatTheBotLacks(t *testing.T) {
	s := start(t)
	s.ann.Admin = true
	if panel := s.ann.Send("/settings", fake.Offers("nudges-off")); strings.Contains(panel.Text, "permissions") {
		t.Errorf("with all of them, got %s", panel.Text)
	}
	s.SetStatus(fake.TheBot, fake.Restricted)
	s.ann.Send("/settings", fake.Says("permissions here: Send Photos."))
}

func TestShareInPrivateOpensTheChatPicker(t *testing.T) {
	s := start(t)
	s.ann.Room = fake.Room{}
	s.ann.Send("/puzzle", fake.Offers("share"))
	solved := s.ann.Send(lolai.Hint(lolai.Puzzle(time.Now())).Move.String(), fake.Offers("finish"))
	picker, err := url.Parse(s.ann.Tap(solved, "share", func(m fake.Message) bool { return m.Links != nil }).Links[0])
	if err != nil || picker.Path != "/share/url" || !strings.Contains(picker.RawQuery, "solved%20the%20puzzle") {
		t.Fatalf("got %v, %v", picker, err)
	}
	mark := s.bob.Mark()
	s.Follow(s.bob.User, picker.Query().Get("url"))
	s.Await(mark, fake.Offers("hint"))
}
