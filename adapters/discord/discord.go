// Package discord connects the bot to Discord, over the gateway or as an HTTP
// interactions endpoint.
package discord

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"lolbot/adapters"
	"lolbot/adapters/discord/internal/gateway"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/crew"
	"lolbot/adapters/internal/lanes"
	"lolbot/adapters/internal/outbox"
	"lolbot/adapters/internal/remote"
	"lolbot/game/match"
)

// Config says how to reach Discord.
type Config struct {
	Token     string
	APIURL    string
	PublicKey ed25519.PublicKey // nil means the gateway
	Shards    Shards
}

// Shards are the gateway connections of one process: First to Last, of Count in
// all. The zero value is all of as many as Discord recommends.
type Shards struct{ First, Last, Count int }

// permissions are for editing a board after its interaction's token has
// expired, and for posting one when a response has failed, with their pictures.
const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

const recentEvents = 4096

// An Adapter is one application on Discord.
type Adapter struct {
	config        Config
	host          adapters.Host
	bot           *core.Bot
	rest          *rest
	link          *remote.Link            // whether Discord answers, and sends its interactions this way
	gateway       *gateway.Gateway[event] // nil if they come over HTTP
	watchInterval time.Duration

	lanes        *lanes.Lanes
	outbox       *outbox.Outbox
	forms        *lru.Cache[match.PlaceID, form] // as each channel's last interaction allowed
	threads      *lru.Cache[match.PlaceID, membership]
	privateChats *lru.Cache[match.UserID, match.Place]
	servers      servers
	routes       editRoutes
	edits        editOrder
	answers      *crew.Crew // first responses that are on their way
	// The database guards what matters. This only spares a second response.
	handled *lru.Cache[string, struct{}]
}

// New returns an adapter that has not yet called Discord.
func New(config Config, host adapters.Host) *Adapter {
	a := &Adapter{config: config, host: host, bot: (*core.Bot)(host.Bot), rest: newREST(config, host), link: remote.NewLink(host.Log), watchInterval: remote.WatchInterval}
	if config.PublicKey == nil {
		a.gateway = gateway.New(gateway.Config[event]{
			Token: config.Token, Shards: gateway.Shards(config.Shards), Log: host.Log, Describe: a.describeGateway,
			Accept: func(ctx context.Context, e *event) { a.accept(ctx, &e.interaction) }, Follow: a.follow,
		})
	}
	a.lanes, a.answers = lanes.New(host.Log), crew.New(host.Log)
	a.handled, _ = lru.New[string, struct{}](recentEvents) // fails only on a size below 1
	a.forms, _ = lru.New[match.PlaceID, form](recentEvents)
	a.threads, _ = lru.New[match.PlaceID, membership](recentEvents)
	a.privateChats, _ = lru.New[match.UserID, match.Place](recentEvents)
	a.routes, a.edits, a.servers.in = newEditRoutes(), newEditOrder(), map[string]bool{}
	a.outbox = outbox.New(outbox.Config{
		Bot: a.bot, Platform: platform, Log: host.Log,
		ChatOf: channelOf,
	})
	return a
}

// Health returns why Discord cannot be reached or cannot reach the bot, or nil.
func (a *Adapter) Health() error {
	if err := cmp.Or(a.rest.ban.err(), a.link.Err()); err != nil || a.gateway == nil {
		return err
	}
	return a.gateway.Err()
}

// catchUp is [courier.Connection.CatchUp].
func (a *Adapter) catchUp(ctx context.Context) error {
	err := remote.Briefly(ctx, a.probe)
	if err == nil && a.gateway != nil {
		err = remote.Briefly(ctx, a.gateway.Flush)
	}
	if err != nil {
		return err
	}
	return a.lanes.Flush(ctx)
}

// Run serves until ctx ends, and then finishes the work in hand. It outlasts any
// outage, and fails only if Discord rejects the token or the shards.
func (a *Adapter) Run(ctx context.Context) error {
	a.bot.Connect(platform, core.Directory{HasBot: a.hasBot, PrivateChat: a.openDM})
	err := a.serve(ctx)
	a.lanes.Close()
	a.answers.Wait()
	a.outbox.Close()
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (a *Adapter) serve(ctx context.Context) error {
	var app application
	if err := a.link.Establish(ctx, func() error { return a.identify(ctx, &app) }); err != nil {
		return err
	}
	a.host.Log.Info("serving", "app", app.Name, "invite", app.inviteLink())
	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error {
		a.register(ctx, app)
		return nil
	})
	tasks.Go(func() error {
		a.outbox.Serve(ctx, a.sendToChannel, courier.Connection{Health: a.Health, CatchUp: a.catchUp})
		return nil
	})
	tasks.Go(func() error { return a.link.Watch(ctx, a.watchInterval, func() error { return a.probe(ctx) }) })
	if a.gateway != nil {
		tasks.Go(func() error { return a.gateway.Run(ctx) })
	}
	return tasks.Wait()
}

type application struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	VerifyKey string   `json:"verify_key"`
	Endpoint  endpoint `json:"interactions_endpoint_url"`

	PrivacyPolicy string `json:"privacy_policy_url"`
	// Installs has the key "0" if servers may install the app, and "1" if users may.
	Installs      map[string]installation `json:"integration_types_config"`
	Grant         *grant                  `json:"install_params"` // for an app that has no Installs
	CustomInstall string                  `json:"custom_install_url"`
}

// An endpoint is the app's Interactions Endpoint URL. The field is null if
// there is none, but it is optional, and its absence says nothing.
type endpoint struct {
	url    string
	stated bool
}

func (e *endpoint) UnmarshalJSON(data []byte) error {
	e.stated = true
	return json.Unmarshal(data, &e.url)
}

func (a *Adapter) identify(ctx context.Context, app *application) error {
	return a.rest.call(ctx, http.MethodGet, "/applications/@me", nil, app)
}

func (a *Adapter) describeGateway(ctx context.Context) (about discordgo.GatewayBotResponse, err error) {
	err = a.rest.call(ctx, http.MethodGet, "/gateway/bot", nil, &about)
	return about, err
}
