package review

import "lolbot/adapters/internal/text"

const (
	sayFlawless       text.Phrase = "No mistakes: no move changed the result that perfect play would bring."
	sayLostAlready    text.Phrase = "*Your position was lost already.*"
	sayDecidedAlready text.Phrase = "The game was decided from the start: no move changed the result that perfect play would bring."
	sayAdvice         text.Phrase = "💡 {1}"
	sayLeftOut        text.Phrase = "Earlier mistakes, not listed: {1}."
	sayKeepsWin       text.Phrase = "✓ That move keeps the win."
	sayKeepsDraw      text.Phrase = "✓ That move keeps the draw."
	sayLostAnyway     text.Phrase = "Every move loses here against perfect play."
	sayResignedWon    text.Phrase = "✗ {1} resigned a game that was won with best play."
	sayResignedDrawn  text.Phrase = "✗ {1} resigned a game that was a draw with best play."
)

// A change is what a mistake did, as a review's first line and as an entry in its list.
type change struct{ headline, entry text.Phrase }

var (
	winToDraw  = change{"*Move {1} turned a win into a draw.*", "*Move {1}*, {2}: ✗ {3} turned a win into a draw. ✓ {4} would have forced a win."}
	winToLoss  = change{"*Move {1} turned a win into a loss.*", "*Move {1}*, {2}: ✗ {3} turned a win into a loss. ✓ {4} would have forced a win."}
	drawToLoss = change{"*Move {1} turned a draw into a loss.*", "*Move {1}*, {2}: ✗ {3} turned a draw into a loss. ✓ {4} would have kept the draw."}
)
