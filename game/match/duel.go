package match

import (
	"context"
	"math/rand/v2"
	"slices"

	"lolbot/game"
)

// A duel is one match of two games, with the seats swapped for the second. Its
// outcome is the duel's, and its moves are those of the game in hand.

// Fairness says how two people can play a game on equal terms.
type Fairness interface {
	// Lopsided reports whether a single game favours one seat so much that it should move no rating.
	Lopsided(game.Setup) bool
	// DuelSetup returns the set-up of a duel, given the one that the host chose.
	DuelSetup(game.Setup) game.Setup
	// Opening returns the moves from which both games of a duel start. They leave the first seat to move.
	Opening(game.Setup, *rand.Rand) []game.Move
	// Points returns what a finished game is worth to each seat. More points win the duel.
	Points(game.View) [2]int
}

// FirstGame returns the first game of a duel that has got beyond it, as a finished match.
func (m Match) FirstGame() (Match, bool) {
	if m.earlier == nil {
		return Match{}, false
	}
	m.Seats[game.First], m.Seats[game.Second], m.Host = m.Seats[game.Second], m.Seats[game.First], m.Host.Other()
	m.Moves, m.state, m.Earlier, m.earlier = m.Earlier, m.earlier, nil, nil
	m.Phase, m.Ending, m.Outcome = Finished, PlayedOut, m.state.SeenBy(game.Referee).Outcome()
	return m, true
}

// setTerms fits a match between people to its format.
func (s *Service) setTerms(m *Match, duel bool) {
	fairness := s.games[m.Kind].Fairness
	if m.Duel = duel && fairness != nil; m.Duel {
		m.Setup = fairness.DuelSetup(m.Setup)
	}
	m.Friendly = !m.Duel && fairness != nil && fairness.Lopsided(m.Setup)
	*m, _ = s.replayed(*m, nil)
}

// MakeDuel turns the invitation of a single game into that of a duel. Its host or its guest may ask.
func (s *Service) MakeDuel(ctx context.Context, a Action, m Match) (Change, error) {
	return s.update(ctx, a.Event, m, func(m *Match) error {
		if _, ok := m.SeatOf(a.Who); !ok {
			return ErrNotPlayer
		} else if m.Phase != Invited || m.Duel {
			return ErrStale
		}
		s.setTerms(m, true)
		s.answer(m, a)
		m.Version++
		return nil
	})
}

// begin starts a match between two people who have both sat down.
func (s *Service) begin(m *Match) {
	if m.Phase = Running; m.Duel && m.state != nil {
		m.Moves = s.games[m.Kind].Fairness.Opening(m.Setup, s.rng)
		m.Opening = len(m.Moves)
		*m, _ = s.replayed(*m, nil)
	}
	s.startClock(m)
}

// conclude follows a decided game with the end of its match, or with a duel's second game.
func (s *Service) conclude(m *Match, outcome game.Outcome) {
	switch {
	case !m.Duel:
		m.finish(PlayedOut, outcome)
	case m.Earlier == nil:
		m.Seats[game.First], m.Seats[game.Second], m.Host = m.Seats[game.Second], m.Seats[game.First], m.Host.Other()
		m.Earlier, m.Moves = m.Moves, slices.Clone(m.Moves[:m.Opening])
		*m, _ = s.replayed(*m, nil)
	default:
		points := s.games[m.Kind].Points(*m)
		switch {
		case points[game.First] > points[game.Second]:
			m.finish(PlayedOut, game.FirstWins)
		case points[game.First] < points[game.Second]:
			m.finish(PlayedOut, game.SecondWins)
		default:
			m.finish(PlayedOut, game.Draw)
		}
	}
}

// Points returns what each seat has from the finished games of a duel.
func (g Game) Points(m Match) (points [2]int) {
	if m.earlier == nil || g.Fairness == nil {
		return points
	}
	first := g.Fairness.Points(m.earlier.SeenBy(game.Referee))
	if view := m.state.SeenBy(game.Referee); view.Outcome() != game.Undecided {
		points = g.Fairness.Points(view)
	}
	return [2]int{points[game.First] + first[game.Second], points[game.Second] + first[game.First]}
}
