package chat

import (
	"errors"
	"slices"

	"lolbot/adapters/chat/internal/limit"
)

const (
	maxInput     = 200 // characters in a command
	maxOpenGames = 20  // with people, invitations included
)

var (
	errTooFast = errors.New("too fast")
	errFlood   = errors.New("too fast, and warned already")
)

// admit returns errFlood for typing that is too fast and has been warned, so
// that a flood of commands does not become a flood of refusals.
func (x *exchange) admit(q limit.Quota) error {
	switch verdict := x.limits.Spend(x.Who.ID, q, x.config.Now()); {
	case verdict == limit.Allow:
		return nil
	case verdict == limit.Warn || x.Data != "":
		return errTooFast
	}
	return errFlood
}

// admitChatter keeps one person's refusals and lists from using up the few
// messages that a group is allowed. A handler that stores something calls it
// first, so that its answer is never dropped afterwards.
func (x *exchange) admitChatter() error {
	if x.chatterAdmitted || !x.Traits.Toasts || x.Traits.Alone {
		return nil
	}
	x.chatterAdmitted = true
	return x.admit(limit.Chatter)
}

func (x *exchange) isChatter(r Response) bool {
	return r.Notice != nil && x.Data == "" && !r.Unsaved && r.Replies == nil ||
		len(r.Replies) > 0 && !slices.ContainsFunc(r.Replies, func(r Reply) bool { return r.Over != "" || r.Match() != 0 })
}
