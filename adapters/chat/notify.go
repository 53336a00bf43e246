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

// A ping calls a player to one version of a match.
type ping struct {
	match   match.ID
	version int
	who     match.UserID
	at      time.Time
}

// A pingStore remembers pings until they are spent.
type pingStore interface {
	NotePing(ctx context.Context, ping match.Delivery, who match.UserID) error
	TakeSpentPings(context.Context, match.Platform) ([]match.Delivery, error)
}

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
	return []Reply{{Message: Message{Text: note}, Place: m.Place.ID, calls: ping{m.ID, m.Version, m.Seats[seat.Other()].ID, x.config.Now()}}}
}

// spentPings returns the deletions of the pings that have done their job.
func (b *Bot) spentPings(ctx context.Context, platform match.Platform) (deletions []Reply, err error) {
	store, ok := b.config.Store.(pingStore)
	if !ok {
		return nil, nil
	}
	spent, err := store.TakeSpentPings(ctx, platform)
	for _, ping := range spent {
		r := retirement(ping.Place, ping.Message)
		r.AnswersOnly, r.shows.minor = ping.AnswersOnly, true
		deletions = append(deletions, r)
	}
	return deletions, err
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
