package match

import (
	"time"

	"lolbot/game"
)

// A Guest is a person who is seated without asking, and where they play.
type Guest struct {
	Person
	Private Place // their private chat; zero if they play on the home board
}

// Pair returns the duel of two guests in a round of a tournament, already begun.
// The caller saves it, together with the pairing.
func (s *Service) Pair(kind game.Kind, clock time.Duration, where Place, round int, guests [2]Guest) (Match, error) {
	m, err := s.newMatch(Action{Where: where}, Plan{Kind: kind, Setup: s.games[kind].Rules.Defaults()})
	if err != nil {
		return Match{}, err
	}
	m.Round, m.Clock, m.Claim = round, clock, Claim{} // no answer will draw it
	for seat, guest := range guests {
		m.Seats[seat] = Player{Person: guest.Person, Touched: s.options.Now(), Place: guest.Private.ID}
		m.addBoard(Action{Who: guest.Person, Where: guest.Private, Private: true})
	}
	s.setTerms(&m, true)
	s.begin(&m)
	return m, nil
}

// CalledOff returns the change that ends a running match with no result. The caller saves it.
func (m Match) CalledOff() Change {
	after := m
	after.finish(Withdrawn, game.Undecided)
	after.Version++
	after.Revision++
	return Change{m, after}
}
