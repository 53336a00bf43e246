package text

const (
	sayAnd       Phrase = "{1} and {2}"
	sayForgotten Phrase = "A former player"
)
