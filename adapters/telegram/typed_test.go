package telegram_test

import (
	"fmt"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
)

func TestAReplyNamesNoOpponentWhoCannotPlay(t *testing.T) {
	for name, author := range map[string]string{
		"oneself":                    `"from":{"id":9001,"first_name":"Ann"}`,
		"this bot":                   `"from":{"id":1,"is_bot":true,"first_name":"Bot"}`,
		"another bot":                `"from":{"id":8,"is_bot":true,"first_name":"Other"}`,
		"an anonymous administrator": `"from":{"id":7,"first_name":"Group"},"sender_chat":{"id":-1}`,
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			s.fromAnn(1, `"text":"/lol 5","reply_to_message":{"message_id":1,`+author+`}`)
			if m := s.ann.Sees(0, fake.Says("")); !fake.Says("vs Computer")(m) {
				t.Errorf("got %s", m.Text)
			}
		})
	}
}

func TestWhatNamesTheBotInAGroupIsAnswered(t *testing.T) {
	s := start(t)
	for i, c := range []struct{ fields, want string }{
		{`"text":"@FakeBot how do I play","entities":[{"type":"mention","offset":0,"length":8}]`, "Pick a game"},
		{`"text":"/mastermnd@FakeBot"`, "Did you mean"},
		{`"text":"/lol_new@FakeBot 9 hard."`, "Computer (Hard)"},
		{`"text":"۴ О. @FakeBot","entities":[{"type":"mention","offset":5,"length":8}]`, "wrote O on 4"},
	} {
		mark := s.ann.Mark()
		s.fromAnn(i, c.fields)
		s.ann.Sees(mark, fake.Says(c.want))
	}
}

func TestAForwardedInvitationSeatsWhoeverForwardedIt(t *testing.T) {
	s := start(t)
	code := s.bob.Send("/lol invite", fake.Invites).Code()
	s.ann.Room = fake.Room{}
	s.ann.Send("/start", fake.Offers("lol"))
	s.Raw(fmt.Sprintf(`{"message":{"message_id":1000,"chat":{"id":9001},"from":{"id":9001,"first_name":"Ann"},"text":"LOL\nOr send me /join %s","forward_origin":{}}}`, code))
	s.ann.Sees(0, fake.Says("game 1 of 2"))
}

func TestARowBreaksBeforeItsLabelsAreCut(t *testing.T) {
	s := start(t)
	m := s.ann.Tap(s.ann.Send("/mastermind", fake.Offers("options")), "options", fake.Offers("watch"))
	if wide, _ := m.Button("watch"); wide.Share != 1 {
		t.Errorf("got %+v", m.Buttons)
	}
}

func TestAStickerOrAForwardInPrivateGetsTheMenu(t *testing.T) {
	s := start(t)
	s.ann.Room = fake.Room{}
	s.ann.Send("/start", fake.Offers("lol"))
	for i, fields := range []string{`"sticker":{}`, `"voice":{}`, `"text":"/lol 9","forward_origin":{}`} {
		mark := s.ann.Mark()
		s.Raw(fmt.Sprintf(`{"message":{"message_id":%d,"chat":{"id":9001},"from":{"id":9001,"first_name":"Ann"},%s}}`, 1000+i, fields))
		s.ann.Sees(mark, fake.Says("did not understand"))
	}
}
