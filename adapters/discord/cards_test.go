package discord_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/testkit/fake"
)

func isForm(m fake.Message) bool { return m.Form != "" }

func TestABoardIsAsRichAsThePermissionsAllow(t *testing.T) {
	s := start(t)
	for i, c := range []struct {
		withheld int64
		picture  bool
	}{
		{0, true},
		{discordgo.PermissionAttachFiles, false},
		{discordgo.PermissionEmbedLinks, false},
	} {
		s.Withhold(c.withheld)
		s.ann.Room.ID = int64(i + 1)
		calls := s.Calls()
		m := s.ann.Tap(s.ann.NewLOL(), "1O", fake.Letters(2))
		if m.Picture != c.picture || (m.Accent != 0) != c.picture || c.picture && !strings.Contains(m.Alt, "O on 1") || s.Calls() != calls+2 {
			t.Errorf("without %d, %d calls gave %+v", c.withheld, s.Calls()-calls, m)
		}
		if end := s.ann.Tap(m, "resign", fake.Offers("rematch")); c.picture && (end.Accent == 0 || end.Accent == m.Accent) {
			t.Errorf("the colour %x became %x", m.Accent, end.Accent)
		}
	}
}

func TestAPrivateCardBecomesAPublicBoard(t *testing.T) {
	s := start(t)
	for action, next := range map[string]string{"play": "resign", "friend": "join"} {
		card := s.ann.Send("/lol new", fake.Offers("play"))
		board := s.ann.Tap(card, action, fake.Offers(next))
		if card.OnlyFor != s.ann.ID || board.OnlyFor != 0 {
			t.Errorf("%s: %+v became %+v", action, card, board)
		}
		s.ann.AwaitDeleted(card)
		if s.Current(board).ID == 0 {
			t.Errorf("%s: the board went with the card", action)
		}
	}
}

func TestStatsArePrivateUntilShared(t *testing.T) {
	s := start(t)
	m := s.bob.Tap(s.ann.Send("/lol new size:3", fake.Offers("join"), s.bob.User), "join", fake.Letters(0))
	s.ann.Tap(s.bob.Tap(s.ann.Tap(m, "1L", fake.Letters(1)), "2O", fake.Letters(2)), "3L", fake.Offers("rematch"))
	own := s.ann.Send("/stats", fake.Says("1 won"))
	shared := s.ann.Tap(own, "share", fake.Says("1 won"))
	if own.OnlyFor != s.ann.ID || shared.OnlyFor != 0 || shared.Text != own.Text || shared.Offers("share") || !strings.Contains(shared.Alt, "1,016") {
		t.Errorf("%+v was shared as %+v", own, shared)
	}
	s.ann.AwaitDeleted(own)
}

// startMastermind returns a board on which Ann is to set a secret for Bob.
func (s stage) startMastermind() fake.Message {
	return s.bob.Tap(s.ann.Send("/mastermind new role:maker", fake.Offers("join"), s.bob.User), "join", fake.Offers("submit"))
}

// fill answers the form of a message, and returns the wanted answer.
func (s stage) fill(p fake.Player, m fake.Message, answer string, want func(fake.Message) bool) fake.Message {
	form := p.Tap(m, "form", isForm)
	mark := p.Mark()
	s.Submit(p.User, form, answer).AwaitAnswer()
	return p.Sees(mark, want)
}

func (s stage) shownInPublic(words string) bool {
	return slices.ContainsFunc(s.Shown(), func(m fake.Message) bool { return m.OnlyFor == 0 && strings.Contains(m.Text, words) })
}

func TestAFormTakesASecretAndAGuess(t *testing.T) {
	s := start(t)
	m := s.startMastermind()
	s.bob.Tap(m, "form", fake.Says("not your turn"))
	board := s.fill(s.ann, m, "3142", fake.Says("Guesses left: 10"))
	s.fill(s.bob, board, "31", fake.Says("exactly 4 colours"))
	board = s.fill(s.bob, board, "green, orange, red, red", fake.Says("Guesses left: 9"))
	if board.ID != m.ID || !strings.Contains(board.Text, "3100") || s.shownInPublic("3142") {
		t.Errorf("got %+v", s.Shown())
	}
	s.fill(s.bob, board, "3142", fake.Offers("rematch"))
}

func TestASecretIsBuiltOnAPrivateKeypad(t *testing.T) { buildSecret(t, false) }

func TestAMutedMakersKeypadDoesNotBecomeTheBoard(t *testing.T) {
	buildSecret(t, true)
}

func buildSecret(t *testing.T, muted bool) {
	s := start(t)
	s.SetForbidden(muted)
	m := s.startMastermind()
	s.ann.Muted = muted
	keypad := s.ann.Tap(m, "+3", fake.Says("3___"))
	for _, step := range [][2]string{{"+1", "31__"}, {"+4", "314_"}, {"+2", "3142"}} {
		if next := s.ann.Tap(keypad, step[0], fake.Says(step[1])); next.ID != keypad.ID {
			t.Errorf("a second keypad: %+v", next)
		}
	}
	hasOnlyMenu := func(m fake.Message) bool { return len(m.Buttons) == 1 && m.Offers("help") }
	board := s.ann.Tap(keypad, "submit", fake.Says("Guesses left: 10"))
	if board.ID != m.ID || !hasOnlyMenu(s.Current(keypad)) || s.shownInPublic("Your code") || s.shownInPublic("3142") {
		t.Errorf("got %+v", s.Shown())
	}
	if late := s.ann.Tap(keypad, "+1", fake.Private); late.ID != keypad.ID || !hasOnlyMenu(late) {
		t.Errorf("a late press got %+v", late)
	}
}
