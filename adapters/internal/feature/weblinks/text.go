package weblinks

import "lolbot/adapters/internal/text"

const (
	aboutWeb  text.Phrase = "Play on the web board"
	labelWeb  text.Phrase = "🌐 Web board"
	labelOpen text.Phrase = "Open the web board"

	sayYourLink text.Phrase = "This opens the web board as you, so keep it to yourself. If it has expired, ask for it again."
	sayNoSite   text.Phrase = "The web board has been turned off. Play on with the buttons here."
)
