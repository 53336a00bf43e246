package web

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"time"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/web/internal/events"
	"lolbot/adapters/web/internal/guard"
	"lolbot/adapters/web/internal/hub"
	"lolbot/adapters/web/internal/page"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const heartbeat = 15 * time.Second // so that a proxy keeps the stream, and the script can tell a dead one

// A feed is what one stream follows.
type feed[ID comparable] struct {
	hub  *hub.Hub[ID]
	id   ID
	user match.UserID // empty for a watcher
	look record.Look  // zero unless the stream stands in for pings
	draw func(context.Context, hub.Reader) (page.Page, error)
	// lapsed reports whether the session of a player's stream has ended.
	lapsed func(context.Context) bool
}

func (a *Adapter) streamGame(v *visit) (page.Page, error) {
	m, seat, err := a.matchOf(v)
	if err != nil {
		return page.Page{}, err
	}
	f := feed[match.ID]{hub: a.matches, id: m.ID}
	if seat != game.Onlooker {
		if f.user = v.user(); !m.Solo() && !v.isGuest() { // nobody else is ever pinged
			f.look = record.Look{User: f.user, Match: f.id}
		}
		session := v.token.Hash()
		f.lapsed = func(ctx context.Context) bool {
			pass, err := a.store.Pass(ctx, session, a.kit.Now())
			return err == nil && pass.Kind != record.Session
		}
	}
	f.draw = func(ctx context.Context, reader hub.Reader) (page.Page, error) {
		m, err := a.kit.Matches.Match(ctx, f.id)
		if err != nil {
			return page.Page{}, err
		}
		return a.drawGame(ctx, m, seatOf(m, reader.User), reader.Root) // a duel swaps the seats
	}
	return page.Page{}, f.open(a, v)
}

func (a *Adapter) streamTournament(v *visit) (page.Page, error) {
	id, err := a.tournamentOf(v)
	if err != nil {
		return page.Page{}, err
	}
	draw := func(ctx context.Context, _ hub.Reader) (page.Page, error) { return a.drawTournament(ctx, id) }
	return page.Page{}, feed[record.TournamentID]{hub: a.tournaments, id: id, draw: draw}.open(a, v)
}

// open answers a visit with a stream, which goes on after it has returned.
func (f feed[ID]) open(a *Adapter, v *visit) error {
	audience := guard.Players
	if f.user == "" {
		audience = guard.Watchers
	}
	release, err := a.guard.Stream(v.from, audience)
	if err != nil {
		return err
	}
	ctx, end := context.WithCancel(a.running)
	reader := hub.Reader{User: f.user, Language: v.language.Tag, Encoding: events.EncodingFor(v.Request), Root: a.rootFor(v)}
	out, err := events.Begin(v.w, reader.Encoding, end)
	if err != nil {
		end()
		release()
		return err
	}
	shown, err := strconv.Atoi(v.Form.Get("revision"))
	if err != nil {
		shown = -1
	}
	go func() {
		defer release()
		defer out.Close()
		if f.look.User != "" {
			defer a.looks.open(f.look)()
		}
		if err := f.serve(ctx, out, reader, shown, a.host.Log); err != nil && !errors.Is(err, match.ErrNotFound) && !errors.Is(err, guard.ErrBusy) {
			a.host.Log.Warn("could not draw a page for its stream", "error", err) // the visitor asks again, and is told
		}
	}()
	return nil
}

// serve sends the whole page whenever its revision is not the one that is shown. So a visitor who comes back, to any replica, needs no log.
func (f feed[ID]) serve(ctx context.Context, out events.Stream, reader hub.Reader, shown int, log *slog.Logger) error {
	changed, leave := f.hub.Follow(f.id)
	defer leave()
	draw := func() (hub.Drawing, error) {
		p, err := f.draw(context.WithoutCancel(ctx), reader) // others may be waiting for it too
		if err != nil {
			return hub.Drawing{}, err
		}
		return hub.Drawing{Revision: p.Revision, Event: reader.Encoding.Event(page.Main(p, locale.Find(reader.Language)))}, nil
	}
	for beat := time.Tick(heartbeat); ; {
		select {
		case <-changed:
			if f.lapsed != nil && f.lapsed(ctx) { // the page then asks again, as whoever it now is
				return nil
			}
			d, err := f.hub.Draw(f.id, reader, draw)
			if err != nil {
				return err
			}
			if d.Revision == shown {
				continue
			}
			if !out.Send(d.Event) {
				return nil
			}
			shown = d.Revision
			log.Debug("delivery", "call", "stream", "revision", shown)
		case <-beat:
			if !out.Beat() {
				return nil
			}
		case <-ctx.Done():
			return nil
		}
	}
}
