package fake

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"sync"
	"sync/atomic"
	"time"
)

// A Fault befalls one call that posts or edits a message.
type Fault int

// The faults.
const (
	RateLimit Fault = iota
	BadGateway
	LostReply // the call has its effect
	Hang      // until the bot gives up, or for hangTime
)

// hangTime outlasts the bot's patience with an ordinary call, and spares a test its longer one with a send.
const hangTime = 6 * time.Second

type trouble struct {
	page      *Page // the answer to every request
	intercept Interceptor
	faults    []Fault
	hold      chan struct{} // for the next call to wait on
	down      bool
	calls     int
	refusals  int
}

// Fail queues faults for the next calls.
func (s *server) Fail(faults ...Fault) {
	s.mu.Lock()
	defer s.unlock()
	s.faults = append(s.faults, faults...)
}

// Hold makes the next call that posts or edits wait, and have its effect on release.
func (s *server) Hold() (release func()) {
	hold := make(chan struct{})
	s.mu.Lock()
	defer s.unlock()
	s.hold = hold
	release = sync.OnceFunc(func() { close(hold) })
	s.t.Cleanup(release)
	return release
}

// SetDown starts or ends an outage, in which every request gets a proxy's error page.
func (s *server) SetDown(down bool) {
	s.mu.Lock()
	defer s.unlock()
	s.down = down
}

// A Page is an answer that a test writes itself.
type Page struct {
	Status           int
	RetryAfter, Body string
}

// AnswerWith starts an outage in which every request gets a page, or with nil ends it.
func (s *server) AnswerWith(page *Page) {
	s.mu.Lock()
	defer s.unlock()
	s.page = page
}

// An Interceptor sees a request first, and reports whether it has answered it.
type Interceptor func(http.ResponseWriter, *http.Request) bool

// Intercept shows every request to i from now on, or with nil to nobody.
func (s *server) Intercept(i Interceptor) {
	s.mu.Lock()
	defer s.unlock()
	s.intercept = i
}

// Answering returns an interceptor that gives an answer to the first n calls whose
// method and path match a pattern, and a function that counts all that have matched.
func Answering(pattern string, n int, status int, body string) (_ Interceptor, matched func() int) {
	var count atomic.Int64
	matches := regexp.MustCompile(pattern)
	return func(w http.ResponseWriter, r *http.Request) bool {
		if !matches.MatchString(r.Method+" "+r.URL.Path) || count.Add(1) > int64(n) {
			return false
		}
		http.Error(w, body, status)
		return true
	}, func() int { return int(count.Load()) }
}

// Calls counts the calls that tried to post or edit, and any made during an outage.
func (s *server) Calls() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls
}

// Refusals counts the calls that a closed private chat has turned down.
func (s *server) Refusals() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refusals
}

func (s *server) unlessDown(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body) // only then does net/http notice a hang-up
		if err != nil {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		s.mu.Lock()
		down, page, intercept := s.down, s.page, s.intercept
		if down || page != nil {
			s.calls++
		}
		s.mu.Unlock()
		if down {
			http.Error(w, "<h1>Cannot reach "+r.URL.String()+"</h1>", http.StatusServiceUnavailable)
			return
		}
		if page != nil {
			w.Header().Set("Retry-After", page.RetryAfter)
			http.Error(w, page.Body, page.Status)
			return
		}
		if intercept == nil || !intercept(w, r) {
			next.ServeHTTP(w, r)
		}
	})
}

// troubled subjects a route to faults. Limited is the platform's body for a 429.
func (s *server) troubled(limited object, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		faults, hold := s.faults, s.hold
		s.faults, s.hold = faults[min(1, len(faults)):], nil
		s.calls++
		s.unlock()
		if hold != nil {
			<-hold
		}
		switch {
		case len(faults) == 0:
			next(w, r)
		case faults[0] == RateLimit:
			reply(w, http.StatusTooManyRequests, limited)
		case faults[0] == BadGateway:
			http.Error(w, "<h1>Bad Gateway</h1>", http.StatusBadGateway)
		case faults[0] == LostReply:
			next(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		default:
			select {
			case <-r.Context().Done():
			case <-time.After(hangTime):
				panic(http.ErrAbortHandler)
			}
		}
	}
}
