package web

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strconv"
	"time"

	"lolbot/adapters/web/internal/guard"
	"lolbot/adapters/web/internal/hub"
	"lolbot/adapters/web/internal/page"
	"lolbot/game"
	"lolbot/game/record"
)

const (
	heartbeat    = 15 * time.Second // so that a proxy keeps the stream, and the script can tell a dead one
	writeTimeout = 10 * time.Second
)

func (a *Adapter) streamGame(v *visit) (page.Page, error) {
	m, seat, err := a.matchOf(v)
	if err != nil {
		return page.Page{}, err
	}
	id, reader, root := m.ID, hub.Reader{Language: v.language.Tag}, a.linkTo(v, "")
	if seat != game.Onlooker {
		if reader.User = v.user(); !m.Solo() && !v.isGuest() { // nobody else is ever pinged
			defer a.looks.open(record.Look{User: v.user(), Match: id})()
		}
	}
	return page.Page{}, stream(a, v, a.matches, id, reader, func(ctx context.Context) (page.Page, error) {
		m, err := a.kit.Matches.Match(ctx, id)
		if err != nil {
			return page.Page{}, err
		}
		return a.drawGame(ctx, m, seatOf(m, reader.User), root) // a duel swaps the seats
	})
}

func (a *Adapter) streamTournament(v *visit) (page.Page, error) {
	id, err := a.tournamentOf(v)
	if err != nil {
		return page.Page{}, err
	}
	return page.Page{}, stream(a, v, a.tournaments, id, hub.Reader{Language: v.language.Tag}, func(ctx context.Context) (page.Page, error) {
		return a.drawTournament(ctx, id)
	})
}

// stream sends a whole page as a server-sent event whenever its revision is not the one that the visitor has.
// So a visitor who comes back, to any replica, needs no log. It returns an error only before it has begun.
func stream[ID comparable](a *Adapter, v *visit, from *hub.Hub[ID], id ID, reader hub.Reader, draw func(context.Context) (page.Page, error)) error {
	audience := guard.Players
	if reader.User == "" {
		audience = guard.Watchers
	}
	release, err := a.guard.Stream(v.from, audience)
	if err != nil {
		return err
	}
	defer release()
	changed, leave := from.Follow(id)
	defer leave()
	drawing := func() (hub.Drawing, error) {
		p, err := draw(context.WithoutCancel(v.Context())) // others may be waiting for it too
		if err != nil {
			return hub.Drawing{}, err
		}
		return hub.Drawing{Revision: p.Revision, HTML: eventOf(page.Main(p, v.language))}, nil
	}

	_, _ = io.Copy(io.Discard, v.Body) // so the listener knows that the request has arrived
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no")
	shown, err := strconv.Atoi(v.Form.Get("revision"))
	if err != nil {
		shown = -1
	}
	for beat, open := time.Tick(heartbeat), send(v.w, comment); open; {
		select {
		case <-changed:
			d, err := from.Draw(id, reader, drawing) // after a failure, the visitor asks again and is told
			open, shown = err == nil && (d.Revision == shown || send(v.w, d.HTML)), d.Revision
		case <-beat:
			open = send(v.w, comment)
		case <-v.Context().Done():
			open = false
		case <-a.stopped:
			open = false
		}
	}
	return nil
}

var comment = []byte(":\n\n")

// eventOf puts HTML on one line, to which a line break is only a space.
func eventOf(html []byte) []byte {
	oneLine := bytes.Map(func(r rune) rune {
		if r == '\n' || r == '\r' {
			return ' '
		}
		return r
	}, html)
	return bytes.Join([][]byte{[]byte("data: "), oneLine, []byte("\n\n")}, nil)
}

// send reports false if the visitor has gone, or is not reading.
func send(w http.ResponseWriter, event []byte) bool {
	connection := http.NewResponseController(w)
	_ = connection.SetWriteDeadline(time.Now().Add(writeTimeout)) // without one, the server's own ends the stream, and it is opened again
	_, err := w.Write(event)
	return err == nil && connection.Flush() == nil
}
