package presence

import "lolbot/adapters/internal/text"

const (
	labelPlay      text.Phrase = "▶ Play"
	labelSettings  text.Phrase = "🔧 Chat settings"
	labelEraseChat text.Phrase = "Erase chat data"
	labelErase     text.Phrase = "Erase it"
	labelBack      text.Phrase = "Back"

	sayHello  text.Phrase = "👋 Hello! I run games of LOL, tic-tac-toe and Mastermind. I stay quiet until someone asks for one."
	sayErase  text.Phrase = "Erase the settings and all leaderboards of this server or group? This cannot be undone. Bans and people's own results stay."
	sayErased text.Phrase = "Done. The settings and leaderboards are erased."
)
