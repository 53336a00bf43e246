package match

import (
	"cmp"
	"context"
	"slices"

	"lolbot/game"
)

// Match returns a stored match, or [ErrNotFound].
func (s *Service) Match(ctx context.Context, id ID) (Match, error) {
	return s.replayed(s.store.Match(ctx, id))
}

// Latest returns the last in the run of rematches that follows m, or m itself.
func (s *Service) Latest(ctx context.Context, m Match) (_ Match, err error) {
	for m.Next != 0 && err == nil {
		m, err = s.Match(ctx, m.Next)
	}
	return m, err
}

// ChangedBy returns the match that an event has changed already, or [ErrNotFound].
func (s *Service) ChangedBy(ctx context.Context, event EventID) (Match, error) {
	return s.replayed(s.store.ChangedBy(ctx, event))
}

// LastFinished returns the actor's newest match with a result where they are,
// or [ErrNotFound]. An empty kind means any.
func (s *Service) LastFinished(ctx context.Context, a Action, kind game.Kind) (Match, error) {
	return s.replayed(s.store.LastFinished(ctx, a.Who.ID, a.Where.ID, kind))
}

// Open returns a person's running matches, the last touched first, and then
// the invitations that they have sent. Those sent to them cost them nothing,
// so they are left out.
func (s *Service) Open(ctx context.Context, who Person) ([]Match, error) {
	stored, err := s.store.Unfinished(ctx, who.ID)
	if err != nil {
		return nil, err
	}
	var open []Match
	for _, m := range stored {
		if m.Phase == Running || m.Seats[m.Host].Is(who) {
			m, _ = s.replayed(m, nil)
			open = append(open, m)
		}
	}
	slices.SortFunc(open, func(a, b Match) int {
		inA, _ := a.SeatOf(who)
		inB, _ := b.SeatOf(who)
		return cmp.Or(
			cmp.Compare(b.Phase, a.Phase),
			b.Seats[inB].Touched.Compare(a.Seats[inA].Touched),
			cmp.Compare(b.ID, a.ID))
	})
	return open, nil
}
