package discord_test

import (
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
)

// own accepts a message in the channel that only its player sees, and that want accepts.
func own(want func(fake.Message) bool) func(fake.Message) bool {
	return func(m fake.Message) bool { return m.OnlyFor != 0 && want(m) }
}

func TestWithClosedDMsTheDailyCodeIsPlayedInTheChannel(t *testing.T) {
	s := start(t)
	s.SetBlocked(s.ann.User, true)
	m := s.ann.Tap(s.ann.Send("/puzzle game:mastermind", fake.Offers("play")), "play", own(fake.Offers("submit")))
	if !strings.Contains(m.Text, "Privacy Settings") {
		t.Errorf("there is no advice in %s", m.Text)
	}
	for _, action := range []string{"+0", "+0", "+1", "+1"} {
		m = s.ann.Tap(m, action, own(fake.Offers("submit")))
	}
	pressed := s.ann.Tap(m, "submit", own(fake.Says("Guesses left: 9")))
	filled := s.fill(s.ann, pressed, "2233", own(fake.Says("2233")))
	if filled.ID != m.ID {
		t.Errorf("a second board: %+v", filled)
	}
	s.Until("the board to be stored", func() bool { return s.KnowsBoards(s.Name(), s.ann.ID) })
	typed := s.ann.Send("/mastermind guess code:4455", own(fake.Says("4455")))
	s.ann.AwaitDeleted(m)
	end := s.ann.Tap(typed, "resign", own(fake.Says("The secret was")))
	if shared := s.ann.Tap(end, "share", fake.Says("Daily code")); shared.OnlyFor != 0 {
		t.Errorf("it was shared with nobody: %+v", shared)
	}
	if s.shownInPublic("Guesses left") || slices.ContainsFunc(s.Shown(), fake.Says("on its way")) || s.Refusals() != 1 {
		t.Errorf("after %d refusals: %+v", s.Refusals(), s.Shown())
	}
}

func TestAStandInFollowsItsGameAndCanBeRefreshed(t *testing.T) {
	s := newStage(t)
	stop := s.Run(s.adapter(discord.Config{}).Run)
	s.AwaitReady()
	s.SetBlocked(s.ann.User, true)
	shared := s.bob.Tap(s.ann.Send("/lol new size:10", fake.Offers("join"), s.bob.User), "join", fake.Letters(0))
	m := s.ann.Tap(s.ann.Tap(shared, "open", own(fake.Letters(0))), "1O", own(fake.Letters(1)))
	s.bob.Tap(s.bob.Sees(0, fake.Letters(1)), "2O", fake.Letters(2))
	m = s.ann.Sees(0, func(next fake.Message) bool { return next.ID == m.ID && next.Letters() == 2 })
	m = s.ann.Tap(m, "3O", own(fake.Letters(3)))
	shared = s.bob.Sees(0, fake.Letters(3))

	if err := stop(); err != nil { // which loses the token, as 15 minutes do
		t.Fatal(err)
	}
	s.Disconnect()
	s.Run(s.adapter(discord.Config{}).Run)
	s.AwaitReady()
	s.bob.Tap(shared, "4O", fake.Letters(4))
	s.Until("the refusal to be stored", func() bool { return s.Missed(s.Name(), s.ann.ID) == 1 })
	if refresh, _ := m.Button("board"); refresh.Label != "Refresh" || s.ann.Tap(m, "board", own(fake.Letters(4))).ID != m.ID {
		t.Errorf("got %+v", s.Current(m))
	}
}

func TestEveryGamesStandInFits(t *testing.T) {
	s := start(t, bottest.WithWeb)
	s.SetBlocked(s.ann.User, true)
	for _, command := range []string{"/lol new size:10", "/lol new size:20", "/lol new size:100", "/tictactoe new mode:hard", "/mastermind new colors:8 pegs:5"} {
		m := s.ann.Send(command, fake.Offers("resign"))
		if m.Offers("more") {
			m = s.ann.Tap(m, "more", fake.Offers("open"))
		}
		m = s.ann.Tap(m, "open", own(fake.Offers("resign")))
		s.ann.Tap(m, "resign", own(fake.Offers("rematch")))
	}
	m := s.bob.Tap(s.ann.Send("/lol new size:20", fake.Offers("join"), s.bob.User), "join", fake.Letters(0))
	s.ann.Tap(s.ann.Tap(m, "more", fake.Offers("open")), "open", own(func(m fake.Message) bool { return m.Offers("board") && m.Offers("+20") }))
}

func TestWithClosedDMsAMissedGameGoesOnInAnyChannel(t *testing.T) {
	s := start(t)
	s.bob.Room = fake.Room{}
	s.bob.Send("/join code:"+s.ann.Send("/lol invite size:10", fake.Invites).Code(), fake.Letters(0))
	s.Until("the board to be stored", func() bool { return s.KnowsBoards(s.Name(), s.bob.ID) })
	s.SetBlocked(s.bob.User, true)
	s.ann.Tap(s.ann.Sees(0, fake.Letters(0)), "1O", fake.Letters(1))
	s.Until("the refusal to be stored", func() bool { return s.Missed(s.Name(), s.bob.ID) == 1 })
	s.bob.Room = fake.Room{ID: 7}
	m := s.bob.Send("/help", own(fake.Letters(1)))
	s.Until("it to be missed no more", func() bool { return s.Missed(s.Name(), s.bob.ID) == 0 })
	s.bob.Send("/puzzle", fake.Offers("share"))
	s.bob.Send("/lol move square:8 letter:L", own(func(m fake.Message) bool { return m.Buttons == nil })) // is for the puzzle
	s.bob.Tap(m, "2O", own(fake.Letters(2)))
	s.ann.Tap(s.ann.Sees(0, fake.Letters(2)), "3O", fake.Letters(3))
	s.bob.Send("/lol move square:4 letter:O", own(fake.Letters(4))) // is for the game again
}
