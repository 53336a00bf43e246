package storage

import (
	"testing"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

func TestWhatKeepsComingBackStarvesNothing(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		const matches = 3
		for id := range match.ID(matches) {
			insert(t, s, across(1+id))
			check(t, s.QueueCall(t.Context(), callTo(across(1+id), bea)))
		}
		for _, topic := range []record.Topic{record.Boards, record.Pings} {
			tried := map[int64]bool{}
			for i := range time.Duration(matches) { // each claim lapses before the next
				tried[must(s.Claim(t.Context(), topic, "other", noon.Add(i*time.Minute), 1))(t)[0].ID] = true
			}
			expect(t, string(topic)+" that were tried", len(tried), matches)
		}
	})
}
