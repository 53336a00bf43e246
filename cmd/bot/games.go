package main

import (
	"log/slog"

	"lolbot/adapters/chat"
	"lolbot/adapters/chat/lolchat"
	"lolbot/adapters/chat/mastermindchat"
	"lolbot/adapters/chat/tictactoechat"
	"lolbot/ai/lolai"
	"lolbot/ai/mastermindai"
	"lolbot/ai/tictactoeai"
	"lolbot/cmd/bot/internal/config"
	"lolbot/game/lol"
	"lolbot/game/mastermind"
	"lolbot/game/match"
	"lolbot/game/tictactoe"
)

// games is the one list of games. Add a new one here.
func games() []chat.Game {
	return []chat.Game{
		{Game: match.Game{Rules: lol.Rules(), Computer: lolai.Computer{}}, Presenter: lolchat.Presenter{}},
		{Game: match.Game{Rules: tictactoe.Rules(), Computer: tictactoeai.Computer{}}, Presenter: tictactoechat.Presenter{}},
		{Game: match.Game{Rules: mastermind.Rules(), Computer: mastermindai.Computer{}}, Presenter: mastermindchat.Presenter{}},
	}
}

func botConfig(settings config.Config, store chat.Store, log *slog.Logger) chat.Config {
	return chat.Config{
		Games: games(), Puzzler: lolchat.Puzzler{},
		Store: store, Log: log,
		TurnTimeout: settings.TurnTimeout, NoLimits: settings.NoRateLimits,
	}
}
