package discord_test

import (
	"net/http"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
)

func TestAnswersDoNotWaitOutAChannelsRateLimit(t *testing.T) {
	s := start(t)
	m := s.ann.NewLOL()
	s.Until("the board to be stored", func() bool { return s.KnowsBoards(s.Name(), s.ann.ID) })
	limit, calls := fake.Answering(`/channels/`, 1, http.StatusTooManyRequests, `{"retry_after":600}`)
	s.Intercept(limit)
	s.ann.Stored() // and so the old board is to be deleted
	s.Until("the refusal", func() bool { return calls() > 0 })
	s.bob.Tap(s.bob.Send("/lol new", fake.Offers("play")), "play", fake.Offers("resign"))
	s.bob.Tap(s.ann.Send("/lol new size:9", fake.Offers("join"), s.bob.User), "join", fake.Says("accepted")) // a follow-up
	if s.Current(m).ID == 0 {
		t.Error("the limit was not kept")
	}
}

func TestAPostWhoseAnswerIsLostAppearsOnceAndEndsUpCurrent(t *testing.T) {
	s := start(t)
	shared := s.bob.Tap(s.ann.Send("/lol new size:10", fake.Offers("join"), s.bob.User), "join", fake.Says("accepted"))
	shared = s.bob.Sees(0, func(m fake.Message) bool { return m.ID != shared.ID && m.Offers("open") })
	s.Fail(fake.LostReply)
	s.bob.Tap(shared, "open", fake.Says("on its way"))
	s.ann.Tap(shared, "1O", fake.Letters(1))
	inDM := func(m fake.Message) bool { return m.IsIn(s.bob.User) }
	s.Await(0, func(m fake.Message) bool { return inDM(m) && m.Letters() == 1 })
	posts := 0
	for _, m := range s.Shown() {
		if inDM(m) && !m.Edited {
			posts++
		}
	}
	if posts != 1 || strings.Contains(s.Log.String(), "could not deliver") {
		t.Errorf("there are %d boards", posts)
	}
}
