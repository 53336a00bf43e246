// Package catalog is the one list of games. The program and the conformance
// suite both read it, so a game that is added here is offered and tested.
package catalog

import (
	"lolbot/adapters/catalog/internal/adaptive"
	"lolbot/adapters/catalog/internal/fairplay"
	"lolbot/adapters/catalog/internal/lolchat"
	"lolbot/adapters/catalog/internal/mastermindchat"
	"lolbot/adapters/catalog/internal/tictactoechat"
	"lolbot/adapters/chat"
	"lolbot/ai/lolai"
	"lolbot/ai/mastermindai"
	"lolbot/ai/tictactoeai"
	"lolbot/game/lol"
	"lolbot/game/mastermind"
	"lolbot/game/match"
	"lolbot/game/tictactoe"
)

// Games pairs each game's rules with its computer and its words, in menu order.
func Games() []chat.Game {
	return []chat.Game{
		{Game: match.Game{Rules: lol.Rules(), Computer: adaptive.Computer{Computer: lolai.Computer{}}, Fairness: fairplay.LOL{}}, Presenter: lolchat.Presenter{}},
		{Game: match.Game{Rules: tictactoe.Rules(), Computer: adaptive.Computer{Computer: tictactoeai.Computer{}}, Fairness: fairplay.Even{}}, Presenter: tictactoechat.Presenter{}},
		{Game: match.Game{Rules: mastermind.Rules(), Computer: mastermindai.Computer{}, Fairness: fairplay.Mastermind{}}, Presenter: mastermindchat.Presenter{}},
	}
}

// Puzzler returns what sets the daily puzzle.
func Puzzler() chat.Puzzler { return lolchat.Puzzler{} }
