package telegram_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
)

// startWith starts a game in the group, with Ann to move.
func (s stage) startWith(guest fake.Player) fake.Message {
	invitation, mark := s.ann.Send("/lol new size:10", fake.Offers("join"), guest.User), s.ann.Mark()
	m := guest.Tap(invitation, "join", fake.Letters(0))
	s.ann.Sees(mark, fake.Says("accepted"))
	return m
}

func TestAnInvitationsLinkSeatsWhoeverStartsTheBotWithIt(t *testing.T) {
	s := start(t)
	invitation := s.ann.Send("/lol invite size:10", fake.Invites)
	link := "https://t.me/" + fake.TelegramBot + "?start=" + invitation.Code()
	if picker := "https://t.me/share/url?url=" + url.QueryEscape(link); !strings.Contains(invitation.Text, link) || !slices.Equal(invitation.Links, []string{picker}) {
		t.Fatalf("got %+v", invitation)
	}
	s.bob.Room = fake.Room{}
	s.Follow(s.bob.User, link)
	s.bob.Sees(0, fake.Letters(0))
	if m := s.ann.Sees(0, fake.Letters(0)); m.ID != invitation.ID || m.Links != nil || m.Code() != "" {
		t.Errorf("the invitation became %+v", m)
	}
	fake.Seat(s.Telegram, 3, 0).Send("/start "+invitation.Code(), fake.Says("wrong, used or expired"))
}

func TestPrivateOpensTheChatOfSomeoneWhoHasNotStartedTheBot(t *testing.T) {
	s := start(t)
	shared := s.startWith(s.bob)
	answer := s.ann.Tap(shared, "open", func(m fake.Message) bool { return m.Links != nil })
	cat, ann := fake.Seat(s.Telegram, 3, 0), fake.Seat(s.Telegram, 1, 0)
	s.Follow(cat.User, answer.Links[0])
	cat.Sees(0, fake.Says("someone else"))
	s.Follow(ann.User, answer.Links[0])
	ann.Tap(ann.Sees(0, fake.Letters(0)), "1O", fake.Letters(1))
	if m := s.bob.Sees(0, fake.Letters(1)); m.ID != shared.ID {
		t.Errorf("the group got %+v", m)
	}
}

func TestAReplyToABoardActsOnThatGame(t *testing.T) {
	s := start(t)
	s.bob.User.Name = "Bob"
	older := s.startWith(s.bob)
	newer := s.startWith(fake.Seat(s.Telegram, 3, 1))
	s.Reply(s.ann.User, older, "1O")
	m := s.ann.Sees(0, fake.Letters(1))
	if !strings.Contains(m.Text, "Bob") {
		t.Fatalf("the move went to %s", m.Text)
	}
	m = s.bob.Tap(m, "2O", fake.Letters(2))
	newer = s.ann.Tap(newer, "9O", fake.Letters(1))
	s.Reply(s.ann.User, m, "/lol resign")
	if end := s.ann.Sees(0, fake.Offers("rematch")); end.Board() != "OOxxxxxxxx" || !s.Current(newer).Offers("resign") {
		t.Errorf("she resigned %s", end.Text)
	}
}

func TestTalkInReplyToTheBotGetsSilence(t *testing.T) {
	s := start(t)
	menu := s.ann.Send("/help", fake.Offers("lol"))
	board, mark := s.startWith(s.bob), s.ann.Mark()
	for _, from := range []fake.User{s.ann.User, s.bob.User, {ID: 9003, Name: "Onlooker"}} {
		for _, talk := range []string{"nice one", "lol", "help", "I resign myself to it", "2 more minutes", "👍"} {
			s.Reply(from, board, talk)
			s.Reply(from, menu, talk)
		}
	}
	s.awaitConfirmed()
	s.ann.Send("/top", fake.Says("Nobody is ranked"))
	for _, m := range s.Shown()[mark:] {
		if m.OnlyFor == 0 && !fake.Says("Nobody is ranked")(m) {
			t.Errorf("the bot said %s", m.Text)
		}
	}
}

func TestABareWordInReplyToAMenuResignsNothing(t *testing.T) {
	s := start(t)
	menu := s.ann.Send("/help", fake.Offers("lol"))
	s.startWith(s.bob)
	s.Reply(s.ann.User, menu, "resign")
	if m := s.ann.Stored(); !m.Offers("resign") {
		t.Errorf("the game has ended: %s", m.Text)
	}
}
