package chat

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
)

// A plainStore lets the bot run on a store that has only the methods of [Store].
// The games and the first release's commands work. What came later finds nothing, and is refused.
type plainStore struct {
	Store
	nothing

	mu     sync.Mutex
	claims map[match.ID]time.Time         // which bind only this process
	picks  *lru.Cache[pickKey, game.Move] // likewise
}

type pickKey struct {
	user   match.UserID
	place  match.PlaceID
	puzzle string
}

// nothing lies a level deeper than [Store], whose methods therefore win.
type nothing struct{ *storage.Store }

func newPlainStore(s Store) *plainStore {
	const recentPicks = 4096
	picks, _ := lru.New[pickKey, game.Move](recentPicks) // fails only on a size below 1
	return &plainStore{Store: s, nothing: nothing{new(storage.Store)}, claims: map[match.ID]time.Time{}, picks: picks}
}

func (*plainStore) Watch(context.Context, func(bool)) {}

// Agenda cannot look ahead, so every round has to ask.
func (*plainStore) Agenda(context.Context, match.Platform, []record.Topic) (map[record.Topic]time.Time, error) {
	return map[record.Topic]time.Time{record.Boards: time.Unix(0, 0), record.OverdueTurns: time.Unix(0, 0)}, nil
}

func (p *plainStore) Claim(ctx context.Context, topic record.Topic, platform match.Platform, now time.Time, _ int) (due []record.Parcel, err error) {
	parcelOf := func(m match.Match) record.Parcel {
		return record.Parcel{Topic: topic, ID: int64(m.ID), Place: m.Place, At: now}
	}
	if topic == record.OverdueTurns {
		overdue, err := p.Overdue(ctx, platform, now)
		return each(overdue, parcelOf), err
	}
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
			p.claims[m.ID], due = now.Add(match.ClaimTime), append(due, parcelOf(m))
		}
	}
	return due, err
}

func (p *plainStore) Renew(_ context.Context, parcels []record.Parcel, now time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, parcel := range parcels {
		p.claims[match.ID(parcel.ID)] = now.Add(match.ClaimTime)
	}
	return nil
}

func (*plainStore) Settle(context.Context, record.Parcel, match.MessageID) (match.MessageID, error) {
	return "", nil
}

func (p *plainStore) NoteUnreachable(ctx context.Context, b match.BoardID) error {
	progress, err := p.Progress(ctx, b.Match)
	if err == nil {
		_, err = p.NoteShown(ctx, b.Match, progress.Version)
	}
	return err
}

func (p *plainStore) NoteDeliveries(ctx context.Context, deliveries []match.Delivery) ([]match.Delivery, error) {
	for _, d := range deliveries {
		if _, err := p.NoteShown(ctx, d.Match, d.Version); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func (p *plainStore) LastEnded(ctx context.Context, user match.UserID, place match.PlaceID, kind game.Kind) (match.ID, error) {
	m, err := p.LastFinished(ctx, user, place, kind)
	return m.ID, err
}

func (p *plainStore) Rank(ctx context.Context, community match.CommunityID, user match.UserID) (int, record.Standing, error) {
	b, err := p.Ranking(ctx, record.Ranking{Community: community}, user, 0)
	return b.Rank, b.Own, err
}

func (p *plainStore) Ranking(ctx context.Context, which record.Ranking, user match.UserID, n int) (b record.Leaderboard, err error) {
	if which.Kind != "" || !which.Month.IsZero() {
		return b, errors.ErrUnsupported
	}
	all, err := p.Top(ctx, which.Community, math.MaxInt32)
	if i := slices.IndexFunc(all, func(s record.Standing) bool { return s.Person.ID == user }); i >= 0 {
		b.Own = all[i]
		b.Rank = 1 + slices.IndexFunc(all, func(s record.Standing) bool { return math.Round(s.Rating) == math.Round(b.Own.Rating) })
	}
	b.Top = all[:min(len(all), n)]
	return b, err
}

func (p *plainStore) NoteOuting(ctx context.Context, o record.Outing, shared bool) (bool, error) {
	if !shared {
		return false, nil
	}
	return p.ClaimShare(ctx, o.Who.ID, o.Day)
}

func (*plainStore) Season(context.Context, match.CommunityID) (int, error) { return 1, nil }

func (*plainStore) WithCode(context.Context, match.Code) (match.ID, error) {
	return 0, errors.ErrUnsupported
}

func (*plainStore) SaveFocus(context.Context, match.UserID, match.PlaceID, string, time.Time) error {
	return nil
}

func (p *plainStore) SavePick(_ context.Context, user match.UserID, place match.PlaceID, puzzle string, picked game.Move, _ time.Time) error {
	p.picks.Add(pickKey{user, place, puzzle}, picked)
	return nil
}

func (p *plainStore) Pick(_ context.Context, user match.UserID, place match.PlaceID, puzzle string) (game.Move, error) {
	picked, _ := p.picks.Get(pickKey{user, place, puzzle})
	return picked, nil
}

func (*plainStore) SaveStartLink(context.Context, match.Platform, string, time.Time) error {
	return nil
}
