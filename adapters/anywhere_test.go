package adapters_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
)

func inPrivate(p fake.Player) fake.Player {
	p.Room = fake.Room{}
	return p
}

// board accepts a LOL board with n letters that can be played on.
func board(n int) func(fake.Message) bool {
	return func(m fake.Message) bool { return fake.Letters(n)(m) && m.Offers("resign") }
}

// startShared starts a game in the room, with Ann to move.
func (s stage) startShared() fake.Message {
	return s.bob.Tap(s.ann.Send("/lol new size:10", fake.Offers("join"), s.bob.User), "join", board(0))
}

func TestACodeSeatsOneGuestFromAnotherChat(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		ann, bob, cat := inPrivate(s.ann), inPrivate(s.bob), fake.Seat(s.Platform, 3, 0)
		sees := func(p fake.Player, want func(fake.Message) bool) fake.Message {
			return p.Sees(0, func(m fake.Message) bool { return m.IsIn(p.User) && want(m) })
		}
		join := "/join code:" + ann.Send("/lol invite size:10", fake.Invites).Code()
		s.Say(bob.User, bob.Room, join)
		sees(bob, board(0))
		sees(ann, fake.Says("accepted"))
		cat.Send(join, fake.Says("wrong, used or expired"))
		s.Press(ann.User, sees(ann, board(0)), "1O")
		s.Press(bob.User, sees(bob, board(1)), "2O")
		if m := sees(ann, board(2)); m.Board() != "OOxxxxxxxx" {
			t.Errorf("the board is %s", m.Board())
		}
	})
}

func TestPrivateGivesAPlayerTheirOwnBoardAndKeepsTheSharedOneCurrent(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		ann := inPrivate(s.ann)
		ann.Send("/help", fake.Offers("lol"))
		shared := s.startShared()
		s.ann.Tap(shared, "open", fake.Says("on its way"))
		own := ann.Sees(0, board(0))
		ann.Tap(own, "1O", board(1))
		s.bob.Tap(s.bob.Sees(0, board(1)), "2O", board(2))
		if next := ann.Sees(0, board(2)); next.ID != own.ID || !own.IsIn(ann.User) || s.Current(shared).Letters() != 2 {
			t.Errorf("the boards are %+v and %+v", next, s.Current(shared))
		}
	})
}

func TestAClosedPrivateChatIsNotRetriedAndItsGameIsShownAtTheNextCommand(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		bob := inPrivate(s.bob)
		code := s.ann.Send("/lol invite size:10", fake.Invites).Code()
		bob.Send("/join code:"+code, board(0))
		s.ann.Sees(0, fake.Says("accepted"))
		s.Until("the board to be stored", func() bool { return s.KnowsBoards(s.Name(), bob.ID) })
		s.SetBlocked(bob.User, true)
		m := s.ann.Tap(s.ann.Sees(0, board(0)), "1O", board(1))
		s.Until("the refusal to be stored", func() bool { return s.Missed(s.Name(), bob.ID) == 1 })

		// Another pair's board arrives only through the courier, which would have tried Bob's too.
		refusals := s.Refusals()
		s.ann.Tap(s.ann.Tap(m, "resign", fake.Offers("rematch")), "rematch", fake.Says("wants a rematch"))
		cat, dan := fake.Seat(s.Platform, 3, 3), fake.Seat(s.Platform, 4, 4)
		dan.Send("/join code:"+cat.Send("/lol invite size:10", fake.Invites).Code(), board(0))
		cat.Sees(0, fake.Says("accepted"))
		if refusals != 1 || s.Refusals() != 1 {
			t.Errorf("%d calls were refused at first, and %d in all", refusals, s.Refusals())
		}

		s.SetBlocked(bob.User, false)
		if shown := bob.Send("/stats", fake.Letters(1)); !strings.Contains(shown.Text, "wants a rematch") {
			t.Errorf("got %s", shown.Text)
		}
	})
}
