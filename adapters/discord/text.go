package discord

import "lolbot/adapters/internal/text"

const (
	labelMore    text.Phrase = "More"
	labelRefresh text.Phrase = "Refresh"

	sayDone        text.Phrase = "Done. The answer is in the chat."
	sayOutOfReach  text.Phrase = "I cannot change the board from here. Send the game's `board` command to show it."
	sayUnknown     text.Phrase = "I no longer know that command. Try `/help`."
	sayNotInThread text.Phrase = "I am not in this private thread. Mention me here to add me, and try again."
	sayDMsClosed   text.Phrase = "I cannot send you direct messages. To get them, allow them in the Privacy Settings of a server that we share."

	// The permissions, as Discord names them.
	sayViewChannel   text.Phrase = "View Channel"
	saySendMessages  text.Phrase = "Send Messages"
	saySendInThreads text.Phrase = "Send Messages in Threads"
	sayEmbedLinks    text.Phrase = "Embed Links"
	sayAttachFiles   text.Phrase = "Attach Files"
)
