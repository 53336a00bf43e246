package command

import "lolbot/adapters/internal/text"

const (
	sayOutOfRange    text.Phrase = "For {1}, pick a whole number from {2} to {3}."
	sayNoSuchChoice  text.Phrase = "For {1}, pick one of: {2}."
	sayUnknownWord   text.Phrase = "I did not understand {1}. See `/{2} help`."
	sayUnknownChoice text.Phrase = "I did not understand {1}. Use one of: {2}."
)
