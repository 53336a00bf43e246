// Package tournament pairs and ranks players, as pure functions. Up to six play a
// round robin, and more play Swiss rounds. No two players meet twice.
package tournament

import (
	"math/bits"
	"slices"

	"lolbot/game"
)

// The numbers of players that a tournament takes.
const (
	MinPlayers = 3
	MaxPlayers = 64

	maxInRoundRobin = 6
)

// A Player is a position in the order of seeding, from 0.
type Player int

// Nobody is the opponent in a bye, which counts as a win.
const Nobody Player = -1

// A Pairing is a meeting of two players, or a bye for the first.
type Pairing struct {
	Round   int // from 1
	Players [2]Player
	Outcome game.Outcome
	Forfeit bool // it was decided before both players had moved
}

// Played reports whether two people have played the pairing to a result.
func (p Pairing) Played() bool {
	return p.Outcome != game.Undecided && !p.Forfeit && p.Players[game.Second] != Nobody
}

// Points returns 2 for a seat that has won, 1 for a draw, and otherwise 0.
func (p Pairing) Points(seat game.Seat) int {
	switch p.Outcome {
	case game.WinFor(seat):
		return 2
	case game.Draw:
		return 1
	}
	return 0
}

// SeatOf returns a player's seat, if they are in the pairing.
func (p Pairing) SeatOf(player Player) (game.Seat, bool) {
	seat := slices.Index(p.Players[:], player)
	return game.Seat(seat), seat >= 0
}

// A Table is all that has happened in a tournament.
type Table struct {
	Withdrawn []bool    // for each player
	Pairings  []Pairing // round by round
	Late      int       // how many of the last players entered after the start
}

// RoundRobin reports whether each player is to meet every other.
func (t Table) RoundRobin() bool { return len(t.Withdrawn)-t.Late <= maxInRoundRobin }

// Rounds returns how many rounds are planned. Swiss has just enough to leave at
// most one of those who started it who has won them all.
func (t Table) Rounds() int {
	players := len(t.Withdrawn) - t.Late
	if t.RoundRobin() {
		return players + players%2 - 1
	}
	return bits.Len(uint(players - 1))
}

// Round returns the latest round that has been paired, or 0.
func (t Table) Round() int {
	if len(t.Pairings) == 0 {
		return 0
	}
	return t.Pairings[len(t.Pairings)-1].Round
}

// TakesLateEntries reports whether it is a Swiss tournament that has finished fewer than half of its rounds.
func (t Table) TakesLateEntries() bool {
	finished := t.Round()
	if t.Waiting() {
		finished--
	}
	return !t.RoundRobin() && 2*finished < t.Rounds()
}

// Waiting reports whether any pairing has no outcome yet.
func (t Table) Waiting() bool {
	return slices.ContainsFunc(t.Pairings, func(p Pairing) bool { return p.Outcome == game.Undecided })
}

// active returns the players who have not withdrawn, best first.
func (t Table) active() (players []Player) {
	for _, s := range t.Standings() {
		if !t.Withdrawn[s.Player] {
			players = append(players, s.Player)
		}
	}
	return players
}
