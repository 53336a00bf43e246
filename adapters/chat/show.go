package chat

import (
	"context"
	"errors"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// nudgeAfter is the wait after which a player has probably looked away.
const nudgeAfter = 10 * time.Minute

// addBoard answers with a match's board.
func (x *exchange) addBoard(m match.Match, how drawing) {
	how.draft = !x.Traits.Toasts
	r, toast := x.drawBoard(m, how)
	r.Over, x.response.Toast = x.Pressed, toast
	x.add(r)
}

// show answers with the outcome of an operation. A stale press gets the
// current board and no scolding, since most are double taps.
func (x *exchange) show(c match.Change, err error) error {
	if err != nil && !errors.Is(err, match.ErrStale) {
		return err
	}
	x.addBoard(c.After, drawing{original: err == nil && (c.After.ID != c.Before.ID || c.After.Version != c.Before.Version)})
	if err != nil {
		x.response.Toast = text.Sentences(sayStale.With(), x.response.Toast)
	}
	return nil
}

// showLatest is show for a match that a rematch may have replaced on its message.
func (x *exchange) showLatest(ctx context.Context, c match.Change, err error) error {
	if errors.Is(err, match.ErrStale) && c.After.Next != 0 {
		latest, failure := x.matches.Latest(ctx, c.After)
		if failure != nil {
			return failure
		}
		c.After = latest
	}
	if failure := x.show(c, err); failure != nil || err != nil {
		return failure
	}
	x.add(retire(c, sayMovedAway)...)
	x.notify(ctx, c)
	return nil
}

// showGameUnderPress reports whether the pressed message has become the board of
// one of the sender's games, and if so answers with that board.
func (x *exchange) showGameUnderPress(ctx context.Context) (bool, error) {
	open, err := x.matches.Open(ctx, x.Who)
	for _, m := range open {
		if m.Board == x.Pressed && m.Board != "" {
			return true, x.show(match.Change{After: m}, match.ErrStale)
		}
	}
	return false, err
}

// showAgain answers an event that was handled before, perhaps by a process
// that died before it could show the result.
func (x *exchange) showAgain(ctx context.Context) error {
	m, err := x.matches.ChangedBy(ctx, x.Event)
	if err == nil {
		m, err = x.matches.Latest(ctx, m)
	}
	if errors.Is(err, match.ErrNotFound) {
		return nil // its player has been forgotten since
	} else if err != nil {
		return err
	}
	r, toast := x.drawBoard(m, drawing{draft: !x.Traits.Toasts})
	r.Over, x.response.Toast = m.Board, toast
	x.add(r)
	return nil
}

// notify pings the player who is not looking, since an edit notifies nobody.
func (x *exchange) notify(ctx context.Context, c match.Change) {
	m := c.After
	justPlayedOut := m.Ending == match.PlayedOut && c.Before.Phase == match.Running
	if m.Solo() || m.Phase != match.Running && !justPlayedOut || x.Traits.EditsOnly {
		return
	}
	g, scene, err := x.scene(m)
	if err != nil {
		return
	}
	seat, _ := m.SeatOf(x.Who)
	other, title := text.PingOf(m.Seats[seat.Other()].Person), text.Of(g.guide.Title)
	var note text.Text
	switch {
	case c.Before.Phase == match.Invited:
		note = sayAccepted.With(other, scene.Names[seat], title)
	case !x.nudgeIsDue(ctx, c, seat.Other()):
		return
	case c.Before.Phase == match.Finished:
		note = sayAccepted.With(other, scene.Names[seat], title)
	case justPlayedOut:
		note = sayNudgeOver.With(other, scene.Names[seat], title)
	case scene.View.Turn() != seat:
		note = sayNudge.With(other, scene.Names[seat], title)
	default:
		return
	}
	x.add(Reply{Message: Message{Text: note}, Place: m.Place.ID})
}

func (x *exchange) nudgeIsDue(ctx context.Context, c match.Change, waiting game.Seat) bool {
	since := c.Before.MovedAt
	if c.Before.Phase == match.Finished {
		since = c.After.Seats[waiting].Touched // when they asked for the rematch
	}
	if c.After.MovedAt.Sub(since) < nudgeAfter {
		return false
	}
	settings, err := x.config.Store.Settings(ctx, c.After.Place.Community)
	return err == nil && !settings.NoNudges // the move is saved, so it must not fail now
}

// refresh returns the edit that brings a match's own board up to date, if it has one.
func (b *Bot) refresh(m match.Match) []Reply {
	if m.Board == "" {
		return nil
	}
	r, _ := b.drawBoard(m, drawing{})
	r.Over = m.Board
	return []Reply{r}
}

// retire returns the edit that clears a board which has been shown anew.
func retire(c match.Change, notice text.Phrase) []Reply {
	if c.Before.Board == "" || c.Before.Board == c.After.Board || c.Before.ID != c.After.ID {
		return nil
	}
	return []Reply{{Message: Message{Text: notice.With()}, Place: c.Before.Place.ID, Over: c.Before.Board}}
}
