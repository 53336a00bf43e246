package storage

import (
	"fmt"
	"testing"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/storage/storagetest"
)

// fill stores finished games in one community, a thousand for each player.
func fill(b *testing.B, s *Store, games int) {
	const perSave = 10_000
	players := max(2, games/500)
	person := func(i int) match.Person {
		return match.Person{ID: match.UserID(fmt.Sprint("test:", i%players)), Name: "Name"}
	}
	for done := 0; done < games; done += perSave {
		var changes []match.Change
		for i := done; i < min(done+perSave, games); i++ {
			m := finished(between(match.ID(i+1), person(i), person(i+1)), game.Outcome(1+i%3))
			m.Moves = []game.Move{"4L", "1O", "7L", "2O", "3O", "5L", "6O"}
			m.Friendly = m.Outcome != game.Draw // rating a win reads all of its winner's games
			changes = append(changes, match.Change{After: m})
		}
		check(b, s.Save(b.Context(), "", changes...))
	}
}

func BenchmarkStoredGames(b *testing.B) {
	for _, games := range []int{100, 1_000_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			ctx, s := b.Context(), open(b, storagetest.SQLite(b))
			fill(b, s, games)
			id, events := match.ID(games+1), 0
			insert(b, s, between(id, ann, bob))
			for _, op := range []struct {
				name string
				run  func() error
			}{
				{"move", func() error {
					events++
					m := load(b, s, id)
					m.Moves = nil
					return s.Save(ctx, match.EventID(fmt.Sprint(events)), moved(m, "1L"))
				}},
				{"stats", func() error { _, err := s.Results(ctx, "test:1", match.Person{}); return err }},
				{"top", func() error { _, err := s.Top(ctx, hall.Community, 10); return err }},
			} {
				b.Run(op.name, func(b *testing.B) {
					for b.Loop() {
						check(b, op.run())
					}
				})
			}
		})
	}
}
