package telegram_test

import (
	"fmt"
	"testing"

	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/telegram"
)

func TestGamesInTheRoomsOfAChannel(t *testing.T) {
	for name, open := range map[string]func(stage) fake.Room{
		"comments":        func(s stage) fake.Room { return s.UnderPost(s.ann.Room) },
		"direct messages": func(s stage) fake.Room { return s.DirectMessages(s.ann.Room, s.ann.User) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			s.ann.Room = open(s)
			s.ann.Send("/hint@FakeBot", fake.Says("no game running"))
			m := s.ann.Tap(s.ann.NewLOL(), "1O", fake.Letters(2))
			s.Delete(m) // so that a board is posted from the stored place alone
			s.ann.Tap(m, "resign", fake.Offers("rematch"))
		})
	}
}

func TestAReplyToACommentChallengesItsAuthorThere(t *testing.T) {
	s := start(t)
	s.bob.Room = s.UnderPost(s.bob.Room)
	s.Say(s.bob.User, s.bob.Room, "Anyone?")
	s.fromAnn(1, fmt.Sprintf(`"text":"/lol 5","message_thread_id":%d,"reply_to_message":{"message_id":99,"from":{"id":9002}}`, s.bob.Room.Topic))
	s.bob.Tap(s.bob.Sees(0, fake.Offers("join")), "join", fake.Letters(0))
}

func TestAReplyToABoardFindsItsThreadAfterARestart(t *testing.T) {
	t.Parallel()
	f, bot := fake.NewTelegram(t), bottest.NewHarness(t)
	config := telegram.Config{Token: f.Token(), APIURL: f.URL()}
	stop := bot.Run(telegram.New(config, bot.Host).Run)
	ann := fake.Seat(f, 1, 1)
	ann.Room = f.UnderPost(ann.Room)
	m := ann.NewLOL()
	if err := stop(); err != nil {
		t.Fatal(err)
	}
	bot.Run(telegram.New(config, bot.Host).Run)
	stage{Telegram: f}.fromAnn(1, fmt.Sprintf(`"text":"/lol 1 O","message_thread_id":%[1]d,
		"reply_to_message":{"message_id":%[2]d,"message_thread_id":%[1]d,"from":{"id":1},"reply_markup":{}}`, ann.Room.Topic, m.ID))
	ann.Sees(0, fake.Letters(2))
}

func TestCommentsAreAllowedWhereTheirGroupIs(t *testing.T) {
	s := start(t)
	s.ann.Admin = true
	s.ann.Tap(s.ann.Send("/settings", fake.Offers("allow")), "allow", fake.Offers("anywhere"))
	s.ann.Room = s.UnderPost(s.ann.Room)
	s.ann.NewLOL()
}
