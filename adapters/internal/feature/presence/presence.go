// Package presence follows who is in a community: it says hello when the bot is
// added, notes who leaves, and clears up after the bot has been removed.
package presence

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/people"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// helloAfter leaves time to learn that a new group is only an old one with a new ID.
const helloAfter = 2 * time.Second

// A Store keeps who is where. Its methods are described in package storage.
type Store interface {
	NoteAdded(ctx context.Context, where match.Place, language match.Language, greetAt time.Time) error
	NotePresent(context.Context, []match.CommunityID) error
	NoteRemoved(ctx context.Context, where match.Place, eraseAt time.Time) error
	Communities(context.Context, match.Platform) ([]match.CommunityID, error)
	GreetingLanguage(context.Context, match.CommunityID) (match.Language, error)
	SetGone(ctx context.Context, community match.CommunityID, user match.UserID, gone bool) error
	RunningIn(context.Context, match.CommunityID) ([]match.ID, error)
	EraseCommunity(ctx context.Context, community match.CommunityID, now time.Time) error
	EraseRemoved(ctx context.Context, community match.CommunityID, now time.Time) error
	Settle(ctx context.Context, p record.Parcel, delivered match.MessageID) (replaced match.MessageID, err error)
}

type doorkeeper struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	d := doorkeeper{kit, store}
	return core.Feature{
		Buttons:   []core.Format{core.On(d.pressErase)},
		Topics:    []courier.Topic{{Name: record.Greetings, PerRound: core.BacklogPerRound, Draw: d.drawHello}},
		Jobs:      []courier.Job{{Name: record.Erasures, PerRound: 1, Do: d.eraseRemoved}},
		Sections:  []core.Section{{Panel: core.SettingsPanel, Draw: offerErasure, Press: askAboutErasure}},
		News:      d.noteReturn,
		Hear:      d.hear,
		OpenToAll: true, // as the settings are
	}
}

func (d doorkeeper) hear(ctx context.Context, e core.Event) error {
	switch e.Kind {
	case core.BotAdded:
		return d.store.NoteAdded(ctx, e.Where, people.TagOf(e.Locale), d.Now().Add(helloAfter))
	case core.BotRemoved:
		return d.leave(ctx, e.Where)
	case core.BotListed:
		return d.compare(ctx, e)
	case core.MemberJoined, core.MemberLeft:
		return d.store.SetGone(ctx, e.Where.Community, e.Who.ID, e.Kind == core.MemberLeft)
	}
	return nil
}

// noteReturn takes a command as proof that its sender is in the community, since not every return is announced.
func (d doorkeeper) noteReturn(ctx context.Context, ask core.Ask) (core.Answer, error) {
	if ask.IsPrivate() || ask.Traits.QuietExits {
		return core.Answer{}, nil
	}
	return core.Answer{}, d.store.SetGone(ctx, ask.Where.Community, ask.Who.ID, false)
}

// compare finds out where the bot has been added or removed while it was not listening. It greets nobody that late.
func (d doorkeeper) compare(ctx context.Context, e core.Event) error {
	known, err := d.store.Communities(ctx, e.Where.Platform())
	if err != nil {
		return err
	}
	unknown := map[match.CommunityID]bool{}
	for _, community := range e.Listed {
		unknown[community] = true
	}
	for _, community := range known {
		if unknown[community] {
			delete(unknown, community)
		} else if e.Covers(community) {
			err = errors.Join(err, d.Announce(ctx, core.Event{Kind: core.BotRemoved, Where: match.Place{Community: community}}))
		}
	}
	if len(unknown) == 0 {
		return err
	}
	return errors.Join(err, d.store.NotePresent(ctx, slices.Sorted(maps.Keys(unknown))))
}

func (d doorkeeper) drawHello(ctx context.Context, p record.Parcel) (view.View, error) {
	language, err := d.store.GreetingLanguage(ctx, p.Place.Community)
	return view.At(p.Place.ID, "", view.Message{
		Text: sayHello.With(), Language: d.Languages.Shared(ctx, p.Place.Community, language),
		Pads: []view.Pad{view.PadOf(view.Shortcut(labelPlay, "help").In(view.Success), view.Shortcut(labelSettings, "settings"))},
	}), err
}
