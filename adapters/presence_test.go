package adapters_test

import (
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game/match"
)

func TestTheBotSaysHelloWhenItIsAdded(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		s.SetBotIn(s.ann.Room, true)
		hello := s.ann.Sees(0, fake.Says("Hello!"))
		if hello.Pings != nil || !hello.Offers("settings") {
			t.Errorf("got %+v", hello)
		}
		s.bob.Tap(hello, "help", fake.Offers("mastermind"))
	})
}

func TestAGameGoesOnInPrivateChatsWhenTheBotIsRemoved(t *testing.T) {
	onEach(t, func(_ *testing.T, s stage) {
		ann, bob := s.ann, s.bob
		ann.Room, bob.Room = fake.Room{}, fake.Room{}
		ann.Send("/help", fake.Offers("lol"))
		bob.Send("/help", fake.Offers("lol"))
		s.ann.Tap(startFriends(s.ann, s.bob), "1O", fake.Letters(1))
		mark := s.ann.Mark()
		s.SetBotIn(s.ann.Room, false)
		inPrivate := func(u fake.User, letters int) fake.Message {
			return s.Await(mark, func(m fake.Message) bool { return m.InChatOf(u) && fake.Letters(letters)(m) })
		}
		s.Press(bob.User, inPrivate(bob.User, 1), "9O")
		inPrivate(ann.User, 2)
	})
}

func TestThePlatformIsAskedBeforeACommunityIsErased(t *testing.T) {
	for name, there := range map[string]bool{"gone": false, "there": true} {
		t.Run(name, func(t *testing.T) {
			onEachStage(t, func(t *testing.T, s stage) {
				ctx, store := t.Context(), s.Store()
				club := map[string]match.CommunityID{"discord": "discord:1", "telegram": "telegram:-1"}[s.Name()]
				s.SetBotIn(fake.Room{}, there)
				if err := store.ReserveHosting(ctx, club, true); err != nil {
					t.Fatal(err)
				}
				s.connect()
				s.ann.NewLOL() // by when Discord has listed its servers
				if err := store.NoteRemoved(ctx, match.Place{Community: club}, time.Now()); err != nil {
					t.Fatal(err)
				}
				s.Until("the platform's word", func() bool {
					kept, _ := store.HostingReserved(ctx, club)
					known, _ := store.Communities(ctx, match.Platform(s.Name()))
					return kept == there && (len(known) == 1) == there
				})
			})
		})
	}
}

func TestAnAdministratorBansAndLetsBack(t *testing.T) {
	onEach(t, func(_ *testing.T, s stage) {
		s.ann.Admin = true
		board := s.bob.NewLOL()
		s.Until("the board to be stored", func() bool { return s.KnowsBoards(s.Name(), s.bob.ID) })
		mark := s.ann.Mark()
		done := s.ann.Tap(s.ann.Send("/moderate", fake.Offers("ban"), s.bob.User), "ban", fake.Offers("unban"))
		s.Await(mark, func(m fake.Message) bool { return m.ID == board.ID && strings.Contains(m.Text, "called this game off") })
		s.bob.Tap(board, "1O", func(m fake.Message) bool { return fake.Private(m) && strings.Contains(m.Text, "has banned you") })
		s.ann.Tap(done, "unban", fake.Says("may play here again"))
		s.bob.NewLOL()
	})
}
