package mastermindai

import (
	"context"
	"math"
	"runtime"
	"sync"

	"lolbot/ai/mastermindai/internal/codeset"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// A Tally sums up the games against every code of a shape.
type Tally struct {
	Total, Worst int   // guesses in all games, and in the longest
	Solved       []int // Solved[i] codes took i+1 guesses
}

// PlayAll breaks every code of a shape as [Computer.Move] does when guesses
// are unlimited. Games share their work for as long as their clues agree.
func PlayAll(ctx context.Context, shape mastermind.Shape, level game.Level) (Tally, error) {
	choose, err := strategyOf(level)
	if err != nil {
		return Tally{}, err
	}
	if _, err := mastermind.Rules().Replay(game.Setup{shape.Colors, shape.Pegs, 1}, nil); err != nil {
		return Tally{}, err
	}
	w := walk{choose: choose, busy: make(chan struct{}, runtime.GOMAXPROCS(0))}
	w.dispatch(ctx, positionAfter(shape, nil), 1)
	w.running.Wait()
	if err := ctx.Err(); err != nil {
		return Tally{}, err
	}
	return w.tally, nil
}

// A walk visits each node of a strategy's tree once.
type walk struct {
	choose  strategy
	busy    chan struct{} // holds a token for each core in use
	running sync.WaitGroup

	mu    sync.Mutex
	tally Tally
}

// dispatch hands a subtree to an idle core, or else visits it at once. More
// goroutines than cores would only crowd out the rest of the program.
func (w *walk) dispatch(ctx context.Context, p position, turn int) {
	select {
	case w.busy <- struct{}{}:
		w.running.Go(func() {
			w.visit(ctx, p, turn)
			<-w.busy
		})
	default:
		w.visit(ctx, p, turn)
	}
}

func (w *walk) visit(ctx context.Context, p position, turn int) {
	guess, err := p.guess(ctx, w.choose, math.MaxInt)
	if err != nil {
		return // some code always fits, so ctx has ended, and PlayAll reports that
	}
	for reply, size := range p.fit.Sizes(guess) {
		if size == 0 {
			continue
		}
		row := mastermind.Row{Guess: guess.Unpack(), Clue: codeset.Reply(reply).Clue()}
		if row.Clue.Black == p.shape.Pegs {
			w.solved(turn)
		} else {
			w.dispatch(ctx, p.after(row), turn+1)
		}
	}
}

func (w *walk) solved(guesses int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.tally.Worst < guesses {
		w.tally.Worst++
		w.tally.Solved = append(w.tally.Solved, 0)
	}
	w.tally.Solved[guesses-1]++
	w.tally.Total += guesses
}
