package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"lolbot/adapters"
	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/adapters/discord"
	"lolbot/adapters/telegram"
	"lolbot/adapters/web"
	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/monitor"
	"lolbot/storage"
)

var errNoToken = errors.New(`no token is set: set DISCORD_TOKEN or TELEGRAM_TOKEN in a file named .env in this folder, or in the environment; "bot play" and "bot web" need none`)

// A platform is an adapter that has a token.
type platform struct {
	name     string
	overHTTP bool // it takes its events at /name
	adapter  interface {
		http.Handler
		Run(context.Context) error
		Health() error
		Check(context.Context) []adapters.Finding
	}
}

func newBot(settings config.Config, store *storage.Store, log *slog.Logger) *chat.Bot {
	return catalog.NewBot(store, catalog.Options{TurnTimeout: settings.TurnTimeout, NoLimits: settings.NoRateLimits, Language: settings.Language, WebURL: settings.WebURL, Log: log})
}

func hostFor(name string, settings config.Config, bot *chat.Bot, log *slog.Logger, m *monitor.Monitor) adapters.Host {
	return adapters.Host{Bot: bot, Log: log.With("platform", name), Meter: m.Meter(name), NoPacing: settings.NoRateLimits, NoPictures: settings.NoPictures}
}

// platforms returns Discord before Telegram.
func platforms(settings config.Config, bot *chat.Bot, log *slog.Logger, m *monitor.Monitor) []platform {
	host := func(name string) adapters.Host { return hostFor(name, settings, bot, log, m) }
	var all []platform
	if c := settings.Discord; c.Token != "" {
		all = append(all, platform{"discord", c.PublicKey != nil, discord.New(c, host("discord"))})
	}
	if c := settings.Telegram; c.Token != "" {
		all = append(all, platform{"telegram", c.WebhookURL != "", telegram.New(c, host("telegram"))})
	}
	return all
}

func (p *program) serve(ctx context.Context, settings config.Config) error {
	if !settings.HasToken() {
		p.logWarnings(settings)
		return settingsError{errNoToken}
	}
	return p.runPlatforms(ctx, settings)
}

func (p *program) logWarnings(settings config.Config) {
	for _, warning := range settings.Warnings {
		p.logger(settings).Warn(warning)
	}
}

// runPlatforms runs each that has a token, and the web board if it has an address, until ctx ends.
func (p *program) runPlatforms(ctx context.Context, settings config.Config) (err error) {
	log := p.logger(settings)
	log.Info("starting", "version", builtVersion())
	for _, note := range settings.Notes {
		log.Info(note)
	}
	p.logWarnings(settings)
	if p.getenv("GOGC") == "" {
		// The live heap is a few megabytes, so by default a busy bot would
		// collect a hundred times a second.
		debug.SetGCPercent(150)
	}
	store, err := p.open(ctx, settings)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	watch := monitor.New(store)
	routes := watch.Routes()
	bot := newBot(settings, store, log)
	all := platforms(settings, bot, log, watch)
	for _, p := range all {
		watch.AddPlatform(p.name, p.adapter.Health)
		if p.overHTTP {
			routes.Handle("POST /"+p.name, p.adapter)
		}
	}
	operator, err := listen("LOLBOT_LISTEN", settings.Listen, routes, log)
	if err != nil {
		return err
	}
	defer operator.stop()

	// The adapters outlive the listeners, so that a request in hand is answered.
	tasks, ctx := errgroup.WithContext(ctx)
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	var public listener
	if settings.WebListen != "" {
		board := web.New(settings.Web, hostFor("web", settings, bot, log, watch), store)
		if public, err = p.listenForWeb(settings, board, operator, routes, log); err != nil {
			return err
		}
		tasks.Go(func() error { return board.Run(running) })
	}
	// Telegram goes first. If it ends the program, no restart then costs one of
	// the sessions that Discord allows in a day.
	for i, p := range slices.Backward(all) {
		tasks.Go(func() error { return p.adapter.Run(running) })
		if i > 0 && !p.headStart(ctx) {
			break
		}
	}
	pruneEvents(ctx, store, log)
	log.Info("stopping")
	public.stop()
	operator.stop()
	stop()
	return tasks.Wait()
}

// headStart waits until the platform is connected, or seems to be down. It
// reports false if ctx ends first.
func (p platform) headStart(ctx context.Context) bool {
	const longest, step = 3 * time.Second, 10 * time.Millisecond
	for deadline := time.Now().Add(longest); ctx.Err() == nil && p.adapter.Health() != nil && time.Now().Before(deadline); {
		time.Sleep(step)
	}
	return ctx.Err() == nil
}

// pruneEvents keeps the table of seen events bounded, until ctx ends.
func pruneEvents(ctx context.Context, store *storage.Store, log *slog.Logger) {
	for hourly := time.Tick(time.Hour); ; {
		if err := store.PruneEvents(ctx, time.Now()); err != nil && ctx.Err() == nil {
			log.Error("could not prune old events", "error", err)
		}
		select {
		case <-hourly:
		case <-ctx.Done():
			return
		}
	}
}
