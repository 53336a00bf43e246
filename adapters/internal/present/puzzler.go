package present

import (
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
)

// A Puzzler sets puzzles in the first game: one for each day, and endless ones
// at rising levels, from 0. A move that is not legal gets a [text.Refusal].
type Puzzler interface {
	// ReadPuzzleMove returns the move that some words stand for, if they stand for one.
	ReadPuzzleMove(words []string) (game.Move, bool)

	// Pose and Exercise take from a scene only how to draw.
	Pose(day time.Time, how Scene) Picture
	// Judge says whether a move solves a day's puzzle and why, in a sentence or two.
	Judge(day time.Time, move game.Move) (solves bool, why text.Text, err error)
	// Clue names the idea but not the move, and Answer explains it. Both fit a toast.
	Clue(day time.Time) text.Text
	Answer(day time.Time) text.Text

	Levels() int
	Exercise(level int, seed int64, how Scene) Picture
	Check(level int, seed int64, move game.Move) (solves bool, why text.Text, err error)
	Solution(level int, seed int64) text.Text
}
