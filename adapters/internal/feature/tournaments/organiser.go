package tournaments

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/game/tournament"
)

// An organiser changes tournaments. Each step changes a copy of one, and saves it
// with its duels only if nobody else has saved it meanwhile. So any number of
// processes may try, or be killed, and each pairing and result is made once.
// What a person asks for returns a [text.Refusal] where it does nothing.
type organiser struct {
	store   Store
	matches *match.Service
	now     func() time.Time
}

// attempts bounds the retries after a conflict: everyone may join at once.
const attempts = 2 * tournament.MaxPlayers

// An edit changes a tournament, and returns what is to change in its duels.
type edit func(*record.Tournament) ([]match.Change, error)

var errUnchanged = errors.New("nothing to change")

func (o organiser) update(ctx context.Context, id record.TournamentID, change edit) (after record.Tournament, err error) {
	for range attempts {
		var before record.Tournament
		if before, err = o.store.Tournament(ctx, id); err != nil {
			break
		}
		after = before
		after.Entrants, after.Pairings = slices.Clone(before.Entrants), slices.Clone(before.Pairings)
		after.Pending, after.Removed = slices.Clone(before.Pending), slices.Clone(before.Removed)
		after.Version++
		var duels []match.Change
		if duels, err = change(&after); errors.Is(err, errUnchanged) {
			return before, nil
		} else if err == nil {
			err = o.store.SaveTournament(ctx, before, after, duels...)
		}
		if !errors.Is(err, match.ErrConflict) {
			break
		}
	}
	return after, err
}

// ask is update for a person's request, whose answer is about to draw the tournament.
func (o organiser) ask(ctx context.Context, id record.TournamentID, change edit) (record.Tournament, error) {
	return o.update(ctx, id, func(t *record.Tournament) ([]match.Change, error) {
		if t.Stage > record.Playing {
			return nil, sayOver.Refuse()
		}
		t.Claim = o.now().Add(match.ClaimTime)
		return change(t)
	})
}

// open begins to gather players for the tournament that plan describes. If its
// place has one already, open returns that instead.
func (o organiser) open(ctx context.Context, plan record.Tournament) (t record.Tournament, isNew bool, err error) {
	plan.ID, plan.Claim = record.TournamentID(1+rand.Int64N(1<<62)), o.now().Add(match.ClaimTime)
	if err = o.store.SaveTournament(ctx, record.Tournament{}, plan); !errors.Is(err, match.ErrConflict) {
		return plan, true, err
	}
	id, err := o.store.OpenTournament(ctx, plan.Place.ID)
	if err == nil {
		t, err = o.store.Tournament(ctx, id)
	}
	return t, false, err
}

// revise changes a tournament before its start.
func (o organiser) revise(ctx context.Context, id record.TournamentID, change func(*record.Tournament)) (record.Tournament, error) {
	return o.ask(ctx, id, func(t *record.Tournament) ([]match.Change, error) {
		if t.Stage != record.Gathering {
			return nil, errUnchanged
		}
		change(t)
		return nil, nil
	})
}

func isPaired(t record.Tournament, player tournament.Player) bool {
	return slices.ContainsFunc(t.Pairings, func(p record.Pairing) bool { return slices.Contains(p.Players[:], player) })
}

// duelOf returns the pairing in which a player has no outcome yet.
func duelOf(t record.Tournament, player tournament.Player) (record.Pairing, bool) {
	for _, p := range t.Pairings {
		if _, in := p.SeatOf(player); in && p.Outcome == game.Undecided {
			return p, true
		}
	}
	return record.Pairing{}, false
}

func (o organiser) start(ctx context.Context, id record.TournamentID) (record.Tournament, error) {
	return o.ask(ctx, id, func(t *record.Tournament) ([]match.Change, error) {
		switch {
		case t.Stage == record.Playing:
			return nil, errUnchanged
		case len(t.Entrants) < tournament.MinPlayers:
			return nil, sayTooFew.Refuse(text.Int(tournament.MinPlayers))
		}
		return o.begin(t)
	})
}

// begin seeds the players by lot, and opens the first round.
func (o organiser) begin(t *record.Tournament) ([]match.Change, error) {
	t.Stage, t.Schedule, t.Pending = record.Playing, record.Unscheduled, nil
	rand.Shuffle(len(t.Entrants), func(i, j int) { t.Entrants[i], t.Entrants[j] = t.Entrants[j], t.Entrants[i] })
	return o.openRound(t)
}

// cancel ends a tournament with no champion, and calls off its running duels.
func (o organiser) cancel(ctx context.Context, id record.TournamentID) (record.Tournament, error) {
	return o.ask(ctx, id, func(t *record.Tournament) (calledOff []match.Change, _ error) {
		t.Stage, t.Schedule = record.Cancelled, record.Unscheduled
		for _, p := range t.Pairings {
			if p.Outcome != game.Undecided {
				continue
			}
			if m, err := o.matches.Match(ctx, p.Match); err != nil && !errors.Is(err, match.ErrNotFound) {
				return nil, err
			} else if m.Phase == match.Running {
				calledOff = append(calledOff, m.CalledOff())
			}
		}
		return calledOff, nil
	})
}
