package chat

import (
	"context"
	"log/slog"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A peopleStore keeps what belongs to a person and to no one match.
type peopleStore interface {
	Rename(context.Context, match.Person) error
	NameOf(context.Context, match.UserID) (string, error)
	Preferences(context.Context, match.Platform, match.Person) (record.Preferences, error)
	SavePreferences(context.Context, match.Person, record.Preferences) error
	Declined(ctx context.Context, host match.UserID, guest match.Person, since time.Time) (bool, error)
	ratingStore
	LastSetup(context.Context, match.UserID, game.Kind) (words string, err error)
	SaveSetup(ctx context.Context, user match.UserID, kind game.Kind, words string) error
}

// people remembers names, preferences and set-ups. No move depends on them, so
// a fault is only logged, and without a store everyone has the defaults.
type people struct {
	store peopleStore // may be nil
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

func newPeople(config Config) *people {
	store, _ := config.Store.(peopleStore)
	return &people{
		store: store, log: config.Log, now: config.Now,
		names:  newRecent[match.UserID, match.Person](10*time.Minute, config.Now),
		chosen: newRecent[match.UserID, record.Preferences](2*time.Second, config.Now),
		setups: newRecent[personsGame, string](5*time.Second, config.Now),
	}
}

func (p *people) warn(err error) {
	if err != nil {
		p.log.Warn("could not read or store a name, a preference or a set-up", "error", err)
	}
}

func (p *people) refreshName(ctx context.Context, who match.Person) {
	if p.store != nil && who.Name != "" && p.names.changes(who.ID, who) {
		p.warn(p.store.Rename(ctx, who))
	}
}

func (p *people) named(ctx context.Context, user match.UserID) match.Person {
	who := match.Person{ID: user}
	if p.store != nil && user != "" {
		var err error
		who.Name, err = p.store.NameOf(ctx, user)
		p.warn(err)
	}
	return who
}

func (p *people) preferences(ctx context.Context, user match.UserID) record.Preferences {
	chosen, ok := p.chosen.get(user)
	if !ok && p.store != nil && user != "" {
		var err error
		chosen, err = p.store.Preferences(ctx, "", match.Person{ID: user})
		p.warn(err)
		p.chosen.set(user, chosen)
	}
	return chosen
}

// preferencesOf also finds someone who is known only by their handle on a platform.
func (p *people) preferencesOf(ctx context.Context, platform match.Platform, who match.Person) record.Preferences {
	if who.ID != "" || who.Handle == "" || p.store == nil {
		return p.preferences(ctx, who.ID)
	}
	chosen, err := p.store.Preferences(ctx, platform, who)
	p.warn(err)
	return chosen
}

// declined reports whether guest has lately declined a challenge from host.
func (p *people) declined(ctx context.Context, host match.UserID, guest match.Person) bool {
	if p.store == nil || guest == (match.Person{}) {
		return false
	}
	declined, err := p.store.Declined(ctx, host, guest, p.now().Add(-declinedFor))
	p.warn(err)
	return declined
}

// rating returns 0 if it cannot be known.
func (p *people) rating(ctx context.Context, community match.CommunityID, user match.UserID) float64 {
	if p.store == nil {
		return 0
	}
	rank, standing, err := p.store.Rank(ctx, community, user)
	if p.warn(err); err == nil && rank == 0 {
		return record.FirstRating
	}
	return standing.Rating
}

func (p *people) changePreferences(ctx context.Context, who match.Person, change func(*record.Preferences)) error {
	if p.store == nil {
		return sayUnsupported.Refuse()
	}
	chosen, err := p.store.Preferences(ctx, "", who)
	if change(&chosen); err == nil {
		err = p.store.SavePreferences(ctx, who, chosen)
	}
	if err == nil {
		p.chosen.set(who.ID, chosen)
	}
	return err
}

// wantWords reports whether either player of a match has asked for boards in words.
func (p *people) wantWords(ctx context.Context, m match.Match) bool {
	return p.preferences(ctx, m.Seats[game.First].ID).InWords || p.preferences(ctx, m.Seats[game.Second].ID).InWords
}

func (p *people) lastSetup(ctx context.Context, user match.UserID, kind game.Kind) (words string) {
	if p.store != nil {
		var err error
		words, err = p.store.LastSetup(ctx, user, kind)
		p.warn(err)
	}
	return words
}

func (p *people) rememberSetup(ctx context.Context, user match.UserID, kind game.Kind, words string) {
	if p.store != nil && p.setups.changes(personsGame{user, kind}, words) {
		p.warn(p.store.SaveSetup(ctx, user, kind, words))
	}
}

// forget drops what is known of someone who has been erased.
func (p *people) forget(user match.UserID, games offerings) {
	p.names.entries.Remove(user)
	p.chosen.entries.Remove(user)
	for _, g := range games {
		p.setups.entries.Remove(personsGame{user, g.Rules.Kind})
	}
}
