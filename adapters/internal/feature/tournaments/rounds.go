package tournaments

import (
	"context"
	"errors"

	"lolbot/adapters/internal/courier"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// maxTimeouts is the number of duels lost on time that withdraws a player. One does, if they had not moved in it.
const maxTimeouts = 2

// advanceAll notes the results of duels, and opens the rounds that are due.
func (o organiser) advanceAll(ctx context.Context, duty courier.Duty, due []record.Parcel) (err error) {
	for _, p := range due {
		_, failure := o.update(ctx, record.TournamentID(p.ID), func(t *record.Tournament) ([]match.Change, error) { return o.advance(ctx, duty, t) })
		err = errors.Join(err, failure)
	}
	return err
}

// sweep clears the boards of old duels from the shared place.
func (o organiser) sweep(ctx context.Context, _ courier.Duty, due []record.Parcel) (err error) {
	for _, p := range due {
		_, failure := o.store.Settle(ctx, p, "")
		err = errors.Join(err, failure)
	}
	return err
}

func (o organiser) advance(ctx context.Context, duty courier.Duty, t *record.Tournament) ([]match.Change, error) {
	if t.Stage == record.Gathering {
		return o.keepTime(duty, t)
	}
	unchanged := errUnchanged
	for i, p := range t.Pairings {
		if p.Outcome != game.Undecided || t.Stage != record.Playing {
			continue
		}
		m, err := o.matches.Match(ctx, p.Match)
		if err != nil && !errors.Is(err, match.ErrNotFound) { // or else a player has been erased
			return nil, err
		} else if m.Phase != match.Running {
			t.Pairings[i].Outcome, t.Pairings[i].Forfeit, unchanged = settle(t, p, m), !m.Rated(), nil
		}
	}
	if unchanged != nil {
		return nil, unchanged
	}
	return o.openRound(t)
}

// settle returns the outcome of a pairing whose duel has ended, and counts a timeout against its loser.
func settle(t *record.Tournament, p record.Pairing, m match.Match) game.Outcome {
	winner, won := m.Outcome.Winner()
	if won && m.Earlier != nil { // the seats were swapped for the second game
		winner = winner.Other()
	}
	first, second := t.Entrants[p.Players[game.First]], t.Entrants[p.Players[game.Second]]
	switch {
	case won && m.Ending == match.TimedOut:
		loser := &t.Entrants[p.Players[winner.Other()]]
		loser.Timeouts++
		noShow := !m.Rated() // a duel is rated once both have moved
		loser.Withdrawn = loser.Withdrawn || noShow || loser.Timeouts >= maxTimeouts
	case won:
	case m.Outcome == game.Draw || first.Withdrawn == second.Withdrawn: // a damaged duel is a draw too
		return game.Draw
	case first.Withdrawn:
		winner = game.Second
	default:
		winner = game.First
	}
	return game.WinFor(winner)
}

// openRound pairs rounds until one has a duel to wait for, or else decides the tournament.
func (o organiser) openRound(t *record.Tournament) (duels []match.Change, err error) {
	for !t.Table().Waiting() {
		next := t.Table().NextRound()
		if next == nil {
			t.Stage = record.Decided
			for _, champion := range t.Table().Champions() {
				t.Entrants[champion].Champion = true
			}
			break
		}
		for _, p := range next {
			var m match.Match
			if p.Outcome == game.Undecided {
				guests := [2]match.Guest{t.Entrants[p.Players[game.First]].Guest, t.Entrants[p.Players[game.Second]].Guest}
				if m, err = o.matches.Pair(t.Kind, t.Clock, t.Place, p.Round, guests); err != nil {
					return nil, err
				}
				m.Language = t.Language
				duels = append(duels, match.Change{After: m})
			}
			t.Pairings = append(t.Pairings, record.Pairing{Pairing: p, Match: m.ID})
		}
	}
	return duels, nil
}
