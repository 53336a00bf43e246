package chat_test

import "lolbot/adapters/chat"

func firstButton(m chat.Message) string {
	for _, b := range buttonsOf(m) {
		if b.Acts() {
			return m.Data(b)
		}
	}
	return ""
}
