package tournament

import (
	"cmp"
	"slices"

	"lolbot/game"
)

// A Standing is a player's place, and what decides it.
type Standing struct {
	Player Player
	Rank   int // from 1; shared if every tie-break fails
	Points int

	// The tie-breaks, in their order.
	Opposition int // the points of everyone whom they have played; a bye is a game against an equal
	Conquests  int // the same, each times the points taken from that opponent
	Direct     int // the points taken from those who are tied with them so far

	withdrawn int // 1 ranks below everyone who has stayed
}

// Standings ranks the players, best first, by the pairings that have an outcome.
func (t Table) Standings() []Standing {
	all := make([]Standing, len(t.Withdrawn))
	for i, withdrawn := range t.Withdrawn {
		if all[i].Player = Player(i); withdrawn {
			all[i].withdrawn = 1
		}
	}
	t.eachResult(func(player, _ Player, points int) { all[player].Points += points })
	t.eachResult(func(player, opponent Player, points int) {
		if opponent == Nobody {
			opponent = player
		}
		all[player].Opposition += all[opponent].Points
		all[player].Conquests += all[opponent].Points * points
	})
	t.eachResult(func(player, opponent Player, points int) {
		if opponent != Nobody && compareTotals(all[player], all[opponent]) == 0 {
			all[player].Direct += points
		}
	})
	compare := func(a, b Standing) int { return cmp.Or(compareTotals(a, b), b.Direct-a.Direct) }
	slices.SortStableFunc(all, compare)
	for i := range all {
		if all[i].Rank = i + 1; i > 0 && compare(all[i-1], all[i]) == 0 {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all
}

func compareTotals(a, b Standing) int {
	return cmp.Or(a.withdrawn-b.withdrawn, b.Points-a.Points, b.Opposition-a.Opposition, b.Conquests-a.Conquests)
}

// eachResult visits both sides of each result that counts. In a Swiss tournament
// a forfeit says nothing of an opponent's strength, so it is as good as a bye.
func (t Table) eachResult(visit func(player, opponent Player, points int)) {
	for _, p := range t.Pairings {
		if p.Outcome == game.Undecided || slices.ContainsFunc(p.Players[:], t.Dropped) {
			continue
		}
		for seat, player := range p.Players {
			opponent := p.Players[game.Seat(seat).Other()]
			if p.Forfeit && !t.RoundRobin() {
				opponent = Nobody
			}
			if player != Nobody {
				visit(player, opponent, p.Points(game.Seat(seat)))
			}
		}
	}
}

// Dropped reports whether a player has left a round robin before playing half of
// their duels. Their results then count for nobody, since only some have met them.
func (t Table) Dropped(player Player) bool {
	return t.RoundRobin() && player != Nobody && t.Withdrawn[player] && 2*t.played(player) < len(t.Withdrawn)-1
}

func (t Table) played(player Player) (duels int) {
	for _, p := range t.Pairings {
		if _, in := p.SeatOf(player); in && p.Played() {
			duels++
		}
	}
	return duels
}

// Champions returns the best of those who have stayed, and have played a duel.
func (t Table) Champions() (champions []Player) {
	var rank int
	for _, s := range t.Standings() {
		if !t.Withdrawn[s.Player] && t.played(s.Player) > 0 && (champions == nil || s.Rank == rank) {
			champions, rank = append(champions, s.Player), s.Rank
		}
	}
	return champions
}

// Leaders returns who shares first place. Someone who has withdrawn never does.
func (t Table) Leaders() (leaders []Player) {
	for _, s := range t.Standings() {
		if s.Rank == 1 && !t.Withdrawn[s.Player] {
			leaders = append(leaders, s.Player)
		}
	}
	return leaders
}
