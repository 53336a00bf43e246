// Package catalog is the one list of games. The program and the conformance
// suite both read it, so a game that is added here is offered and tested.
package catalog

import (
	"log/slog"
	"time"

	"lolbot/adapters/catalog/internal/adaptive"
	"lolbot/adapters/catalog/internal/fairplay"
	"lolbot/adapters/catalog/internal/lolchat"
	"lolbot/adapters/catalog/internal/mastermindchat"
	"lolbot/adapters/catalog/internal/tictactoechat"
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/feature"
	"lolbot/adapters/internal/present"
	"lolbot/ai/lolai"
	"lolbot/ai/mastermindai"
	"lolbot/ai/tictactoeai"
	"lolbot/game/lol"
	"lolbot/game/mastermind"
	"lolbot/game/match"
	"lolbot/game/tictactoe"
	"lolbot/storage"
)

// games pairs each game's rules with its computer and its words, in menu order.
func games() present.Games {
	return present.Games{
		present.NewGame(match.Game{Rules: lol.Rules(), Computer: adaptive.Computer{Computer: lolai.Computer{}}, Fairness: fairplay.LOL{}}, lolchat.Presenter{}),
		present.NewGame(match.Game{Rules: tictactoe.Rules(), Computer: adaptive.Computer{Computer: tictactoeai.Computer{}}, Fairness: fairplay.Even{}}, tictactoechat.Presenter{}),
		present.NewGame(match.Game{Rules: mastermind.Rules(), Computer: mastermindai.Computer{}, Fairness: fairplay.Mastermind{}}, mastermindchat.Presenter{}),
	}
}

// Options are what an operator may choose for a bot, as in [chat.Config].
type Options struct {
	TurnTimeout time.Duration
	NoLimits    bool
	Language    string
	WebURL      string // the web board's public one; if it is empty, no chat links there
	Log         *slog.Logger
}

// NewBot returns the bot with every game and feature, to be handed to the platforms.
func NewBot(store *storage.Store, o Options) *chat.Bot {
	config := core.Config{Games: games(), Puzzler: lolchat.Puzzler{}, TurnTimeout: o.TurnTimeout, NoLimits: o.NoLimits, Language: o.Language, WebURL: o.WebURL, Log: o.Log}
	return (*chat.Bot)(feature.NewBot(config, store))
}

// Games returns the games for [chat.Config], in menu order.
func Games() (all []chat.Game) {
	for _, g := range games() {
		all = append(all, chat.GameOf(g))
	}
	return all
}

// Puzzler returns what sets the daily puzzle, for [chat.Config].
func Puzzler() chat.Puzzler { return chat.PuzzlerOf(lolchat.Puzzler{}) }
