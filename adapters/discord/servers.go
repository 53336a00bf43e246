package discord

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/discord/internal/gateway"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// An event is what the bot reads of anything that the gateway sends. All share
// one type, so that each is decoded once: a server's can have megabytes.
type event struct {
	interaction // whose ID may be a server's

	Unavailable   bool   `json:"unavailable"`
	SystemChannel string `json:"system_channel_id"`
	ServerLocale  string `json:"preferred_locale"`
	Servers       []struct {
		ID string `json:"id"`
	} `json:"guilds"`
}

// servers are those that the bot is in. Discord sends GUILD_CREATE for each at
// every connect and after every outage, so only one for another is news.
type servers struct {
	mu sync.Mutex
	in map[string]bool
}

// set reports whether that is a change.
func (s *servers) set(id string, in bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.in[id]
	if s.in[id] = true; !in {
		delete(s.in, id)
	}
	return was != in
}

// follow is [gateway.Config.Follow].
func (a *Adapter) follow(ctx context.Context, kind gateway.Kind, shard gateway.Shard, e *event) {
	news := core.Event{Where: match.Place{Community: match.CommunityID(prefix + e.ID)}}
	switch {
	case kind == gateway.Ready && e.Servers != nil:
		news = a.listing(shard, e)
	case kind == gateway.ServerCreated && !e.Unavailable && a.servers.set(e.ID, true):
		if news.Kind = core.BotAdded; e.SystemChannel != "" {
			news.Where.ID = match.PlaceID(prefix + e.SystemChannel)
		}
		if e.ServerLocale != string(discordgo.EnglishUS) { // which most servers cannot change
			news.Locale = e.ServerLocale
		}
	case kind == gateway.ServerDeleted && !e.Unavailable:
		a.servers.set(e.ID, false)
		news.Kind = core.BotRemoved
	default:
		return
	}
	a.lanes.Go(match.UserID(fmt.Sprint(prefix, "shard:", shard.ID)), func() {
		if err := a.bot.Hear(ctx, news); err != nil && ctx.Err() == nil { // a removal is found again at the next connect
			a.host.Log.Error("could not note which servers the bot is in", "error", err)
		}
	})
}

// listing takes the servers that a shard has as it connects.
func (a *Adapter) listing(shard gateway.Shard, e *event) core.Event {
	news := core.Event{Kind: core.BotListed, Where: match.Place{ID: match.PlaceID(prefix)}}
	news.Covers = func(community match.CommunityID) bool { return shard.Serves(snowflake(community)) }
	a.servers.mu.Lock()
	defer a.servers.mu.Unlock()
	maps.DeleteFunc(a.servers.in, func(id string, _ bool) bool { return shard.Serves(id) })
	for _, server := range e.Servers {
		a.servers.in[server.ID], news.Listed = true, append(news.Listed, match.CommunityID(prefix+server.ID))
	}
	return news
}

// hasBot is [core.Directory.HasBot].
func (a *Adapter) hasBot(ctx context.Context, community match.CommunityID) (bool, error) {
	err := remote.Briefly(ctx, func(ctx context.Context) error {
		return a.rest.call(ctx, http.MethodGet, "/guilds/"+snowflake(community), nil, nil)
	})
	if err != nil && slices.Contains([]int{discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeMissingAccess}, remote.AsError(err).Code) {
		return false, nil
	}
	return err == nil, err
}

var permissionNames = []struct {
	bit  int64
	name text.Phrase
}{
	{discordgo.PermissionViewChannel, sayViewChannel}, {discordgo.PermissionSendMessages, saySendMessages},
	{discordgo.PermissionSendMessagesInThreads, saySendInThreads},
	{discordgo.PermissionEmbedLinks, sayEmbedLinks}, {discordgo.PermissionAttachFiles, sayAttachFiles},
}

// lacks is [core.Request.Lacks]. Where the bot is no member, nobody can give it any.
func (x *exchange) lacks(context.Context) []text.Phrase {
	if x.in.AppPermissions == nil || x.in.asGuest() {
		return nil
	}
	return x.missingFrom(*x.in.AppPermissions)
}

// missingFrom names the permissions that the bot has a use for, and that are not granted.
func (a *Adapter) missingFrom(granted int64) (missing []text.Phrase) {
	for _, p := range permissionNames {
		if granted&(p.bit|discordgo.PermissionAdministrator) == 0 && (p.bit != discordgo.PermissionAttachFiles || !a.host.NoPictures) {
			missing = append(missing, p.name)
		}
	}
	return missing
}
