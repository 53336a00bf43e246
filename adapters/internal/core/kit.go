package core

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/people"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/typed"
	"lolbot/adapters/internal/view"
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
	Site        *site.Site
	TurnTimeout time.Duration
	Now         func() time.Time

	log         *slog.Logger
	registry    *registry
	settings    people.Store
	directories sync.Map // a [Directory] for each [match.Platform]
	// vocabularies has one for each language, made when it is first needed.
	vocabularies map[*locale.Language]func() typed.Vocabulary
}

// InWords reports whether the sender has asked for boards in words.
func (k *Kit) InWords(ctx context.Context, ask Ask) bool {
	return k.People.Preferences(ctx, ask.Who.ID).InWords
}

// SceneFor says how to draw a puzzle for the sender.
func (k *Kit) SceneFor(ctx context.Context, ask Ask) present.Scene {
	return present.Scene{InWords: k.InWords(ctx, ask), Typed: ask.Traits.OneKeyboard, Picks: !ask.Traits.OneKeyboard, AsData: ask.Traits.Pages}
}

// Sequels returns what the features offer after a game, as in [Sequel]. It can be shown without, so a fault is only logged.
func (k *Kit) Sequels(ctx context.Context, who match.Person, played match.Match, retry int) (all []view.Button) {
	for _, offer := range k.registry.sequels {
		buttons, err := offer(ctx, who, played, retry)
		if all = append(all, buttons...); err != nil {
			k.log.Warn("could not tell what to offer after a game", "error", err)
		}
	}
	return all
}

// extras returns what the features add to each board of a match. A fault is only logged, as above.
func (k *Kit) extras(ctx context.Context, m match.Match) (all []view.Button) {
	for _, offer := range k.registry.onBoards {
		buttons, err := offer(ctx, m)
		if all = append(all, buttons...); err != nil {
			k.log.Warn("could not tell what to add to a board", "error", err)
		}
	}
	return all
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
