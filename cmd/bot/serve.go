package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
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
	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/lobby"
	"lolbot/cmd/bot/internal/monitor"
	"lolbot/storage"
)

var errNoToken = errors.New(`no token is set: set DISCORD_TOKEN or TELEGRAM_TOKEN, or put one in config.yaml; "bot play" needs none`)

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
	return catalog.NewBot(store, catalog.Options{TurnTimeout: settings.TurnTimeout, NoLimits: settings.NoRateLimits, Language: settings.Language, Log: log})
}

// platforms returns Discord before Telegram.
func platforms(settings config.Config, bot *chat.Bot, log *slog.Logger, m *monitor.Monitor) []platform {
	host := func(name string) adapters.Host {
		return adapters.Host{Bot: bot, Log: log.With("platform", name), Meter: m.Meter(name), NoPacing: settings.NoRateLimits, NoPictures: settings.NoPictures}
	}
	var all []platform
	if c := settings.Discord; c.Token != "" {
		all = append(all, platform{"discord", c.PublicKey != nil, discord.New(c, host("discord"))})
	}
	if c := settings.Telegram; c.Token != "" {
		all = append(all, platform{"telegram", c.WebhookURL != "", telegram.New(c, host("telegram"))})
	}
	return all
}

func (p *program) serve(ctx context.Context, settings config.Config) (err error) {
	log := p.logger(settings)
	for _, warning := range settings.Warnings {
		log.Warn(warning)
	}
	if !settings.HasToken() {
		return settingsError{errNoToken}
	}
	if p.getenv("GOGC") == "" {
		// The live heap is a few megabytes, so by default a busy bot would
		// collect a hundred times a second.
		debug.SetGCPercent(150)
	}
	store, err := storage.Open(ctx, settings.Database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	watch := monitor.New(store)
	routes := watch.Routes()
	all := platforms(settings, newBot(settings, store, log), log, watch)
	for _, p := range all {
		watch.AddPlatform(p.name, p.adapter.Health)
		if p.overHTTP {
			routes.Handle("POST /"+p.name, p.adapter)
		}
	}
	stopListening, err := listen(settings.Listen, routes, log)
	if err != nil {
		return err
	}

	// The adapters outlive the listener, so that a request in hand is answered.
	tasks, ctx := errgroup.WithContext(ctx)
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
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
	stopListening()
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

// listen serves routes at address, unless that is empty.
func listen(address string, routes http.Handler, log *slog.Logger) (stop func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("choose another LOLBOT_LISTEN, or stop the program that has it: %w", err)
	}
	server := &http.Server{
		Handler: routes, MaxHeaderBytes: 32 << 10, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadTimeout: 5 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	log.Info("listening", "address", listener.Addr().String())
	go func() {
		if err := lobby.Serve(server, listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("stopped listening", "error", err)
		}
	}()
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close() // the slow clients that are left
		}
	}, nil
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
