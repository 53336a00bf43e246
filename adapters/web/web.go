// Package web serves the web board: a fourth platform on the same matches, drawn
// on the server and pushed to open pages as it changes.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/view"
	"lolbot/adapters/web/internal/guard"
	"lolbot/adapters/web/internal/hub"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
)

// Config says who may use the web board, and how. Its public URL is the bot's.
type Config struct {
	InvitedOnly   bool           // a guest needs an invitation from someone in a chat
	Proxies       []netip.Prefix // whose X-Forwarded-For is believed
	TelegramToken string         // with which a Mini App's launch is signed; may be empty
}

// store is what the pages read for themselves. Its methods are described in package storage.
type store interface {
	Watch(ctx context.Context, changed func(urgent bool))
	WatchSaves(context.Context, func(match.Match))
	Revisions(context.Context, []match.ID) (map[match.ID]int, error)
	TournamentRevisions(context.Context, []record.TournamentID) (map[record.TournamentID]int, error)
	History(ctx context.Context, user match.UserID, below match.ID, n int) ([]match.Match, error)
	WithCode(context.Context, match.Code) (match.ID, error)
	Pass(context.Context, record.PassHash, time.Time) (record.Pass, error)
	SavePass(context.Context, record.PassHash, record.Pass) (bool, error)
	DropPass(context.Context, record.PassHash) (bool, error)
	lookStore
}

// An Adapter is the web board. It keeps nothing that another replica would miss.
type Adapter struct {
	config  Config
	host    adapters.Host
	bot     *core.Bot
	kit     *core.Kit
	store   store
	public  *url.URL // with no host unless the site is public; its path ends in a slash
	handler http.Handler

	guard       *guard.Guard
	matches     *hub.Hub[match.ID]
	tournaments *hub.Hub[record.TournamentID]
	looks       *looks
	verdicts    *lru.Cache[matchAt, []present.Verdict]

	running context.Context // of the streams
	stop    context.CancelFunc
}

// New returns a web board for the bot of a host, which must keep its games in the same database.
func New(config Config, host adapters.Host, database *storage.Store) *Adapter {
	const tournamentRest, recentReviews = 500 * time.Millisecond, 256
	host.Log = cmp.Or(host.Log, slog.New(slog.DiscardHandler))
	bot := (*core.Bot)(host.Bot)
	a := &Adapter{config: config, host: host, bot: bot, kit: bot.Kit(), store: database}
	a.running, a.stop = context.WithCancel(context.Background())
	a.public, _ = url.Parse(a.kit.Site.URL("")) // the settings have checked it
	a.public.Path = strings.TrimSuffix(a.public.Path, "/") + "/"
	a.guard = guard.New(config.Proxies, host.NoPacing, a.kit.Now)
	a.matches, a.tournaments = hub.New(a.store.Revisions, time.Millisecond), hub.New(a.store.TournamentRevisions, tournamentRest)
	a.looks = newLooks(a.store, a.kit.Now, host.Log)
	a.verdicts, _ = lru.New[matchAt, []present.Verdict](recentReviews) // fails only on a size below 1
	a.handler = a.routes()
	return a
}

// ServeHTTP serves the pages. They are live only while [Adapter.Run] runs.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.handler.ServeHTTP(w, r) }

// Run keeps open pages current and their clocks running, until ctx ends. Then it ends their streams.
func (a *Adapter) Run(ctx context.Context) error {
	defer a.stop()
	a.store.Watch(ctx, func(bool) {
		a.matches.Poke()
		a.tournaments.Poke()
	})
	a.store.WatchSaves(ctx, func(m match.Match) { a.matches.Tell(m.ID, m.Revision) })
	var background sync.WaitGroup
	defer background.Wait()
	background.Go(func() { a.matches.Run(ctx) })
	background.Go(func() { a.tournaments.Run(ctx) })
	background.Go(func() { a.looks.keep(ctx) })
	a.bot.Courier().Serve(ctx, courier.Platform{
		Name: match.Web,
		Send: func(due ...view.Reply) {
			for _, r := range due { // a ping, which no page can take
				a.bot.Courier().Refused(ctx, r)
			}
		},
		Sending: func() []view.Reply { return nil },
		Stuck:   func() []match.PlaceID { return nil },
		// A move is stored by the request that brings it, so none can be on its way.
		Connection: courier.Connection{Health: func() error { return nil }, CatchUp: func(context.Context) error { return nil }},
	})
	return nil
}
