package telegram

import "lolbot/adapters/internal/text"

const (
	sayDelayed text.Phrase = "My database is slow to take that. I will try it again, so do not repeat it."
	sayLagging text.Phrase = "⏳ This chat is busy. The board follows in about {1} seconds."

	sayHiddenAdmin text.Phrase = "I cannot see that you are an administrator. If you are an anonymous one, make me an administrator too, and try again."

	sayRightToWrite  text.Phrase = "Send Messages"
	sayRightToPhotos text.Phrase = "Send Photos"

	// The names of places, which Telegram does not tell a bot.
	sayGeneral  text.Phrase = "General"
	sayTopic    text.Phrase = "topic {1}"
	sayComments text.Phrase = "comments on post {1}"
	sayDirect   text.Phrase = "direct messages"
)
