package terminal

import (
	"lolbot/adapters/internal/text"
)

const (
	sayWelcome  text.Phrase = "*Welcome to lolbot.* Press Enter to take the choice in [brackets].\nType `/help` for the menu, or `quit` to leave."
	sayPuzzled  text.Phrase = "I did not understand that. Type `/help` for the menu."
	sayMoveOr   text.Phrase = "Type a move like `{1}`, or: {2}, `new`, `quit`"
	sayOneOf    text.Phrase = "Type one of: {1}, `new`, `quit`"
	sayLabelled text.Phrase = "`{1}` ({2})"
	sayChoice   text.Phrase = "  `{1}` – {2}"

	sayGoodbye text.Phrase = "Goodbye. Unfinished games are saved."
	sayTooLong text.Phrase = "That line is too long, so I skipped it. The most characters in a line: {1}."

	labelOwner    = "Player"
	labelStranger = "Guest"

	askGame               = "Which game"
	askOption text.Phrase = "{1} ({2}) [{3}]: "
	askRange  text.Phrase = "{1} to {2}"
	askSecret text.Phrase = "(hidden)"
)
