package catalog_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/game"
)

// These tests hold every game to the same rules. That each board fits the
// platforms is tested through their adapters, in package adapters.

// A playout is one random game. States[i] is the state before moves[i].
type playout struct {
	chat.Game
	setup  game.Setup
	moves  []game.Move
	states []game.State
	rng    *rand.Rand
}

func onPlayouts(t *testing.T, test func(*testing.T, playout)) {
	const longestGame, gamesOfEach = 200, 3
	for _, g := range catalog.Games() {
		t.Run(string(g.Rules.Kind), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 2))
			for _, setup := range slices.Repeat(bottest.Setups(g.Rules), gamesOfEach) {
				p := playout{Game: g, setup: setup, states: []game.State{g.Rules.Start(setup)}, rng: rng}
				for view := p.mover(0); view.Outcome() == game.Undecided; view = p.mover(len(p.moves)) {
					move := p.anyMove(view)
					next, err := p.states[len(p.moves)].Play(move)
					if err != nil || len(p.moves) == longestGame {
						t.Fatalf("%v after %v: the offered move %s got %v, or play does not end", setup, p.moves, move, err)
					}
					p.moves, p.states = append(p.moves, move), append(p.states, next)
				}
				test(t, p)
			}
		})
	}
}

// mover returns the view of the seat to move after i moves.
func (p playout) mover(i int) game.View {
	return p.states[i].SeenBy(p.states[i].SeenBy(game.Onlooker).Turn())
}

func (p playout) anyMove(view game.View) game.Move {
	moves := slices.Collect(view.Moves())
	return moves[p.rng.IntN(len(moves))]
}

func TestAFinishedGameTakesNoMove(t *testing.T) {
	onPlayouts(t, func(t *testing.T, p playout) {
		last := len(p.moves)
		if _, err := p.states[last].Play(p.moves[0]); !errors.Is(err, game.ErrOver) || slices.Collect(p.mover(last).Moves()) != nil {
			t.Errorf("after %v: %v", p.moves, err)
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	onPlayouts(t, func(t *testing.T, p playout) {
		for i, move := range p.moves {
			words := []string{strings.ToLower(string(move))}
			read, err := p.Presenter.ReadMove(words, p.mover(i))
			if read != move || err != nil || !p.Presenter.Resembles(words) || strings.ContainsAny(string(move), " :") {
				t.Errorf("%q came back as %q, %v", move, read, err)
			}
		}
	})
}

func TestReplayAgrees(t *testing.T) {
	onPlayouts(t, func(t *testing.T, p playout) {
		for i, want := range p.states {
			if got, err := p.Rules.Replay(p.setup, p.moves[:i]); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%v replayed to %v, %v", p.moves[:i], got, err)
			}
		}
	})
}

func TestEveryLevelMovesLegally(t *testing.T) {
	onPlayouts(t, func(t *testing.T, p playout) {
		guide := p.Presenter.Guide()
		for _, level := range slices.Concat(guide.Levels, guide.Strategies) {
			i := p.rng.IntN(len(p.moves))
			move, err := p.Computer.Move(t.Context(), p.mover(i), game.Level(level.Name), p.rng)
			if err == nil {
				_, err = p.states[i].Play(move)
			}
			if err != nil {
				t.Errorf("%s after %v: %v", level.Name, p.moves[:i], err)
			}
		}
	})
}

// A secret is a move that the others cannot tell from any other in its place,
// and that no later view of theirs holds unless they have played it too.
func TestNoViewGivesAwayASecret(t *testing.T) {
	secrets := 0
	onPlayouts(t, func(t *testing.T, p playout) {
		drafter, ok := p.Presenter.(chat.Drafter)
		for i, secret := range p.moves {
			if !ok || !drafter.IsSecret(p.mover(i)) {
				continue
			}
			secrets++
			otherwise, _ := p.states[i].Play(p.anyMove(p.mover(i)))
			for _, seat := range []game.Seat{p.mover(i).Turn().Other(), game.Onlooker} {
				if !reflect.DeepEqual(p.states[i+1].SeenBy(seat), otherwise.SeenBy(seat)) {
					t.Errorf("seat %d can tell the secret from another", seat)
				}
				for j := i + 1; j < len(p.moves); j++ {
					if view := p.states[j].SeenBy(seat); strings.Contains(fmt.Sprintf("%#v", view), string(secret)) {
						t.Errorf("seat %d sees the secret in %+v", seat, view)
					}
				}
			}
		}
	})
	if secrets == 0 {
		t.Error("no game had a secret")
	}
}

// A set-up card's buttons, and typed options, tell choices apart by name alone.
func TestChoicesHaveDistinctNames(t *testing.T) {
	for _, g := range catalog.Games() {
		guide, names := g.Presenter.Guide(), []string{"play", "challenge"}
		for _, level := range guide.Levels {
			names = append(append(names, level.Name), level.Aliases...)
		}
		for _, side := range guide.Sides {
			names = append(append(names, side.Name), side.Aliases...)
		}
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
			t.Errorf("%s: %v", g.Rules.Kind, names)
		}
	}
}

func TestHintsFitAToast(t *testing.T) {
	onPlayouts(t, func(t *testing.T, p playout) {
		for i := range min(len(p.moves), 6) {
			if hint, err := p.Presenter.Hint(t.Context(), p.mover(i)); err != nil || hint == nil || len(hint.String()) > 200 {
				t.Errorf("after %v: %q, %v", p.moves[:i], hint, err)
			}
		}
	})
}
