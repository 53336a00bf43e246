package text

const (
	sayAnd       Phrase = "{1} and {2}"
	sayForgotten Phrase = "A former player"

	sayDays    Phrase = "{1} days"
	sayHours   Phrase = "{1} hours"
	sayMinutes Phrase = "{1} minutes"
	saySeconds Phrase = "{1} seconds"
)
