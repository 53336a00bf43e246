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

// A membership says whether the bot was shut out of a private thread, and when.
type membership struct {
	shutOut bool
	at      time.Time
}

// shutOut reports whether the interaction is from a private thread that the bot is
// not in. That takes commands all the same, and its permissions do not tell.
func (x *exchange) shutOut(ctx context.Context) bool {
	if x.in.Channel.Type != discordgo.ChannelTypeGuildPrivateThread {
		return false
	}
	thread := x.request.Where.ID
	known, ok := x.threads.Get(thread)
	// Each refusal counts towards a ban, but a command may follow the bot's being added.
	if !ok || time.Since(known.at) > membershipLife || known.shutOut && !x.in.isPress() {
		err := x.rest.callWithin(ctx, deferAfter, http.MethodGet, "/channels/"+snowflake(thread), nil, nil)
		known = membership{remote.IsClosed(err) || err != nil && known.shutOut, time.Now()}
		x.threads.Add(thread, known)
	}
	return known.shutOut
}
