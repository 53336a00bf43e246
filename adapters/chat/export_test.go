package chat

import (
	"testing"

	"lolbot/adapters/internal/locale"
)

// Translating returns a benchmark of translating the replies that a request leads to. It is for the external tests, which have the games.
func Translating(bot *Bot, r Request, tag string) func(*testing.B) {
	return func(b *testing.B) {
		x := &exchange{Bot: bot, Request: r}
		english := x.respond(b.Context())
		if len(english.Replies) == 0 {
			b.Fatal(english.Notice)
		}
		english.Replies[0].language, x.Locale = locale.Find(tag), tag
		for b.Loop() {
			response := english
			response.Replies = []Reply{english.Replies[0]}
			x.learnLanguage(b.Context())
			x.translate(b.Context(), &response)
		}
	}
}
