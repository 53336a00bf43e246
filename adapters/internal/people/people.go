// Package people remembers what belongs to a person and to no one match, and
// chooses the language of each message.
package people

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// declinedFor is how long someone who has declined a person is not pinged by them.
const declinedFor = 24 * time.Hour

// A Store keeps what is known of people. Its methods are described in package storage.
type Store interface {
	Rename(context.Context, match.Person) error
	Preferences(context.Context, match.Platform, match.Person) (record.Preferences, error)
	SavePreferences(context.Context, match.Person, record.Preferences) error
	Declined(ctx context.Context, host match.UserID, guest match.Person, since time.Time) (bool, error)
	Rank(context.Context, match.CommunityID, match.UserID) (int, record.Standing, error)
	LastSetup(context.Context, match.UserID, game.Kind) (words string, err error)
	SaveSetup(ctx context.Context, user match.UserID, kind game.Kind, words string) error
	Settings(context.Context, match.CommunityID) (record.Settings, error)
}

// People remembers names, preferences and set-ups. No move depends on them, so a fault is only logged.
type People struct {
	store Store
	log   *slog.Logger
	now   func() time.Time

	names  recent[match.UserID, match.Person]
	chosen recent[match.UserID, record.Preferences]
	setups recent[personsGame, string]
}

type personsGame struct {
	user match.UserID
	kind game.Kind
}

// New returns the people of a store.
func New(store Store, now func() time.Time, log *slog.Logger) *People {
	return &People{
		store: store, log: log, now: now,
		names:  newRecent[match.UserID, match.Person](10*time.Minute, now),
		chosen: newRecent[match.UserID, record.Preferences](2*time.Second, now),
		setups: newRecent[personsGame, string](5*time.Second, now),
	}
}

func (p *People) warn(err error) {
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		p.log.Warn("could not read or store a name, a preference or a set-up", "error", err)
	}
}

// RefreshName stores a name that has changed.
func (p *People) RefreshName(ctx context.Context, who match.Person) {
	if who.Name != "" && p.names.changes(who.ID, who) {
		p.warn(p.store.Rename(ctx, who))
	}
}

// Preferences returns what a user has chosen.
func (p *People) Preferences(ctx context.Context, user match.UserID) record.Preferences {
	chosen, ok := p.chosen.get(user)
	if !ok && user != "" {
		var err error
		chosen, err = p.store.Preferences(ctx, "", match.Person{ID: user})
		p.warn(err)
		p.chosen.set(user, chosen)
	}
	return chosen
}

// PreferencesOf also finds someone who is known only by their handle on a platform.
func (p *People) PreferencesOf(ctx context.Context, platform match.Platform, who match.Person) record.Preferences {
	if who.ID != "" || who.Handle == "" {
		return p.Preferences(ctx, who.ID)
	}
	chosen, err := p.store.Preferences(ctx, platform, who)
	p.warn(err)
	return chosen
}

// ChangePreferences saves what change makes of them.
func (p *People) ChangePreferences(ctx context.Context, who match.Person, change func(*record.Preferences)) error {
	chosen, err := p.store.Preferences(ctx, "", who)
	if change(&chosen); err == nil {
		err = p.store.SavePreferences(ctx, who, chosen)
	}
	if err == nil {
		p.chosen.set(who.ID, chosen)
	}
	return err
}

// WantWords reports whether either player of a match has asked for boards in words.
func (p *People) WantWords(ctx context.Context, m match.Match) bool {
	return p.Preferences(ctx, m.Seats[game.First].ID).InWords || p.Preferences(ctx, m.Seats[game.Second].ID).InWords
}

// Declined reports whether guest has lately declined a challenge from host.
func (p *People) Declined(ctx context.Context, host match.UserID, guest match.Person) bool {
	if guest == (match.Person{}) {
		return false
	}
	declined, err := p.store.Declined(ctx, host, guest, p.now().Add(-declinedFor))
	p.warn(err)
	return declined
}

// Rating returns 0 if it cannot be known.
func (p *People) Rating(ctx context.Context, community match.CommunityID, user match.UserID) float64 {
	rank, standing, err := p.store.Rank(ctx, community, user)
	if p.warn(err); err == nil && rank == 0 {
		return record.FirstRating
	}
	return standing.Rating
}

// LastSetup returns the words that would start a game as a user last set it up.
func (p *People) LastSetup(ctx context.Context, user match.UserID, kind game.Kind) string {
	words, err := p.store.LastSetup(ctx, user, kind)
	p.warn(err)
	return words
}

// RememberSetup replaces what [People.LastSetup] returns.
func (p *People) RememberSetup(ctx context.Context, user match.UserID, kind game.Kind, words string) {
	if p.setups.changes(personsGame{user, kind}, words) {
		p.warn(p.store.SaveSetup(ctx, user, kind, words))
	}
}

// Forget drops what is remembered of someone who has been erased.
func (p *People) Forget(user match.UserID) {
	p.names.entries.Remove(user)
	p.chosen.entries.Remove(user)
	for _, key := range p.setups.entries.Keys() {
		if key.user == user {
			p.setups.entries.Remove(key)
		}
	}
}
