package terminal

import (
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
)

const (
	sayWelcome  text.Phrase = "*Welcome to lolbot.* Press Enter to take the choice in [brackets].\nType `/help` for the menu, or `quit` to leave."
	sayPuzzled  text.Phrase = "I did not understand that. Type `/help` for the menu."
	sayMoveOr   text.Phrase = "Type a move like `{1}`, or: {2}, `new`, `quit`"
	sayOneOf    text.Phrase = "Type one of: {1}, `new`, `quit`"
	sayLabelled text.Phrase = "`{1}` ({2})"
	sayChoice   text.Phrase = "  `{1}` {2}"

	sayGoodbye = "Goodbye. Unfinished games are saved."
	sayTooLong = "That line is too long, so I skipped it. Keep a line within %d characters."

	askGame   = "Which game"
	askOption = "%s (%s) [%s]: "
	askRange  = "%d to %d"
	askSecret = "(hidden) "

	wordGame = "the game"
	wordNew  = "new"
	wordHelp = "help"
)

var wordsQuit = []string{"quit", "exit", "q"}

// wordsForActions stand in for the actions that a player would not think of typing.
var wordsForActions = map[chat.Action]string{
	"setup":      "play",
	actionCard:   "back",
	"auto-knuth": "safest",
	"auto-best":  "fastest",

	"no-pings-on":       "pings-off",
	"no-pings-off":      "pings-on",
	"no-challenges-on":  "challenges-off",
	"no-challenges-off": "challenges-on",
}
