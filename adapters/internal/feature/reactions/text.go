package reactions

import "lolbot/adapters/internal/text"

const (
	labelGoodLuck text.Phrase = "Good luck"
	labelNiceMove text.Phrase = "Nice move"
	labelOops     text.Phrase = "Oops"
	labelGoodGame text.Phrase = "Good game"
	labelThanks   text.Phrase = "Thank you"

	sayReaction text.Phrase = "💬 {1} to {2}: {3}"
	sayNoMore   text.Phrase = "This game takes no more reactions from you."
)
