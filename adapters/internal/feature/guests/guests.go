// Package guests ends the web board's sessions and sign-ins when their time is up, and erases a guest along with theirs.
package guests

import (
	"context"
	"errors"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/site"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store deletes a person's expired passes as it settles their parcel.
type Store interface {
	Settle(context.Context, record.Parcel, match.MessageID) (match.MessageID, error)
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	end := func(ctx context.Context, p record.Parcel) error {
		if site.IsGuest(p.User) { // who has only the one session
			if _, err := kit.Matches.Forget(ctx, match.Person{ID: p.User}); err != nil {
				return err
			}
			kit.People.Forget(p.User)
		}
		_, err := store.Settle(ctx, p, "")
		return err
	}
	return core.Feature{Jobs: []courier.Job{{
		Name: record.OldPasses, PerRound: core.BacklogPerRound,
		Do: func(ctx context.Context, _ courier.Duty, expired []record.Parcel) (err error) {
			for _, p := range expired {
				err = errors.Join(err, end(ctx, p))
			}
			return err
		},
	}}}
}
