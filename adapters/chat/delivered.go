package chat

import (
	"context"
	"errors"
	"time"

	"lolbot/game/match"
)

// reactionTime is less than a person takes to read a board and move on it.
const reactionTime = 500 * time.Millisecond

// shown says which moment of which match a board was drawn from.
type shown struct {
	match             match.ID
	version, revision int
	at                time.Time
	live              bool
	draft             bool // so a new revision outdates it too
}

// mayHaveCovered reports whether the board, delivered just now, may have landed
// on top of a newer one.
func (s shown) mayHaveCovered(p match.Progress, now time.Time) bool {
	if p.Version == s.version {
		return s.draft && p.Revision != s.revision
	}
	// A move needs this board's buttons, so its own board comes after this one,
	// unless this one was so slow that a copy of it got there first.
	onlyMoves := s.live && (p.Ending == 0 || p.Ending == match.PlayedOut)
	return !onlyMoves || now.Sub(s.at) > reactionTime
}

// Delivered is told that a reply is now showing as message id, and returns the
// edits that follow from that. If it may have covered a newer board, one of them
// draws that again: so a board ends up current in whatever order edits arrive,
// even those of two processes.
func (b *Bot) Delivered(ctx context.Context, r Reply, id match.MessageID) []Reply {
	if r.shows.match == 0 || id == "" {
		return nil
	}
	edits, err := b.followUp(ctx, r, id)
	if err != nil && !errors.Is(err, match.ErrNotFound) {
		b.config.Log.Warn("could not check that a board is current", "error", err)
	}
	return edits
}

func (b *Bot) followUp(ctx context.Context, r Reply, id match.MessageID) (edits []Reply, err error) {
	now := b.config.Now()
	var progress match.Progress
	if r.Over == "" {
		var c match.Change
		c, err = b.matches.SetBoard(ctx, r.shows.match, id)
		edits, progress = retire(c), match.Progress{Version: c.After.Version, Revision: r.shows.revision, Ending: c.After.Ending}
	} else {
		progress, err = b.matches.Progress(ctx, r.shows.match)
	}
	if err != nil {
		return nil, err
	}
	if !r.shows.mayHaveCovered(progress, now) {
		return edits, nil
	}
	m, err := b.matches.Match(ctx, r.shows.match)
	if err == nil {
		m, err = b.matches.Latest(ctx, m)
	}
	if err != nil || m.Board != id {
		return edits, err
	}
	again, _ := b.drawBoard(m, drawing{draft: r.shows.draft})
	again.Over = id
	return append(edits, again), nil
}
