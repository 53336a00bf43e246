package review

import "lolbot/adapters/internal/text"

const (
	sayFlawless      text.Phrase = "No mistakes: no move changed the result that perfect play would bring."
	sayWinToDraw     text.Phrase = "*Move {1}*, {2}: ✗ {3} turned a win into a draw. ✓ {4} would have forced a win."
	sayWinToLoss     text.Phrase = "*Move {1}*, {2}: ✗ {3} turned a win into a loss. ✓ {4} would have forced a win."
	sayDrawToLoss    text.Phrase = "*Move {1}*, {2}: ✗ {3} turned a draw into a loss. ✓ {4} would have kept the draw."
	sayLeftOut       text.Phrase = "Earlier mistakes, not listed: {1}."
	sayKeepsWin      text.Phrase = "✓ That move keeps the win."
	sayKeepsDraw     text.Phrase = "✓ That move keeps the draw."
	sayLostAnyway    text.Phrase = "Every move loses here against perfect play."
	sayResignedWon   text.Phrase = "✗ {1} resigned a game that was won with best play."
	sayResignedDrawn text.Phrase = "✗ {1} resigned a game that was a draw with best play."
)
