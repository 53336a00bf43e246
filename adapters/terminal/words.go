package terminal

import (
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/view"
)

// What is typed is the same in every language.
const (
	wordStart = "start"
	wordGame  = "game"
	wordNew   = "new"
	wordHelp  = "help"
)

var wordsQuit = []string{"quit", "exit", "q"}

// wordsForActions stand in for the actions that a player would not think of typing.
var wordsForActions = map[view.Action]string{
	core.ShowPanel: "back",
	view.Card:      "back",
	view.SetUp:     "options",
	"auto-knuth":   "safest",
	"auto-best":    "fastest",

	"no-pings-on":       "pings-off",
	"no-pings-off":      "pings-on",
	"no-challenges-on":  "challenges-off",
	"no-challenges-off": "challenges-on",
}
