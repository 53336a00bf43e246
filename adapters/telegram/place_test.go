package telegram_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/telegram"
	"lolbot/storage"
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

func TestForgetLeavesNoIDInThePlaceOfAChannelsDirectMessages(t *testing.T) {
	t.Parallel()
	var store *storage.Store
	f, bot := fake.NewTelegram(t), bottest.NewHarness(t, func(c *chat.Config) {
		store = bottest.Config(t).Store.(*storage.Store)
		c.Store = store
	})
	bot.Run(telegram.New(telegram.Config{Token: f.Token(), APIURL: f.URL()}, bot.Host).Run)
	ann, bob := fake.Seat(f, 1, 1), fake.Seat(f, 2, 1)
	ann.Room = f.DirectMessages(ann.Room, ann.User)
	bob.Room = ann.Room
	m := bob.Tap(ann.Send("/lol 3", fake.Offers("join"), bob.User), "join", fake.Letters(0))
	ann.Tap(bob.Tap(ann.Tap(m, "1L", fake.Letters(1)), "2O", fake.Letters(2)), "3L", fake.Offers("rematch"))
	ann.Tap(ann.Send("/forget", fake.Offers("yes")), "yes", func(m fake.Message) bool { return m.Edited })
	kept, err := store.History(t.Context(), "telegram:9002", math.MaxInt64, 5)
	if len(kept) != 1 || strings.Contains(fmt.Sprint(kept[0].Boards(), kept[0].Seats), fmt.Sprint(":", ann.ID)) {
		t.Errorf("got %+v, %v", kept, err)
	}
}
