package chat

import (
	"context"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

// nudgeAfter is the wait after which a player has probably looked away.
const nudgeAfter = 10 * time.Minute

// notify pings the player who is not looking, since an edit notifies nobody.
func (x *exchange) notify(ctx context.Context, c match.Change) []Reply {
	m := c.After
	justPlayedOut := m.Ending == match.PlayedOut && c.Before.Phase == match.Running
	unmoved := c.Before.ID == m.ID && c.Before.Version == m.Version
	if m.Solo() || unmoved || m.Phase != match.Running && !justPlayedOut || x.Traits.EditsOnly {
		return nil
	}
	g, scene, err := x.painter.scene(m)
	if err != nil {
		return nil
	}
	seat, _ := m.SeatOf(x.Who)
	other, title := text.PingOf(m.Seats[seat.Other()].Person), text.Of(g.guide.Title)
	var note text.Text
	switch {
	case c.Before.Phase == match.Invited:
		note = sayAccepted.With(other, scene.Names[seat], title)
	case !x.nudgeIsDue(ctx, c, seat.Other()):
		return nil
	case c.Before.Phase == match.Finished:
		note = sayAccepted.With(other, scene.Names[seat], title)
	case justPlayedOut:
		note = sayNudgeOver.With(other, scene.Names[seat], title)
	case scene.View.Turn() != seat:
		note = sayNudge.With(other, scene.Names[seat], title)
	default:
		return nil
	}
	return []Reply{{Message: Message{Text: note}, Place: m.Place.ID}}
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
