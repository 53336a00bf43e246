package chat

import (
	"strconv"
)

// An Action is what a button does. On a board, one that is not listed here is a move.
type Action string

// The actions that presenters and adapters need to know.
const (
	Join    Action = "join"
	Taken   Action = "taken" // a square that holds something
	Undo    Action = "undo"
	Submit  Action = "submit"
	Fill    Action = "form"    // opens a [Form], so it is left out where there are none
	Options Action = "options" // turns a set-up card over
)

const (
	actionDecline   Action = "decline"
	actionHint      Action = "hint"
	actionResign    Action = "resign"
	actionRematch   Action = "rematch"
	actionReview    Action = "review"
	actionBoard     Action = "board"
	actionAuto      Action = "auto"
	actionPlay      Action = "play"
	actionChallenge Action = "challenge" // on released cards
	actionSetUp     Action = "setup"
	actionLesson    Action = "lesson"
	actionShare     Action = "share"
	actionRules     Action = "rules"
	actionCommands  Action = "commands"
	actionCard      Action = "card"
	actionSolve     Action = "solve"
	actionPeek      Action = "peek"
	actionAnswer    Action = "answer"
	actionDailyCode Action = "code"
	actionOpen      Action = "open"
	actionGames     Action = "games"
	actionDuel      Action = "duel"
	actionFriend    Action = "friend"
	actionYes       Action = "yes"
	actionNo        Action = "no"

	prefixAppend   = "+"
	prefixPage     = "page-"
	prefixStrategy = "auto-"
)

// Append returns the action that adds one character to a draft.
func Append(c byte) Action { return Action(prefixAppend + string(rune(c))) }

// Page returns the action that draws the board again with [Scene.Page] set.
func Page(n int) Action { return Action(prefixPage + strconv.Itoa(n)) }
