package chat

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"lolbot/game/match"
)

// plainBoards is the [boardStore] for a store that has only the methods of
// [Store]. It tracks the boards between people, and its claims bind only this process.
type plainBoards struct {
	Store
	mu     sync.Mutex
	claims map[match.ID]time.Time
}

func boardsOf(s Store) boardStore {
	if boards, ok := s.(boardStore); ok {
		return boards
	}
	return &plainBoards{Store: s, claims: map[match.ID]time.Time{}}
}

func (p *plainBoards) ClaimBoards(ctx context.Context, platform match.Platform, now time.Time, _ int) (due []match.DueBoard, err error) {
	unshown, err := p.Unshown(ctx, platform)
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.claims, func(_ match.ID, until time.Time) bool { return !until.After(now) })
	for _, m := range unshown {
		_, claimed := p.claims[m.ID]
		answering := min(now.Sub(m.Seats[0].Touched), now.Sub(m.Seats[1].Touched)) < match.ClaimTime
		if m.Next != 0 || m.Board == "" && m.Phase == match.Finished { // nobody needs it
			_, failure := p.NoteShown(ctx, m.ID, m.Version)
			err = errors.Join(err, failure)
		} else if !claimed && !answering {
			p.claims[m.ID] = now.Add(match.ClaimTime)
			due = append(due, match.DueBoard{BoardID: match.BoardID{Match: m.ID, Place: m.Place.ID}, Message: m.Board})
		}
	}
	return due, err
}

func (p *plainBoards) RenewClaims(_ context.Context, boards []match.BoardID, now time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, b := range boards {
		p.claims[b.Match] = now.Add(match.ClaimTime)
	}
	return nil
}

func (p *plainBoards) NoteUnreachable(ctx context.Context, b match.BoardID) error {
	progress, err := p.Progress(ctx, b.Match)
	if err == nil {
		_, err = p.NoteShown(ctx, b.Match, progress.Version)
	}
	return err
}

func (p *plainBoards) NoteDeliveries(ctx context.Context, deliveries []match.Delivery) (_ []match.Delivery, err error) {
	for _, d := range deliveries {
		if _, err := p.NoteShown(ctx, d.Match, d.Version); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func (p *plainBoards) OverdueAndSeen(ctx context.Context, platform match.Platform, now time.Time) ([]match.Match, error) {
	return p.Overdue(ctx, platform, now)
}
