// Package fake serves as much of Discord and Telegram on loopback as the tests
// need. A request beyond a platform's limits fails the test.
package fake

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"
)

// patience only keeps a broken test from hanging.
const patience = 30 * time.Second

// Secret is part of every token, so that a test can look for it in a log.
const Secret = "s3cr3t"

// A Platform is either fake, as its users see it.
type Platform interface {
	Name() string
	URL() string
	Token() string
	// Say sends "/command subcommand name:value ...", naming an opponent if one is given.
	Say(from User, in Room, command string, opponent ...User) *Event
	// Press presses a button of a message, even one that has changed since.
	Press(from User, m Message, action string) *Event
	// AwaitReady waits until a bot would get the next event.
	AwaitReady()
	// Disconnect drops the connection that events arrive on.
	Disconnect()
	// RouteTo sends events to a bot's HTTP route from now on.
	RouteTo(url string)
	// SetBlocked keeps the bot from writing to a user's private chat, or lets it again.
	SetBlocked(u User, blocked bool)
	// SetBotIn adds the bot to a room's server or group, or removes it.
	SetBotIn(in Room, present bool)

	Shown() []Message
	Await(mark int, want func(Message) bool) Message
	Until(what string, done func() bool)
	Current(Message) Message
	Delete(Message)
	Refuse(Feature)
	Fail(faults ...Fault)
	Hold() (release func())
	SetDown(bool)
	Intercept(Interceptor)
	Calls() int
	Refusals() int
}

// A User is a person on the platform.
type User struct {
	ID           int64
	Name, Handle string
	Locale       string // on Discord
	Admin        bool
	Muted        bool // on Discord, without Use External Apps
}

// A Room is a channel or group, or with ID 0 the user's private chat.
type Room struct {
	ID    int64
	Topic int64 // on Discord, a thread
}

// A server is what both fakes share.
type server struct {
	t    testing.TB
	http *httptest.Server

	mu      sync.Mutex
	changed chan struct{} // closed and replaced by unlock
	lastID  int64
	screen
	trouble
}

func (s *server) start(t testing.TB, routes http.Handler) {
	s.t, s.changed = t, make(chan struct{})
	s.current, s.refused = map[int64]Message{}, map[Feature]bool{}
	s.http = httptest.NewServer(s.unlessDown(routes))
	t.Cleanup(func() {
		s.http.CloseClientConnections()
		s.http.Close()
	})
}

// URL stands in for the platform's own.
func (s *server) URL() string { return s.http.URL }

// unlock wakes whoever waits for a change.
func (s *server) unlock() {
	close(s.changed)
	s.changed = make(chan struct{})
	s.mu.Unlock()
}

func (s *server) newID() int64 {
	s.lastID++
	return s.lastID
}

// wait calls done under the lock after each change, and reports false if it gave up.
func (s *server) wait(giveUp <-chan struct{}, limit time.Duration, done func() bool) bool {
	for timeout := time.After(limit); ; {
		s.mu.Lock()
		ok, changed := done(), s.changed
		s.mu.Unlock()
		if ok {
			return true
		}
		select {
		case <-changed:
		case <-giveUp:
			return false
		case <-timeout:
			return false
		}
	}
}

func (s *server) expect(what string, done func() bool) {
	s.t.Helper()
	if !s.wait(nil, patience, done) {
		shown := s.Shown()
		s.t.Fatalf("waited in vain for %s; the last messages were %+v", what, shown[max(0, len(shown)-4):])
	}
}

// Until waits for something that the fake cannot see.
func (s *server) Until(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// An Event is a command or a press on its way to the bot.
type Event struct {
	server  *server
	send    func()
	answers int
}

// Redeliver sends the event again.
func (e *Event) Redeliver() { e.send() }

// Answers counts the bot's tries at acknowledging the event that got through.
func (e *Event) Answers() int {
	e.server.mu.Lock()
	defer e.server.mu.Unlock()
	return e.answers
}

// AwaitAnswer waits until a press, or any event on Discord, is acknowledged.
func (e *Event) AwaitAnswer() {
	e.server.t.Helper()
	e.server.expect("an answer", func() bool { return e.answers > 0 })
}

// An object is a piece of JSON on its way out.
type object = map[string]any

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the bot may have been killed
}

// post returns the status of a request to a bot, or 0 if none came.
func post(request *http.Request) int {
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return 0
	}
	_ = response.Body.Close()
	return response.StatusCode
}

// Platforms start the fakes, by name.
var Platforms = map[string]func(testing.TB) Platform{
	"discord":  func(t testing.TB) Platform { return NewDiscord(t) },
	"telegram": func(t testing.TB) Platform { return NewTelegram(t) },
}
