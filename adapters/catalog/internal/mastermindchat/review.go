package mastermindchat

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"lolbot/adapters/catalog/internal/review"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/ai/mastermindai"
	"lolbot/game"
	"lolbot/game/mastermind"
)

// A verdict is the solver's word on one guess.
type verdict struct {
	mastermindai.Verdict
	fault text.Text // nil if the guess was sound
	cost  float64   // how many times the codes that the suggested guess could have left
}

// fitting returns the codes that agree with a row.
func fitting(codes []mastermind.Code, row mastermind.Row) []mastermind.Code {
	return slices.DeleteFunc(codes, func(c mastermind.Code) bool { return mastermind.Score(c, row.Guess) != row.Clue })
}

// mostLeftBy returns how many of some codes the worst clue to a guess would leave.
func mostLeftBy(guess mastermind.Code, codes []mastermind.Code) (most int) {
	left := map[mastermind.Clue]int{}
	for _, code := range codes {
		clue := mastermind.Score(code, guess)
		left[clue]++
		most = max(most, left[clue])
	}
	return most
}

// judgeAll finds fault with a person's guess only if the suggested one was sure to do better.
func judgeAll(ctx context.Context, s present.Scene) ([]verdict, error) {
	b := s.View.(mastermind.Board)
	solved, err := mastermindai.Review(ctx, b)
	verdicts, codes := make([]verdict, len(solved)), slices.Collect(b.Shape.Codes())
	for i, v := range solved {
		atMost, isLast := mostLeftBy(v.Knuth, codes), i == b.Guesses-1
		verdicts[i] = verdict{Verdict: v, cost: float64(v.Left) / float64(atMost)}
		switch row := b.Rows[i]; {
		case i+1 < s.Opening || i >= firstByComputer(b, s) || row.Clue.Black == b.Shape.Pegs || row.Guess == v.Knuth:
		case v.Left == len(codes) && !isLast:
			verdicts[i].fault, verdicts[i].cost = sayRuledNothingOut.With(), math.Inf(1)
		case v.Contradicts > 0 && (isLast || v.Left > atMost) && slices.Contains(codes, v.Knuth):
			verdicts[i].fault = sayContradicts.With(text.Int(v.Contradicts))
		case v.Left > atMost && !isLast:
			verdicts[i].fault = sayLeftTooMany.With()
		}
		codes = fitting(codes, b.Rows[i])
	}
	return verdicts, err
}

// Lead implements [present.Reviewer]. The guess that turned the game is the first of those that cost the most.
func (p Presenter) Lead(ctx context.Context, s present.Scene, reader game.Seat) (lead present.Lead, err error) {
	b := s.View.(mastermind.Board)
	verdicts, err := judgeAll(ctx, s)
	if len(verdicts) == 0 {
		return present.Lead{Text: ending(s, nil)}, err
	}
	orbs, worst := orbsOf(b, s), -1
	for i, v := range verdicts {
		orbs.Guesses[i].Left, orbs.Guesses[i].Mistake = v.Left, v.fault != nil
		if v.fault != nil && (worst < 0 || v.cost > verdicts[worst].cost) {
			worst = i
		}
	}
	orbs.Codes = b.Shape.Count()
	lead = present.Lead{Text: sayNoWaste.With(), Image: view.Image{Picture: orbs, Description: sayReviewImage.With()}}
	if worst >= 0 {
		var hint text.Text
		hint, err = p.Hint(ctx, mastermind.Board{Shape: b.Shape, Guesses: b.Guesses, Set: true, Rows: b.Rows[:worst]})
		guess := text.Sentences(codesLeft(b, worst, verdicts[worst]), verdicts[worst].fault)
		if lead.Text = text.Lines(sayCostMost.With(text.Int(worst+1)), guess, review.Advice(hint)); reader == mastermind.Breaker {
			lead.Retry = 1 + worst + 1 // after the secret
		}
	}
	lead.Text = text.Lines(lead.Text, ending(s, verdicts))
	return lead, err
}

// Review implements [present.Presenter].
func (Presenter) Review(ctx context.Context, s present.Scene) (text.Text, error) {
	verdicts, err := judgeAll(ctx, s)
	lines := []text.Text{sayReview.With(text.Int(s.View.(mastermind.Board).Shape.Count()))}
	for i, v := range verdicts {
		lines = append(lines, describe(s, i, v))
	}
	return text.Lines(text.Lines(lines...), ending(s, verdicts)), err
}

// ending gives away a secret that held, and says if the breaker gave up with a guess left for every code.
func ending(s present.Scene, verdicts []verdict) (lines text.Text) {
	b := s.View.(mastermind.Board)
	if b.Set && b.Outcome() != game.WinFor(mastermind.Breaker) {
		lines = revealed(b, s)
	}
	if s.Resigner != nil && *s.Resigner == mastermind.Breaker && len(verdicts) > 0 && verdicts[len(verdicts)-1].Left <= b.Guesses-len(b.Rows) {
		lines = text.Lines(lines, sayResignedEarly.With(s.Names[mastermind.Breaker]))
	}
	return lines
}

// Verdicts has a word on each guess, after none on the secret.
func (Presenter) Verdicts(ctx context.Context, s present.Scene) ([]present.Verdict, error) {
	verdicts, err := judgeAll(ctx, s)
	worded := make([]present.Verdict, 1+len(verdicts))
	for i, v := range verdicts {
		worded[1+i] = present.Verdict{Text: describe(s, i, v), Mistake: v.fault != nil}
	}
	return worded, err
}

func codesLeft(b mastermind.Board, i int, v verdict) text.Text {
	number, guess := text.Int(i+1), text.In(text.Code, string(b.Rows[i].Guess))
	if b.Rows[i].Clue.Black == b.Shape.Pegs {
		return sayFound.With(number, guess)
	}
	return sayLeft.With(number, guess, text.Int(v.Left))
}

func describe(s present.Scene, i int, v verdict) text.Text {
	b := s.View.(mastermind.Board)
	switch left := codesLeft(b, i, v); {
	case i >= firstByComputer(b, s):
		return text.Sentences(left, sayByComputer.With())
	case b.Rows[i].Clue.Black == b.Shape.Pegs:
		return left
	case v.Knuth == b.Rows[i].Guess:
		return text.Sentences(left, sayKnuthAgrees.With())
	default:
		return text.Sentences(left, v.fault, sayKnuthDiffers.With(text.In(text.Code, string(v.Knuth))))
	}
}

// Reopen returns the opening of a second try. The secret is known by now, so it is drawn anew from the codes that fit the clues.
func (Presenter) Reopen(s present.Scene, opening []game.Move, rng *rand.Rand) []game.Move {
	b := s.View.(mastermind.Board)
	codes := slices.Collect(b.Shape.Codes())
	for _, row := range b.Rows[:len(opening)-1] {
		codes = fitting(codes, row)
	}
	return append([]game.Move{game.Move(codes[rng.IntN(len(codes))])}, opening[1:]...)
}
