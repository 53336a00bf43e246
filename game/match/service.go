package match

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"lolbot/game"
)

// A Computer chooses a move for the seat to move, from that seat's view.
type Computer interface {
	Move(context.Context, game.View, game.Level, *rand.Rand) (game.Move, error)
}

// A Game pairs rules with the computer that plays by them.
type Game struct {
	Rules    game.Rules
	Computer Computer
	Fairness Fairness // nil if the game has no duels
}

// Options tune a [Service].
type Options struct {
	TurnTimeout time.Duration    // how long a match between people waits
	MaxOpen     int              // open matches with people for each person; 0 is no limit
	Now         func() time.Time // nil means [time.Now]
	Random      rand.Source      // nil means crypto/rand
}

// A Service runs matches. Any number of services may share a store.
type Service struct {
	store   Store
	games   map[game.Kind]Game
	options Options
	rng     *rand.Rand
}

// NewService returns a service that plays games and keeps them in store.
func NewService(store Store, games []Game, options Options) *Service {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Random == nil {
		options.Random = cryptoSource{}
	}
	s := &Service{store, map[game.Kind]Game{}, options, rand.New(options.Random)}
	for _, g := range games {
		s.games[g.Rules.Kind] = g
	}
	return s
}

// cryptoSource makes secret codes unpredictable, and is safe for concurrent use.
type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = cryptorand.Read(b[:]) // documented never to fail
	return binary.LittleEndian.Uint64(b[:])
}

// attempts bounds the retries after a conflict. Each conflict means that
// someone else got through, so only a crowd on one match comes near it.
const attempts = 50

// retry runs an operation that reads and then saves, until nobody gets between the two.
func retry(operation func() (Change, error)) (c Change, err error) {
	for range attempts {
		if c, err = operation(); !errors.Is(err, ErrConflict) {
			break
		}
	}
	return c, err
}

// update saves what edit makes of m, starting again from the stored match after a conflict.
func (s *Service) update(ctx context.Context, event EventID, m Match, edit func(*Match) error) (Change, error) {
	return retry(func() (Change, error) {
		c := Change{m, m}
		if err := edit(&c.After); err != nil {
			return Change{m, m}, err
		}
		c.After.Revision++
		return c, s.saveOrReload(ctx, event, &m, c)
	})
}

// save marks whatever goes wrong, in any store, as a fault of the database.
func (s *Service) save(ctx context.Context, event EventID, changes ...Change) error {
	err := s.store.Save(ctx, event, changes...)
	for _, known := range []error{nil, ErrConflict, ErrDuplicate, ErrDatabase, ErrUnconfirmed} {
		if errors.Is(err, known) {
			return err
		}
	}
	return fmt.Errorf("%w: %w", ErrDatabase, err)
}

// saveOrReload saves changes, and brings m up to date if they conflict.
func (s *Service) saveOrReload(ctx context.Context, event EventID, m *Match, changes ...Change) error {
	err := s.save(ctx, event, changes...)
	if errors.Is(err, ErrConflict) {
		stored, err := s.Match(ctx, m.ID)
		if err != nil {
			return err
		}
		*m = stored
	}
	return err
}

// replayed gives a match from the store its state. A damaged match is still
// returned, so that it can be resigned or replaced.
func (s *Service) replayed(m Match, err error) (Match, error) {
	if err != nil {
		return Match{}, err
	}
	if g, ok := s.games[m.Kind]; ok {
		m.state, m.damage = g.Rules.Replay(m.Setup, m.Moves)
		if m.Earlier != nil && m.damage == nil {
			if m.earlier, m.damage = g.Rules.Replay(m.Setup, m.Earlier); m.damage != nil {
				m.state = nil
			}
		}
	} else {
		m.damage = fmt.Errorf("unknown game %q", m.Kind)
	}
	return m, nil
}

// touch notes that a player acted on m, and through which message.
func (s *Service) touch(m *Match, seat game.Seat, a Action) {
	// A guest on the web can take any name at any time, which would be a way to write to their opponent.
	if a.Who.ID.Platform() != Web || m.Seats[seat].ID != a.Who.ID {
		m.Seats[seat].Person = a.Who
	}
	m.Seats[seat].Touched, m.actor = s.options.Now(), a.Who.ID
	if m.awayIn(a.Where.ID) >= 0 {
		m.Seats[seat].Place = a.Where.ID
	} else if a.Where.ID == m.Place.ID {
		m.Seats[seat].Place, m.Owner = "", cmp.Or(m.Owner, a.owner())
	}
	s.answer(m, a)
}

// answer notes that the answer to an action will draw m, on the pressed message if there is one.
func (s *Service) answer(m *Match, a Action) {
	if a.Pressed != "" {
		m.setMessage(a.Where.ID, a.Pressed)
	}
	s.claim(m, a.Where.ID)
}

func (s *Service) claim(m *Match, place PlaceID) {
	m.Claim = Claim{place, s.options.Now().Add(ClaimTime)}
}

// blitz is the longest chosen clock under which a reminder would only be in the way.
const blitz = 2 * time.Minute

// startClock begins the wait for the next move, or for the answer to an invitation.
func (s *Service) startClock(m *Match) {
	m.MovedAt = s.options.Now()
	switch {
	case m.Solo() || m.Phase == Finished:
	case m.Phase == Invited:
		m.Deadline = m.MovedAt.Add(s.options.TurnTimeout)
	default:
		wait := cmp.Or(m.Clock, s.options.TurnTimeout)
		if m.Deadline = m.MovedAt.Add(wait); m.Clock == 0 || m.Clock > blitz {
			m.RemindAt = m.Deadline.Add(-wait / 4)
		}
	}
}
