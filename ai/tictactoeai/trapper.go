package tictactoeai

import (
	"slices"

	"lolbot/ai"
	"lolbot/ai/internal/pick"
	"lolbot/game/tictactoe"
)

func trapperMoves(b tictactoe.Board) []tictactoe.Square {
	return firstOf(b, wins, blocks, forks, doubleAndForks, widestTraps, soundThreats, soundMoves)
}

// soundMoves returns the moves that do not lose, or all if every move does.
func soundMoves(b tictactoe.Board) []tictactoe.Square {
	return pick.Best(b.Moves(), func(s tictactoe.Square) int { return int(min(rate(b, s), ai.Draw)) })
}

// doubleAndForks returns the threats whose forced block leaves a fork to play.
func doubleAndForks(b tictactoe.Board) []tictactoe.Square {
	return pick.Where(soundMoves(b), func(s tictactoe.Square) bool {
		blocked, forced := forcedBlock(b, s)
		if !forced {
			return false
		}
		if counters := blocks(blocked); len(counters) > 0 {
			return len(counters) == 1 && slices.Contains(forks(blocked), counters[0])
		}
		return len(forks(blocked)) > 0
	})
}

// widestTraps returns the moves that leave the most losing replies, if any do.
func widestTraps(b tictactoe.Board) []tictactoe.Square {
	moves := pick.Best(soundMoves(b), func(s tictactoe.Square) int { return losingReplies(b, s) })
	if losingReplies(b, moves[0]) == 0 {
		return nil
	}
	return moves
}

func soundThreats(b tictactoe.Board) []tictactoe.Square {
	return pick.Where(soundMoves(b), func(s tictactoe.Square) bool { return len(blocks(after(b, s))) > 0 })
}
