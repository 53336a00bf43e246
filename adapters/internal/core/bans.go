package core

import (
	"context"
	"errors"
	"slices"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

var errBanned = sayBanned.Refuse()

// CheckNotBanned refuses someone who may not play in a community.
func (k *Kit) CheckNotBanned(ctx context.Context, community match.CommunityID, user match.UserID) error {
	for _, bans := range k.registry.bans {
		if banned, err := bans(ctx, community, user); err != nil {
			return err
		} else if banned {
			return errBanned
		}
	}
	return nil
}

// unlessBanned keeps a handler from someone who is banned where they are asking. One that is
// open to all still serves an administrator, and anyone whose answer stays out of the others' sight.
func (k *Kit) unlessBanned(handle Handler, openToAll bool) Handler {
	return func(ctx context.Context, ask Ask) (Answer, error) {
		if ask.Traits.Alone || ask.Anonymous || openToAll && ask.Traits.Whispers {
			return handle(ctx, ask)
		}
		err := k.CheckNotBanned(ctx, ask.Where.Community, ask.Who.ID)
		if err == nil || openToAll && errors.Is(err, errBanned) && ask.CheckAdmin(ctx, sayBanned) == nil {
			return handle(ctx, ask)
		}
		return Answer{}, err
	}
}

// IsOpenToAll reports whether a button is one that someone who may not play still gets, such as the one that erases them.
func (b *Bot) IsOpenToAll(data string) bool {
	return b.registry.formats[button.FormatOf(data)].openToAll
}

// checkPlayers refuses a game that would bring a banned person into a community,
// by its boards or the sender's. They may be acting from elsewhere.
func (k *Kit) checkPlayers(ctx context.Context, ask Ask, m match.Match) error {
	communities := []match.CommunityID{ask.Where.Community}
	for _, board := range m.Boards() {
		if board.Owner == "" && !slices.Contains(communities, board.Place.Community) {
			communities = append(communities, board.Place.Community)
		}
	}
	for _, community := range communities {
		if err := k.CheckNotBanned(ctx, community, ask.Who.ID); err != nil {
			return err
		}
		for _, player := range m.Seats {
			if err := k.checkOpponent(ctx, community, player.Person); err != nil {
				return err
			}
		}
	}
	return nil
}

func (k *Kit) checkOpponent(ctx context.Context, community match.CommunityID, opponent match.Person) error {
	if opponent.ID == "" {
		return nil
	}
	err := k.CheckNotBanned(ctx, community, opponent.ID)
	if errors.Is(err, errBanned) {
		return sayOpponentBanned.Refuse()
	}
	return err
}

// tellOfBan answers a banned person where nobody else can read it, or else not at all.
func tellOfBan(ctx context.Context, ask Ask) Answer {
	if ask.Data != "" || ask.Traits.Whispers {
		return Tell(sayBanned.With())
	} else if there, err := ask.InPrivateChat(ctx); err == nil {
		return Show(view.Post(present.Done(sayBanned.With()))).For(there)
	}
	return Answer{}
}
