package discord_test

import (
	"testing"

	"lolbot/adapters/internal/testkit/fake"
)

func TestWithClosedDMsAGameIsWhisperedInAnyChannel(t *testing.T) {
	s := start(t)
	s.bob.Room = fake.Room{}
	s.bob.Send("/join code:"+s.ann.Send("/lol invite size:10", fake.Invites).Code(), fake.Letters(0))
	s.Until("the board to be stored", func() bool { return s.KnowsBoards(s.Name(), s.bob.ID) })
	s.SetBlocked(s.bob.User, true)
	s.ann.Tap(s.ann.Sees(0, fake.Letters(0)), "1O", fake.Letters(1))
	s.Until("the refusal to be stored", func() bool { return s.Missed(s.Name(), s.bob.ID) == 1 })
	s.bob.Room = fake.Room{ID: 7}
	if m := s.bob.Send("/help", fake.Letters(1)); m.OnlyFor != s.bob.ID || m.Buttons != nil {
		t.Errorf("got %+v", m)
	}
	if s.Missed(s.Name(), s.bob.ID) != 0 {
		t.Error("it would be shown at every command")
	}
}
