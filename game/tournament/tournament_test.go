package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lolbot/game"
)

// forEverySize plays seeded tournaments to their end, and calls check with each
// round and the table before it. Before each round, a player leaves with some chance.
func forEverySize(t *testing.T, leaving float64, check func(before Table, round []Pairing) error) {
	t.Helper()
	for players := MinPlayers; players <= MaxPlayers; players++ {
		for seed := range uint64(2 + 48/players) {
			rng, table := rand.New(rand.NewPCG(seed, uint64(players))), Table{Withdrawn: make([]bool, players)}
			for {
				for i := range table.Withdrawn {
					table.Withdrawn[i] = table.Withdrawn[i] || rng.Float64() < leaving
				}
				round := table.NextRound()
				if err := check(table, round); err != nil {
					t.Fatalf("%d players, seed %d, after round %d: %v", players, seed, table.Round(), err)
				} else if round == nil {
					break
				}
				for _, p := range round {
					if p.Outcome == game.Undecided {
						p.Outcome = []game.Outcome{game.FirstWins, game.SecondWins, game.Draw}[rng.IntN(2+int(seed%2))]
					}
					table.Pairings = append(table.Pairings, p)
				}
			}
		}
	}
}

func timesMet(t Table, a, b Player) (n int) {
	for _, p := range t.Pairings {
		if p.Players == [2]Player{a, b} || p.Players == [2]Player{b, a} {
			n++
		}
	}
	return n
}

func checkRound(before Table, round []Pairing) error {
	if round == nil {
		return nil
	}
	seated := map[Player]int{}
	for _, p := range round {
		first, second := p.Players[game.First], p.Players[game.Second]
		seated[first]++
		seated[second]++
		switch free := second == Nobody || before.Withdrawn[second]; {
		case p.Round != before.Round()+1 || p.Round > before.Rounds():
			return fmt.Errorf("%v is in the wrong round", p)
		case before.Withdrawn[first] || free && p.Outcome != game.FirstWins || !free && p.Outcome != game.Undecided:
			return fmt.Errorf("%v has the wrong outcome", p)
		case second != Nobody && timesMet(before, first, second) > 0:
			return fmt.Errorf("%v have met", p)
		}
	}
	for player, withdrawn := range before.Withdrawn {
		if n := seated[Player(player)]; n > 1 || n == 0 && !withdrawn || seated[Nobody] > 1 {
			return fmt.Errorf("player %d has %d seats in %v", player, n, round)
		}
	}
	return nil
}

func TestEveryoneHasOneNewOpponentInEachRound(t *testing.T) {
	for _, leaving := range []float64{0, 0.1, 0.4} {
		forEverySize(t, leaving, checkRound)
	}
}

func TestATournamentEndsEarlyOnlyIfFewAreLeft(t *testing.T) {
	for _, leaving := range []float64{0, 0.3} {
		forEverySize(t, leaving, func(before Table, round []Pairing) error {
			left := len(before.active())
			if round == nil && before.Round() < before.Rounds() && (leaving == 0 || left > 2*before.Round()+1) {
				return fmt.Errorf("it ended with %d players left", left)
			}
			return nil
		})
	}
}

func TestByesAreSharedFairly(t *testing.T) {
	for _, leaving := range []float64{0, 0.1} {
		forEverySize(t, leaving, func(before Table, round []Pairing) error {
			for _, p := range round {
				// Among very few, a second bye may be the only way to pair the rest.
				forced := leaving > 0 && !before.RoundRobin() && len(before.active()) <= 2*before.Round()+1
				if p.Players[game.Second] == Nobody && timesMet(before, p.Players[game.First], Nobody) > 0 && !forced {
					return fmt.Errorf("%v is a second bye", p)
				}
			}
			return nil
		})
	}
}

func TestUpToSixAllMeet(t *testing.T) {
	forEverySize(t, 0, func(before Table, round []Pairing) error {
		players := Player(len(before.Withdrawn))
		for a := Player(0); round == nil && players <= 6 && a < players; a++ {
			for b := range a {
				if timesMet(before, a, b) != 1 {
					return fmt.Errorf("%d and %d have not met", a, b)
				}
			}
		}
		return nil
	})
}

func TestSwissLeavesAtMostOnePlayerWhoWonEveryRound(t *testing.T) {
	forEverySize(t, 0, func(before Table, round []Pairing) error {
		if round == nil && before.Standings()[1].Points == 2*before.Rounds() {
			return fmt.Errorf("two are unbeaten: %v", before.Standings())
		}
		return nil
	})
}

func TestTheLowestGetsTheSwissBye(t *testing.T) {
	round := tableOf(7, "A>B C>D E=F G>-").NextRound()
	if bye := round[len(round)-1].Players; bye != [2]Player{3, Nobody} {
		t.Errorf("the bye is %v", bye)
	}
}

// tableOf reads the results of one round, such as "A>B C=D E>-". "A!B" is a win by forfeit.
func tableOf(players int, results string) Table {
	table := Table{Withdrawn: make([]bool, players)}
	for r := range slices.Chunk([]byte(results), 4) {
		p := Pairing{Round: 1, Players: [2]Player{Player(r[0] - 'A'), Player(r[2] - 'A')}, Outcome: game.FirstWins, Forfeit: r[1] == '!'}
		if r[1] == '=' {
			p.Outcome = game.Draw
		}
		if r[2] == '-' {
			p.Players[game.Second] = Nobody
		}
		table.Pairings = append(table.Pairings, p)
	}
	return table
}

func TestTieBreaks(t *testing.T) {
	for name, c := range map[string]struct {
		players   int
		results   string
		withdrawn []Player
		leaders   []Player
	}{
		"points":                       {3, "B>A B=C C=A", nil, []Player{1}},
		"a bye is a win":               {3, "C>- A=B", nil, []Player{2}},
		"the opponents' points":        {4, "D=C A>B B>C", nil, []Player{1}},
		"the points of those beaten":   {5, "A>D C>A B>C D>B C=E A>- B>- C>-", []Player{2}, []Player{1}},
		"the duel between the two":     {5, "D>B B>A A>E E>C", nil, []Player{1}},
		"all fail, so it is shared":    {3, "A>B B>C C>A", nil, []Player{0, 1, 2}},
		"whoever has left is not best": {3, "A>B A>C C>B", []Player{0}, []Player{2}},
		"nobody is left":               {3, "A>B", []Player{0, 1, 2}, nil},
	} {
		table := tableOf(c.players, c.results)
		for _, player := range c.withdrawn {
			table.Withdrawn[player] = true
		}
		if got := table.Leaders(); !slices.Equal(got, c.leaders) {
			t.Errorf("%s: the leaders are %v in %+v", name, got, table.Standings())
		}
	}
}

func TestRanksAreSharedAndThenSkipped(t *testing.T) {
	var ranks []int
	for _, s := range tableOf(4, "A>B C>D").Standings() {
		ranks = append(ranks, s.Rank)
	}
	if !slices.Equal(ranks, []int{1, 1, 3, 3}) {
		t.Errorf("the ranks are %v", ranks)
	}
}

func TestAByeCountsInTieBreaksAsAGameAgainstAnEqual(t *testing.T) {
	// A and B have each won twice, and B's opponents have all lost.
	for _, results := range []string{"A>- A>C B>D B>E D>F", "A!G A>C B>D B>E D>F"} {
		if best := tableOf(7, results).Standings()[0]; best.Player != 0 || best.Opposition != 4 || best.Conquests != 8 {
			t.Errorf("after %s, the best is %+v", results, best)
		}
	}
}

func TestTheResultsOfWhoeverLeavesARoundRobinEarlyAreDropped(t *testing.T) {
	for results, want := range map[string]Player{
		"D>A B=C A=B C!D A>C B!D": 0, // only A had to play D
		"D>A B=C A=B C>D A>C B!D": 1, // D has played half, and so counts
	} {
		table := tableOf(4, results)
		table.Withdrawn[3] = true
		if got := table.Champions(); !slices.Equal(got, []Player{want}) {
			t.Errorf("after %s, the champions are %v in %+v", results, got, table.Standings())
		}
	}
}

func TestATitleNeedsADuelThatWasPlayed(t *testing.T) {
	for results, want := range map[string][]Player{"A!B B!C C!A": nil, "A>- A!B A!C": nil, "A!B A!C C>B": {2}, "A=B C>-": {0, 1}} {
		if got := tableOf(3, results).Champions(); !slices.Equal(got, want) {
			t.Errorf("after %s, the champions are %v", results, got)
		}
	}
}

func TestOnlySwissTakesLateEntriesAndOnlyInItsFirstHalf(t *testing.T) {
	for players, want := range map[int][]bool{6: {false, false, false, false, false}, 7: {true, true, false}, 16: {true, true, false, false}} {
		table, got := Table{Withdrawn: make([]bool, players)}, []bool{}
		for round := table.NextRound(); round != nil; round = table.NextRound() {
			table.Pairings = append(table.Pairings, round...)
			got = append(got, table.TakesLateEntries())
			for i := range table.Pairings {
				table.Pairings[i].Outcome = game.FirstWins
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("during each round of %d players: %v", players, got)
		}
	}
}

func TestALatecomerPlaysAtOnceAndAddsNoRound(t *testing.T) {
	table := tableOf(9, "A>B C>D E>F G>H")
	table.Late = 1
	round := table.NextRound()
	if bye := round[len(round)-1].Players; bye[game.Second] != Nobody || bye[game.First] == 8 || table.Rounds() != 3 {
		t.Errorf("the bye is %v, in %d rounds", bye, table.Rounds())
	}
}
