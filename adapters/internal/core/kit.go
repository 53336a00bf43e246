package core

import (
	"context"
	"log/slog"
	"time"

	"lolbot/adapters/internal/people"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// A Kit is what the bot lends a feature. The feature brings its own store.
type Kit struct {
	Games       present.Games
	Puzzler     present.Puzzler
	Painter     *present.Painter
	Matches     *match.Service
	Boards      *Boards
	Focus       *Focus
	People      *people.People
	Languages   *people.Languages
	TurnTimeout time.Duration
	Now         func() time.Time

	log      *slog.Logger
	registry *registry
	settings people.Store
}

// InWords reports whether the sender has asked for boards in words.
func (k *Kit) InWords(ctx context.Context, ask Ask) bool {
	return k.People.Preferences(ctx, ask.Who.ID).InWords
}

// Sections returns what the features have added to a panel, in their order.
func (k *Kit) Sections(panel Panel) []Section { return k.registry.sections[panel] }

// CheckPlace refuses a place where the administrators allow no new games.
func (k *Kit) CheckPlace(ctx context.Context, ask Ask) error {
	if ask.Traits.Alone || ask.Traits.EditsOnly {
		return nil
	}
	settings, err := k.settings.Settings(ctx, ask.Where.Community)
	if err != nil || settings.Allows(ask.Where.ID, ask.Parent) {
		return err
	}
	const fitsToast = 3
	return sayWrongPlace.Refuse(text.Places(settings.Places[:min(len(settings.Places), fitsToast)]))
}
