package stats

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/game/record"
)

const weeks, week = 4, 7

// days sums up the sender's daily puzzles and codes, if they have tried any.
func (s stats) days(ctx context.Context, ask core.Ask) (text.Text, error) {
	puzzles, noPuzzles := s.store.PuzzleResults(ctx, ask.Who.ID)
	codes, noCodes := s.store.CodeResults(ctx, ask.Who.ID)
	if err := errors.Join(noPuzzles, noCodes); err != nil || len(puzzles)+len(codes) == 0 {
		return nil, err
	}
	today := record.DayOf(s.Now())
	var puzzle, code text.Text
	if solved := solvedOf(puzzles); puzzles != nil {
		puzzle = text.Lines(sayPuzzleHeading.With(), streaks(solved, today), saySolvedFirstTry.With(text.Int(len(solved)), text.Int(byTries(solved)[1])))
	}
	if broken := solvedOf(codes); codes != nil {
		code = text.Lines(sayCodeHeading.With(), streaks(broken, today), sayBroken.With(text.Int(len(broken)), text.Int(len(codes))), guesses(broken, s.InWords(ctx, ask)))
	}
	return text.Paragraphs(puzzle, code, calendar(solvedOf(slices.Concat(puzzles, codes)), today, s.InWords(ctx, ask))), nil
}

func solvedOf(results []record.DailyResult) []record.DailyResult {
	return slices.DeleteFunc(slices.Clone(results), func(r record.DailyResult) bool { return !r.Solved })
}

func byTries(results []record.DailyResult) map[int]int {
	counts := map[int]int{}
	for _, r := range results {
		counts[r.Tries]++
	}
	return counts
}

func streaks(solved []record.DailyResult, today record.Day) text.Text {
	run, best := record.Streaks(solved, today)
	return sayStreak.With(text.Int(run), text.Int(best))
}

// guesses has a line for each number of guesses that a code has taken, with a bar for how many did.
func guesses(broken []record.DailyResult, inWords bool) text.Text {
	const longestBar = 8
	counts, most := byTries(broken), longestBar
	for _, n := range counts {
		most = max(most, n)
	}
	var lines []text.Text
	for _, tries := range slices.Sorted(maps.Keys(counts)) {
		line := sayTook.With(sayGuesses.With(text.Int(tries)), text.Int(counts[tries]))
		if !inWords {
			line = text.Sentences(line, text.Of(strings.Repeat("▇", max(1, counts[tries]*longestBar/most))))
		}
		lines = append(lines, line)
	}
	return text.Lines(lines...)
}

// calendar has a row for each of the last weeks, and ends with today.
func calendar(solved []record.DailyResult, today record.Day, inWords bool) text.Text {
	first, counts := today-weeks*week+1, map[record.Day]int{}
	for _, r := range solved {
		if r.Day >= first {
			counts[r.Day]++
		}
	}
	if inWords {
		return text.Lines(sayWeeks.With(), sayDaysSolved.With(text.Int(len(counts))))
	}
	lines := []text.Text{sayWeeks.With()}
	for from := first; from <= today; from += week {
		var row string
		for day := from; day < from+week; day++ {
			row += [...]string{"⬜", "🟨", "🟩"}[min(counts[day], 2)]
		}
		lines = append(lines, text.Notation(text.Of(row)))
	}
	return text.Lines(append(lines, sayCalendarKey.With())...)
}
