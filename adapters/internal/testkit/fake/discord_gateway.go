package fake

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/gorilla/websocket"
)

const dailyStarts = 1000

type gateway struct {
	shards      int
	sessions    map[string]*session
	history     []string
	beatMillis  int
	beatsLeft   int // to acknowledge, before the line falls silent
	startsUsed  int // of the day's
	dropResumes bool
	stranded    *websocket.Conn
}

type session struct {
	shard  int
	events []object
	ws     *websocket.Conn // nil between connections
}

// dispatch needs the lock.
func (s *session) dispatch(kind string, data any) {
	s.events = append(s.events, object{"op": 0, "t": kind, "s": len(s.events) + 1, "d": data})
	s.write(s.events[len(s.events)-1])
}

func (s *session) write(frame object) {
	if s.ws != nil {
		_ = s.ws.WriteJSON(frame) // a lost frame is replayed
	}
}

func (f *Discord) gatewayURL() string { return "ws" + strings.TrimPrefix(f.URL(), "http") + "/gateway" }

func (f *Discord) describeGateway(w http.ResponseWriter, _ *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	limit := object{"total": dailyStarts, "remaining": dailyStarts - f.startsUsed, "reset_after": 3_600_000, "max_concurrency": 16}
	reply(w, http.StatusOK, object{"url": f.gatewayURL(), "shards": f.shards, "session_start_limit": limit})
}

type clientFrame struct {
	Op   int `json:"op"`
	Data struct {
		Intents  int    `json:"intents"`
		Shard    [2]int `json:"shard"`
		Session  string `json:"session_id"`
		Sequence int    `json:"seq"`
	} `json:"d"`
}

func (f *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer ws.Close() //nolint:errcheck // it has failed already
	f.mu.Lock()
	err = ws.WriteJSON(object{"op": 10, "d": object{"heartbeat_interval": f.beatMillis}})
	f.mu.Unlock()
	var greeting clientFrame
	for err == nil && greeting.Op != 2 && greeting.Op != 6 {
		err = ws.ReadJSON(&greeting)
	}
	if err != nil {
		return
	}
	f.greet(ws, greeting)
	for {
		if _, _, err := ws.ReadMessage(); err != nil { // all else is a heartbeat
			return
		}
		f.mu.Lock()
		if f.beatsLeft > 0 && ws != f.stranded {
			f.beatsLeft--
			_ = ws.WriteJSON(object{"op": 11})
		}
		f.mu.Unlock()
	}
}

func (f *Discord) greet(ws *websocket.Conn, greeting clientFrame) {
	f.mu.Lock()
	defer f.unlock()
	switch s := f.sessions[greeting.Data.Session]; {
	case greeting.Op == 2:
		f.startsUsed++
		f.within("intents", greeting.Data.Intents, 1, 1) // GUILDS, which is not privileged
		f.history = append(f.history, fmt.Sprint("identify ", greeting.Data.Shard))
		id := fmt.Sprint("session-", greeting.Data.Shard[0])
		f.sessions[id] = &session{shard: greeting.Data.Shard[0], ws: ws}
		f.ready(f.sessions[id], id)
	case f.dropResumes:
		f.history = append(f.history, "dropped")
		_ = ws.Close()
	case s == nil:
		f.history = append(f.history, "invalid")
		_ = ws.WriteJSON(object{"op": 9, "d": false})
	default:
		f.history, s.ws = append(f.history, "resume"), ws
		for _, missed := range s.events[greeting.Data.Sequence:] {
			s.write(missed)
		}
		s.dispatch("RESUMED", nil)
	}
}

// AwaitReady implements [Platform].
func (f *Discord) AwaitReady() {
	f.t.Helper()
	f.expect("commands and a connection", func() bool {
		connected := 0
		for _, s := range f.sessions {
			if s.ws != nil {
				connected++
			}
		}
		return f.commands != nil && (connected == f.shards || f.endpoint != "")
	})
}

// end says a last word on every connection, and forgets it.
func (f *Discord) end(lastWord func(*session)) {
	f.mu.Lock()
	defer f.unlock()
	for _, s := range f.sessions {
		if s.ws != nil {
			lastWord(s)
			s.ws = nil
		}
	}
}

// Disconnect implements [Platform]. The sessions can be resumed.
func (f *Discord) Disconnect() { f.end(func(s *session) { _ = s.ws.Close() }) }

// AskToReconnect sends opcode 7.
func (f *Discord) AskToReconnect() { f.end(func(s *session) { s.write(object{"op": 7}) }) }

// CloseWith ends every connection with a close code.
func (f *Discord) CloseWith(code int) {
	f.end(func(s *session) {
		_ = s.ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	})
}

// ExpireSessions disconnects, and refuses to resume.
func (f *Discord) ExpireSessions() {
	f.end(func(s *session) {
		_ = s.ws.Close()
		delete(f.sessions, fmt.Sprint("session-", s.shard))
	})
}

// DropResumes hangs up on every try at resuming, without saying why.
func (f *Discord) DropResumes() {
	f.mu.Lock()
	defer f.unlock()
	f.dropResumes = true
}

// LeaveStarts sets how many sessions may still be started today.
func (f *Discord) LeaveStarts(n int) {
	f.mu.Lock()
	defer f.unlock()
	f.startsUsed = dailyStarts - n
}

// Recommend sets the number of shards. Call it before the bot starts.
func (f *Discord) Recommend(shards int) {
	f.mu.Lock()
	defer f.unlock()
	f.shards = shards
}

// FallSilentAfter asks for quick heartbeats, and acknowledges only so many. Call
// it before the bot starts. It returns a function that counts those that are left.
func (f *Discord) FallSilentAfter(beats int) (left func() int) {
	f.mu.Lock()
	defer f.unlock()
	f.beatMillis, f.beatsLeft = 100, beats
	return func() int {
		f.mu.Lock()
		defer f.mu.Unlock()
		return f.beatsLeft
	}
}

// Strand keeps the one connection open, but lets nothing more through it.
func (f *Discord) Strand() {
	f.end(func(s *session) { f.stranded = s.ws })
}

// Greetings lists how each connection began: "identify [0 1]", "resume", "invalid" or "dropped".
func (f *Discord) Greetings() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return append([]string(nil), f.history...)
}
