package room

import (
	"context"
	"strings"

	"lolbot/adapters/internal/core"
	"lolbot/game/match"
)

// A presence is that of a person, or of "Bot", in a community.
type presence struct {
	community match.CommunityID
	user      match.UserID
}

var theBot = Person("Bot")

func privateChatOf(user match.UserID) match.Place {
	id := strings.ToLower(string(user))
	return match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}
}

func (r *Room) directory() core.Directory {
	return core.Directory{
		HasBot: func(_ context.Context, community match.CommunityID) (bool, error) {
			return !r.absent[presence{community, theBot.ID}], nil
		},
		HasMember: func(_ context.Context, place match.Place, user match.UserID) (bool, error) {
			return !r.absent[presence{place.Community, user}], nil
		},
		PrivateChat: func(_ context.Context, user match.UserID) (match.Place, error) { return privateChatOf(user), nil },
	}
}

// SetPresent has a person, or "Bot", come into this community or go out of it, and tells nobody.
func (r *Room) SetPresent(who string, present bool) {
	r.absent[presence{r.Place.Community, Person(who).ID}] = !present
}

// comeOrGo is [Room.SetPresent] with the platform's word of it.
func (r *Room) comeOrGo(who string, comes bool) {
	r.SetPresent(who, comes)
	kinds := map[bool]core.EventKind{true: core.MemberJoined, false: core.MemberLeft}
	if who == theBot.Name {
		kinds = map[bool]core.EventKind{true: core.BotAdded, false: core.BotRemoved}
	}
	r.Hear(core.Event{Kind: kinds[comes], Where: r.Place, Who: Person(who)})
}

// Hear tells the bot of an event.
func (r *Room) Hear(e core.Event) {
	r.T.Helper()
	if err := r.Bot.Hear(r.T.Context(), e); err != nil {
		r.T.Fatal(err)
	}
}
