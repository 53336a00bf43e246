// Package adapters holds what the program gives every platform's adapter, and
// what it gets back. The adapters are in the packages below it.
package adapters

import (
	"log/slog"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/remote"
)

// A Host is the running program, as an adapter sees it.
type Host struct {
	Bot        *chat.Bot
	Log        *slog.Logger
	Meter      Meter
	NoPacing   bool // send as fast as the platform accepts
	NoPictures bool
}

// A Meter counts what happens on one platform.
type Meter interface {
	// Action counts a command or press, and the time from its arrival to its being stored.
	Action(took time.Duration)
	PlatformError()
}

// A Finding is one result of checking a platform's set-up.
type Finding struct {
	Severity Severity
	Text     string // for a problem, with how to fix it
}

// A Severity says how much a [Finding] matters.
type Severity int

// The severities.
const (
	Fine    Severity = iota
	Warning          // the bot runs, but something is missing
	Failure
)

// Unreachable returns the finding for a failed call. Setting names the platform's URL.
func Unreachable(err error, setting string) Finding {
	if remote.Is(err, remote.BadToken) {
		return Finding{Failure, err.Error()}
	}
	return Finding{Failure, "no usable answer (" + err.Error() + "): check the network, and " + setting + " if it is set"}
}
