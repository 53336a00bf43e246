package adapters_test

import (
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
)

// loseLOL ends a game with a mistake by the player, and returns its last board.
func loseLOL(p fake.Player) fake.Message {
	m := p.Tap(p.Send("/lol new size:6 mode:hard", fake.Letters(0)), "1L", fake.Letters(2))
	return p.Tap(m, "2O", fake.Offers("rematch"))
}

func TestAReviewHasItsWordsWithOrWithoutItsPicture(t *testing.T) {
	t.Parallel()
	for _, pictures := range []string{"on", "off", "refused"} {
		t.Run(pictures, func(t *testing.T) {
			onEachStage(t, func(t *testing.T, s stage) {
				if s.Host.NoPictures = pictures == "off"; pictures == "refused" {
					s.Refuse(fake.Pictures)
				}
				s.connect()
				if review := s.ann.Tap(loseLOL(s.ann), "review", fake.Says("Move 1 turned")); review.Picture != (pictures == "on") {
					t.Errorf("got %+v", review)
				}
				if pictures != "on" && slices.ContainsFunc(s.Shown(), func(m fake.Message) bool { return m.Picture }) {
					t.Errorf("got %+v", s.Shown())
				}
			})
		})
	}
}

func TestAGameGoesOnWhenItsStylesAreRefused(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		styled := func(m fake.Message) bool {
			return m.Accent != 0 || slices.ContainsFunc(m.Buttons, func(b fake.Button) bool { return b.Style != "" })
		}
		m := s.ann.Tap(s.ann.NewLOL(), "1O", fake.Letters(2))
		if !styled(m) {
			t.Errorf("%+v has no colour", m)
		}
		s.Refuse(fake.Styles)
		if end := s.ann.Tap(m, "resign", fake.Offers("rematch")); end.ID != m.ID || styled(end) {
			t.Errorf("got %+v", end)
		}
	})
}

func TestAReplacedBoardAndASpentPingAreDeletedOrElseShrink(t *testing.T) {
	t.Parallel()
	for name, refused := range map[string]bool{"deleted": false, "shrunk": true} {
		t.Run(name, func(t *testing.T) {
			onEach(t, func(t *testing.T, s stage) {
				if refused {
					s.Refuse(fake.Deletions)
				}
				invitation := s.ann.Send("/lol new size:9", fake.Offers("join"), s.bob.User)
				// Of two posts, the one that is stored last stays.
				s.Until("the invitation to be stored", func() bool { return s.KnowsBoards(s.Name(), s.ann.ID) })
				old := s.bob.Tap(invitation, "join", fake.Letters(0))
				ping := s.ann.Sees(0, func(m fake.Message) bool { return slices.Contains(m.Pings, s.ann.ID) })
				board := s.ann.Send("/lol move square:1 letter:O", fake.Letters(1))
				for _, m := range []fake.Message{old, ping} {
					if !refused {
						s.ann.AwaitDeleted(m)
						continue
					}
					s.Await(0, func(now fake.Message) bool {
						return now.ID == m.ID && len([]rune(now.Text)) == 1 && now.Buttons == nil && !now.Picture && now.Accent == 0
					})
				}
				if s.Current(board).Letters() != 1 {
					t.Errorf("the new board is %+v", s.Current(board))
				}
			})
		})
	}
}

func TestADraftIsOnItsBoard(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		board := func(words string) func(fake.Message) bool {
			return func(m fake.Message) bool { return m.Offers("resign") && strings.Contains(m.Text, words) }
		}
		m := s.ann.Send("/mastermind new colors:6", fake.Offers("submit"))
		if next := s.ann.Tap(s.ann.Tap(m, "+3", board("3___")), "+5", board("35__")); next.ID != m.ID {
			t.Errorf("got %+v", next)
		}
		s.ann.Tap(s.ann.Send("/mastermind board", board("35__")), "undo", board("3___"))
	})
}
