// Package telegram connects the bot to Telegram, by long polling or by webhook.
package telegram

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/crew"
	"lolbot/adapters/internal/lanes"
	"lolbot/adapters/internal/outbox"
	"lolbot/adapters/internal/remote"
	"lolbot/game/match"
)

// Config says how to reach Telegram.
type Config struct {
	Token      string
	APIURL     string
	WebhookURL string // empty means long polling
}

// How many entries the caches keep.
const (
	recentEvents = 4096
	recentMoves  = 1024
	recentPosts  = 16384
)

// An Adapter is one bot on Telegram.
type Adapter struct {
	config    Config
	host      adapters.Host
	bot       *core.Bot
	api       api
	link      *remote.Link
	me        atomic.Pointer[account]   // nil until Telegram has said
	rivalSeen atomic.Pointer[time.Time] // when another program last took the updates

	noStyles atomic.Bool // the server has refused a button's colour
	noLinks  atomic.Bool // or a link to the web board

	watchInterval time.Duration
	heard         atomic.Bool  // by webhook, since it was last probed
	taken         atomic.Int64 // updates so far

	lanes   *lanes.Lanes
	outbox  *outbox.Outbox
	answers *crew.Crew // to presses

	// The database guards what matters. These only spare a repeated answer,
	// and let the buttons in an upgraded group's old messages work.
	answered *lru.Cache[match.EventID, progress]
	moved    *lru.Cache[chatID, chatID]

	posts *lru.Cache[channelPost, struct{}] // whose threads are known to be comments
}

// New returns an adapter that has not yet called Telegram.
func New(config Config, host adapters.Host) *Adapter {
	a := &Adapter{config: config, host: host, bot: (*core.Bot)(host.Bot), api: newAPI(config, host), link: remote.NewLink(host.Log), watchInterval: remote.WatchInterval}
	a.lanes, a.answers = lanes.New(host.Log), crew.New(host.Log)
	a.answered, _ = lru.New[match.EventID, progress](recentEvents) // fails only on a size below 1
	a.moved, _ = lru.New[chatID, chatID](recentMoves)
	a.posts, _ = lru.New[channelPost, struct{}](recentPosts)
	delivery := outbox.Config{Bot: a.bot, Platform: platform, Log: host.Log, ChatOf: chatOf}
	if !host.NoPacing {
		delivery.Pace = newPacer()
	}
	a.outbox = outbox.New(delivery)
	return a
}

// Health returns why Telegram cannot be reached or cannot reach the bot, or nil.
func (a *Adapter) Health() error {
	if a.sawRivalWithin(2 * rivalPause) {
		return errors.New("another program is taking the updates")
	}
	return a.link.Err()
}

// catchUp is [courier.Connection.CatchUp]. A busy bot always has updates waiting,
// so it is enough to have taken as many as there were at first.
func (a *Adapter) catchUp(ctx context.Context) error {
	const askEvery = 500 * time.Millisecond
	var waiting int64
	ask := func(ctx context.Context) error {
		hook, err := a.webhookInfo(ctx)
		waiting = int64(hook.PendingUpdateCount)
		return err
	}
	err := remote.Briefly(ctx, ask)
	for goal := a.taken.Load() + waiting; err == nil && waiting > 0 && a.taken.Load() < goal; {
		remote.Sleep(ctx, askEvery)
		err = remote.Briefly(ctx, ask)
	}
	if err != nil {
		return err
	}
	return a.lanes.Flush(ctx)
}

// Run serves until ctx ends, and then finishes the work in hand. It outlasts any
// outage, and fails only if Telegram rejects the token or the webhook's URL.
func (a *Adapter) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer func() {
		cancel()
		background.Wait()
		a.lanes.Close()
		a.answers.Wait()
		a.outbox.Close()
	}()
	a.bot.Connect(platform, a.directory())
	err := a.link.Establish(ctx, func() error { return a.start(ctx) })
	if err == nil {
		a.host.Log.Info("serving", "bot", "@"+a.me.Load().UserName, "webhook", a.config.WebhookURL != "")
		background.Go(func() { a.outbox.Serve(ctx, a.send, courier.Connection{Health: a.Health, CatchUp: a.catchUp}) })
		background.Go(func() { a.keepAnnouncing(ctx) })
		background.Go(func() { a.introduce(ctx) })
		if a.config.WebhookURL == "" {
			err = a.poll(ctx)
		} else {
			err = a.link.Watch(ctx, a.watchInterval, func() error { return a.probeWebhook(ctx) })
		}
	}
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (a *Adapter) start(ctx context.Context) error {
	if err := a.identify(ctx); err != nil {
		return err
	}
	a.announce(ctx)
	if a.config.WebhookURL != "" {
		return a.setWebhook(ctx)
	}
	return a.api.call(ctx, "deleteWebhook", nil, nil)
}

// An account is the bot's own. The library's user lacks its Mini App.
type account struct {
	tgbotapi.User
	HasMainApp bool `json:"has_main_web_app"`
}

func (a *Adapter) identify(ctx context.Context) error {
	var me account
	err := a.api.call(ctx, "getMe", nil, &me)
	if err == nil {
		a.me.Store(&me)
	}
	return err
}
