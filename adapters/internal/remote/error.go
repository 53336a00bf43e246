// Package remote holds what talking to any platform needs: a client, errors
// that say whether to try again, back-off, and the state of a connection.
package remote

import (
	"errors"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// A Kind sorts failed calls by what to do next.
type Kind int

// The kinds of failure.
const (
	Refused    Kind = iota // trying again at once is no use
	Busy                   // it had no effect, and may work later
	Lost                   // no answer came, so it may have had its effect
	Gone                   // the message to edit has been deleted
	Moved                  // the chat has a new ID, so what was meant for it has to be drawn again
	BadToken               // the operator must act
	BadSetting             // likewise, for another setting
)

// An Error is a failed call. It never holds a URL, since URLs hold tokens.
type Error struct {
	Kind       Kind
	Code       int // the platform's
	Text       string
	RetryAfter time.Duration
	// Closed says of a refusal that the place is closed to the bot. Any other may pass.
	Closed bool
}

func (e *Error) Error() string { return e.Text }

// BlamesSettings reports whether starting again with the same settings is no
// use. It is a method so that the program can ask without importing this package.
func (e *Error) BlamesSettings() bool { return e.Kind == BadToken || e.Kind == BadSetting }

// AsError returns the [Error] in err, or else one that is [Refused].
func AsError(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Text: err.Error()}
}

// Is reports whether err is an [Error] of a kind.
func Is(err error, kind Kind) bool { return err != nil && AsError(err).Kind == kind }

// IsClosed reports whether err says that a place is closed to the bot.
func IsClosed(err error) bool { return err != nil && AsError(err).Closed }

// Temporary reports whether a failed call may work later.
func Temporary(err error) bool { return Is(err, Busy) || Is(err, Lost) }

// Unanswered returns the error for a call that the platform did not answer in its own words.
func Unanswered(err error) *Error {
	transport, ok := errors.AsType[*url.Error](err)
	if !ok {
		return &Error{Kind: Busy, Text: "the answer was an error page or was cut short"}
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return &Error{Kind: Busy, Text: transport.Err.Error()}
	}
	return &Error{Kind: Lost, Text: transport.Err.Error()}
}

// RetryAfter returns the wait that an answer's header asks for, up to a day, or else 0.
func RetryAfter(header http.Header) time.Duration {
	const longest = 24 * time.Hour
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longest.Seconds()) * float64(time.Second))
	}
	if date, err := http.ParseTime(value); err == nil {
		return min(max(time.Until(date), 0), longest)
	}
	return 0
}

// NewClient returns a client that keeps enough connections open for a busy bot.
// Each call brings its own deadline.
func NewClient() *http.Client {
	const idleConnections = 128
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = idleConnections, idleConnections
	// Over HTTP/2 all calls share one connection, so notice when it dies.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second}
	return &http.Client{Transport: transport}
}
