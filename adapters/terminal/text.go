package terminal

const (
	sayWelcome    = "Welcome to lolbot. Press Enter to take the choice in [brackets].\nType /help for the commands, or quit to leave."
	sayGoodbye    = "Goodbye. Unfinished games are saved."
	sayPuzzled    = "I did not understand that. /help lists the commands."
	sayNotOffered = "That is not one of the moves on this board. Pick an empty square."
	sayMoveOr     = "Type a move like %s, or: %s, new, quit"
	sayOneOf      = "Type one of: %s, new, quit"

	askGame   = "Which game"
	askOption = "%s (%s) [%s]: "
	askRange  = "%d to %d"
	askSecret = "(hidden) "

	wordGame = "the game"
	wordNew  = "new"
	wordHelp = "help"
)

var wordsQuit = []string{"quit", "exit", "q"}
