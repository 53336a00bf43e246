package chat

import (
	"context"
	"errors"

	"lolbot/game/match"
)

// Edits of one message can cross: a slow one lands on top of a newer one, perhaps
// from another process. So whoever delivers a board then asks the database
// whether that may have happened, and if so draws the board again.

// shown says which moment of which match a board was drawn from.
type shown struct {
	match             match.ID
	version, revision int
	live, solo        bool
	draft             bool // so a new revision outdates it too
	original          bool // it answers the press that made this version
}

// mayHaveCovered reports whether r, delivered just now, may have landed on a newer board.
func (r Reply) mayHaveCovered(p match.Progress) bool {
	s := r.shows
	if p.Version == s.version {
		return s.draft && p.Revision != s.revision
	}
	// The next move needs this version's buttons. If this is their only showing,
	// that move's board comes after this one.
	onlyMoves := s.live && (p.Ending == 0 || p.Ending == match.PlayedOut)
	return !onlyMoves || !s.original || r.Retried || p.Copied >= s.version
}

// noteCopies records the boards that could get ahead of their version's original.
func (b *Bot) noteCopies(ctx context.Context, replies []Reply) {
	for _, r := range replies {
		if r.Over == "" || !r.shows.live || r.shows.original {
			continue
		}
		if err := b.config.Store.NoteCopy(ctx, r.shows.match, r.shows.version); err != nil {
			b.config.Log.Warn("could not note a redrawn board", "error", err)
		}
	}
}

// Delivered is told that a reply is now showing as message id, and returns the
// edits that follow from that.
func (b *Bot) Delivered(ctx context.Context, r Reply, id match.MessageID) []Reply {
	if r.shows.match == 0 || id == "" {
		return nil
	}
	followUp := b.afterEdit
	if r.Over == "" {
		followUp = b.afterPost
	}
	edits, err := followUp(ctx, r, id)
	if err == nil && !r.shows.solo {
		_, err = b.config.Store.NoteShown(ctx, r.shows.match, r.shows.version) // for [Upkeep]
	}
	if err != nil && !errors.Is(err, match.ErrNotFound) {
		b.config.Log.Warn("could not check that a board is current", "error", err)
	}
	b.noteCopies(ctx, edits)
	return edits
}

// afterPost makes a new message the match's board, in place of the old one.
func (b *Bot) afterPost(ctx context.Context, r Reply, id match.MessageID) ([]Reply, error) {
	c, err := b.matches.SetBoard(ctx, r.shows.match, id)
	if err != nil {
		return nil, err
	}
	pressedAlready := c.Before.Board == id
	if pressedAlready || c.After.Version == r.shows.version {
		return retire(c, sayMovedDown), nil
	}
	again, err := b.redraw(ctx, r, id)
	return append(retire(c, sayMovedDown), again...), err
}

func (b *Bot) afterEdit(ctx context.Context, r Reply, id match.MessageID) ([]Reply, error) {
	progress, err := b.config.Store.Progress(ctx, r.shows.match)
	if err != nil || !r.mayHaveCovered(progress) {
		return nil, err
	}
	return b.redraw(ctx, r, id)
}

// redraw returns the edit that brings message id up to date, if it is still the board.
func (b *Bot) redraw(ctx context.Context, r Reply, id match.MessageID) ([]Reply, error) {
	m, err := b.matches.Match(ctx, r.shows.match)
	if err == nil {
		m, err = b.matches.Latest(ctx, m)
	}
	if err != nil || m.Board != id {
		return nil, err
	}
	again, _ := b.drawBoard(m, drawing{draft: r.shows.draft})
	again.Over = id
	return []Reply{again}, nil
}
