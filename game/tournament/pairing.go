package tournament

import (
	"cmp"
	"slices"

	"lolbot/game"
)

// NextRound returns the pairings that follow a finished round. A bye, or a
// meeting with someone who has withdrawn, has its outcome already. It returns
// none if the tournament is over: after its last round, or earlier if so many
// have withdrawn that the rest cannot be paired.
func (t Table) NextRound() []Pairing {
	round, active := t.Round()+1, t.active()
	if round > t.Rounds() || len(active) < 2 {
		return nil
	}
	var pairs [][2]Player
	if t.RoundRobin() {
		pairs = circle(len(t.Withdrawn), round)
	} else {
		pairs = t.swiss(active)
	}
	var pairings []Pairing
	for _, pair := range pairs {
		switch first, second := slices.Contains(active, pair[0]), slices.Contains(active, pair[1]); {
		case first && second:
			pairings = append(pairings, Pairing{Round: round, Players: pair})
		case first:
			pairings = append(pairings, walkover(round, pair[0], pair[1]))
		case second:
			pairings = append(pairings, walkover(round, pair[1], pair[0]))
		}
	}
	return pairings
}

func walkover(round int, winner, absent Player) Pairing {
	return Pairing{Round: round, Players: [2]Player{winner, absent}, Outcome: game.FirstWins, Forfeit: true}
}

// circle returns one round of a round robin. An odd number of players stand in a
// ring and face each other across it. The one left over meets the last player, or nobody.
func circle(players, round int) [][2]Player {
	ring, last := players, Nobody
	if players%2 == 0 {
		ring, last = players-1, Player(players-1)
	}
	at := func(offset int) Player { return Player((round + offset + ring) % ring) }
	pairs := [][2]Player{{at(0), last}}
	for offset := 1; offset <= ring/2; offset++ {
		pairs = append(pairs, [2]Player{at(offset), at(-offset)})
	}
	return pairs
}

// meetings counts how often two players have met.
type meetings map[[2]Player]int

// swiss pairs neighbours in the ranking who have not met. A bye goes to the
// lowest of those who have rested least, so not to a latecomer who is waiting for a first duel.
func (t Table) swiss(ranked []Player) [][2]Player {
	met, duels := meetings{}, map[Player]int{}
	for _, p := range t.Pairings {
		met[p.Players]++
		met[[2]Player{p.Players[1], p.Players[0]}]++
		if p.Players[1] != Nobody {
			duels[p.Players[0]]++
			duels[p.Players[1]]++
		}
	}
	if len(ranked)%2 == 0 {
		pairs, _ := met.pair(ranked)
		return pairs
	}
	candidates := slices.Clone(ranked)
	slices.Reverse(candidates)
	slices.SortStableFunc(candidates, func(a, b Player) int { return cmp.Compare(duels[b], duels[a]) })
	for _, resting := range candidates {
		if pairs, ok := met.pair(without(ranked, resting)); ok {
			return append(pairs, [2]Player{resting, Nobody})
		}
	}
	return nil
}

// pair gives the best player the best opponent who lets the rest be paired too.
// Nobody has met more than five others, so twelve can always be paired (by
// Dirac's theorem), and the search only ever backs up among the last ten.
func (met meetings) pair(ranked []Player) (pairs [][2]Player, ok bool) {
	if len(ranked) == 0 {
		return nil, true
	}
	for _, opponent := range ranked[1:] {
		pair := [2]Player{ranked[0], opponent}
		if met[pair] > 0 {
			continue
		}
		if rest, ok := met.pair(without(ranked[1:], opponent)); ok {
			return append([][2]Player{pair}, rest...), true
		}
	}
	return nil, false
}

func without(players []Player, one Player) []Player {
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool { return p == one })
}
