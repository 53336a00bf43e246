package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/remote"
)

// membershipLife is how long the bot goes by what it has learnt of a private thread.
const membershipLife = time.Minute

// A membership says whether the bot was in a private thread, and when.
type membership struct {
	member bool
	at     time.Time
}

// shutOut reports whether the interaction is from a private thread that the bot is
// not in. That takes commands all the same, and its permissions do not tell.
func (x *exchange) shutOut(ctx context.Context) bool {
	if x.in.Channel.Type != discordgo.ChannelTypeGuildPrivateThread {
		return false
	}
	thread := x.request.Where.ID
	// Each refusal counts towards a ban, but a command may follow the bot's being added.
	if known, ok := x.threads.Get(thread); ok && time.Since(known.at) < membershipLife && (known.member || x.in.isPress()) {
		return !known.member
	}
	err := remote.Briefly(ctx, func(ctx context.Context) error {
		return x.rest.call(ctx, http.MethodGet, "/channels/"+snowflake(thread), nil, nil)
	})
	if !remote.Temporary(err) {
		x.threads.Add(thread, membership{err == nil, time.Now()})
	}
	return err != nil
}
