package chat

import (
	"cmp"
	"context"
	"errors"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

const (
	// nudgeAfter is the wait after which a player has probably looked away.
	nudgeAfter = 10 * time.Minute
	// declinedFor is how long someone who has declined a person is not pinged by them.
	declinedFor = 24 * time.Hour
)

// A ping is a call that has been put into words at some time.
type ping struct {
	match.Call
	at time.Time
}

// A pingStore keeps pings from when they are wanted until they are spent.
type pingStore interface {
	QueueCall(context.Context, match.Call) error
	TakeCalls(context.Context, match.Platform) ([]match.Call, error)
	TakeReminders(context.Context, match.Platform, time.Time) ([]match.ID, error)
	NotePing(ctx context.Context, ping match.Delivery, who match.UserID) error
	TakeSpentPings(context.Context, match.Platform) ([]match.Delivery, error)
}

var pingPhrases = map[match.Reason]text.Phrase{
	match.Accepted: sayAccepted, match.YourTurn: sayNudge, match.GameOver: sayNudgeOver,
	match.RematchAsked: sayRematchAsked, match.TimeIsShort: sayTimeIsShort,
}

// reasonToCall returns why the actor's opponent should hear of a change, or 0.
func reasonToCall(c match.Change, actor game.Seat) match.Reason {
	before, m := c.Before, c.After
	slow := m.MovedAt.Sub(before.MovedAt) >= nudgeAfter
	switch {
	case m.Solo() || m.Phase == match.Invited || before.ID == m.ID && before.Version == m.Version:
	case before.ID != m.ID: // a rematch has begun
		if m.MovedAt.Sub(m.Seats[actor.Other()].Touched) >= nudgeAfter {
			return match.Accepted
		}
	case before.Phase == match.Finished && !before.Seats[actor].WantsRematch:
		return match.RematchAsked
	case before.Phase == match.Invited && m.Phase == match.Running:
		return match.Accepted
	case slow && before.Phase == match.Running && m.Ending == match.PlayedOut:
		return match.GameOver
	case slow && toMove(m, m.Seats[actor.Other()].Person):
		return match.YourTurn
	}
	return 0
}

// callFor addresses a player at the board that they last used.
func callFor(m match.Match, seat game.Seat, reason match.Reason) match.Call {
	player := m.Seats[seat]
	return match.Call{BoardID: match.BoardID{Match: m.ID, Place: cmp.Or(player.Place, m.Place.ID)}, Who: player.ID, Reason: reason, Version: m.Version}
}

// notify pings the player who is not looking, since an edit notifies nobody.
// The change is saved, so a fault is only logged.
func (x *exchange) notify(ctx context.Context, c match.Change) []Reply {
	seat, plays := c.After.SeatOf(x.Who)
	if !plays {
		return nil
	}
	call := callFor(c.After, seat.Other(), reasonToCall(c, seat))
	if call.Reason == 0 || call.Place == x.Where.ID && x.Traits.EditsOnly {
		return nil
	} else if call.Place == x.Where.ID {
		return x.drawPing(ctx, c.After, call)
	}
	if store, ok := x.config.Store.(pingStore); ok {
		if err := store.QueueCall(ctx, call); err != nil {
			x.config.Log.Warn("could not queue a ping", "error", err)
		}
	}
	return nil
}

// drawPing returns the ping for a call, unless its player or their community wants none.
func (b *Bot) drawPing(ctx context.Context, m match.Match, call match.Call) []Reply {
	seat, plays := m.SeatOf(match.Person{ID: call.Who})
	g, err := b.games.of(m.Kind)
	if !plays || err != nil || b.people.preferences(ctx, call.Who).NoPings {
		return nil
	}
	player, opponent := m.Seats[seat].Person, m.Seats[seat.Other()].Person
	if call.Reason == match.RematchAsked && (b.people.preferences(ctx, player.ID).NoChallenges || b.people.declined(ctx, opponent.ID, player)) {
		return nil
	}
	note := pingPhrases[call.Reason].With(text.PingOf(player), text.PlayerName(opponent), g.title(), sayDuration(m.Deadline.Sub(b.config.Now())))
	board, _ := m.BoardIn(call.Place)
	if call.Reason != match.Accepted && call.Reason != match.RematchAsked {
		settings, err := b.config.Store.Settings(ctx, board.Place.Community)
		if quiet := err != nil || settings.NoNudges; quiet && call.Reason != match.TimeIsShort {
			return nil
		} else if quiet {
			note = note.WithoutPings()
		}
	}
	return []Reply{{Message: Message{Text: note, language: b.languages.of(ctx, board)}, Place: call.Place, calls: ping{call, b.config.Now()}}}
}

// tendPings returns a platform's waiting pings, and the deletions of those that have done their job.
func (b *Bot) tendPings(ctx context.Context, platform match.Platform) (replies []Reply, err error) {
	store, ok := b.config.Store.(pingStore)
	if !ok {
		return nil, nil
	}
	err = b.queueReminders(ctx, store, platform)
	calls, uncalled := store.TakeCalls(ctx, platform)
	for _, call := range calls {
		if m, err := b.matches.Match(ctx, call.Match); err == nil && m.Version == call.Version { // or else it is old news
			replies = append(replies, b.drawPing(ctx, m, call)...)
		}
	}
	spent, untidy := store.TakeSpentPings(ctx, platform)
	for _, ping := range spent {
		r := retirement(ping.Place, ping.Message)
		r.AnswersOnly, r.shows.minor = ping.AnswersOnly, true
		replies = append(replies, r)
	}
	return replies, errors.Join(err, uncalled, untidy)
}

func (b *Bot) queueReminders(ctx context.Context, store pingStore, platform match.Platform) error {
	short, err := store.TakeReminders(ctx, platform, b.config.Now())
	for _, id := range short {
		m, failure := b.matches.Match(ctx, id)
		for seat, player := range m.Seats {
			if failure == nil && toMove(m, player.Person) {
				failure = store.QueueCall(ctx, callFor(m, game.Seat(seat), match.TimeIsShort))
			}
		}
		err = errors.Join(err, failure)
	}
	return err
}
