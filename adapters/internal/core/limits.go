package core

import (
	"errors"
	"slices"

	"lolbot/adapters/internal/limit"
	"lolbot/adapters/internal/view"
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
func (b *Bot) admit(r Request, q limit.Quota) error {
	switch verdict := b.limits.Spend(r.Who.ID, q, b.kit.Now()); {
	case verdict == limit.Allow:
		return nil
	case verdict == limit.Warn || r.Data != "":
		return errTooFast
	}
	return errFlood
}

// isChatter reports whether a response posts something, and no board.
func isChatter(ask Ask, r view.Response) bool {
	return r.Notice != nil && ask.Data == "" && !r.Unsaved && r.Replies == nil ||
		len(r.Replies) > 0 && !slices.ContainsFunc(r.Replies, func(r view.Reply) bool { return r.Over != "" || r.Match() != 0 })
}
