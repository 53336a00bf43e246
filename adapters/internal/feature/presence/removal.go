package presence

import (
	"context"
	"errors"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/game/match"
	"lolbot/game/record"
)

// keptFor is how long a community that has removed the bot can still have its settings and ratings back.
const keptFor = 30 * 24 * time.Hour

// leave takes a community's running games to private chats. It notes the removal
// last, so that one which a kill cuts short is found again.
func (d doorkeeper) leave(ctx context.Context, where match.Place) error {
	running, err := d.store.RunningIn(ctx, where.Community)
	for _, id := range running {
		if failure := d.rescue(ctx, where.Community, id); !errors.Is(failure, match.ErrNotFound) {
			err = errors.Join(err, failure)
		}
	}
	if err != nil {
		return err
	}
	return d.store.NoteRemoved(ctx, where, d.Now().Add(keptFor))
}

// rescue gives a private board to each player who last used one in a community.
// A game against the computer that has long been lying there is left to /games.
func (d doorkeeper) rescue(ctx context.Context, community match.CommunityID, id match.ID) error {
	m, err := d.Matches.Match(ctx, id)
	if err != nil || m.Solo() && d.Now().Sub(m.MovedAt) > d.TurnTimeout {
		return err
	}
	for _, player := range m.Seats {
		if board, _ := m.BoardIn(player.Place); player.ID == "" || board.Place.Community != community {
			continue
		}
		private, err := d.PrivateChatOf(ctx, community, player.ID)
		if private.ID != "" {
			_, err = d.Matches.OpenHere(ctx, match.Action{Who: player.Person, Where: private, Private: true}, m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// eraseRemoved erases a community only on its platform's word that the bot is not there.
func (d doorkeeper) eraseRemoved(ctx context.Context, _ courier.Duty, due []record.Parcel) (err error) {
	for _, p := range due {
		community, there, unknown := p.Place.Community, false, errors.ErrUnsupported
		if hasBot := d.Directory(community).HasBot; hasBot != nil {
			there, unknown = hasBot(ctx, community)
		}
		switch {
		case unknown != nil:
			_, failure := d.store.Settle(ctx, p, "")
			err = errors.Join(err, failure)
		case there:
			err = errors.Join(err, d.store.NotePresent(ctx, []match.CommunityID{community}))
		default:
			err = errors.Join(err, d.store.EraseRemoved(ctx, community, d.Now()))
		}
	}
	return err
}
