package chat

import (
	"context"
	"time"

	"lolbot/game/match"
)

const (
	recentNames = 4096
	// nameLife bounds how long another replica's renaming can go unnoticed.
	nameLife = 10 * time.Minute
)

// A nameStore keeps people's names current.
type nameStore interface {
	Rename(context.Context, match.Person) error
}

type storedName struct {
	name string
	at   time.Time
}

// refreshName stores the sender's name, unless this process did so a moment ago.
func (x *exchange) refreshName(ctx context.Context) {
	store, ok := x.config.Store.(nameStore)
	last, _ := x.names.Get(x.Who.ID)
	if !ok || x.Anonymous || x.Who.Name == "" || last.name == x.Who.Name && x.config.Now().Sub(last.at) < nameLife {
		return
	}
	x.names.Add(x.Who.ID, storedName{x.Who.Name, x.config.Now()})
	if err := store.Rename(ctx, x.Who); err != nil {
		x.config.Log.Warn("could not store a name", "error", err)
	}
}
