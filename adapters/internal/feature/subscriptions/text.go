package subscriptions

import "lolbot/adapters/internal/text"

const (
	labelDailyHere   text.Phrase = "Post the daily puzzles here"
	labelDailyChange text.Phrase = "Move the puzzles here"
	labelDailyHour   text.Phrase = "Change the hour"
	labelDailyOff    text.Phrase = "Stop the puzzles"
	labelReminderOn  text.Phrase = "Turn on the daily reminder"
	labelReminderOff text.Phrase = "Turn off the daily reminder"

	sayHowToStop     text.Phrase = "To move or stop this reminder, see `/preferences`."
	sayReminderOn    text.Phrase = "The daily reminder comes at {1} UTC."
	sayReminderOff   text.Phrase = "The daily reminder is off."
	sayDailyPostOn   text.Phrase = "The daily puzzles are posted in {1} at {2} UTC."
	sayDailyPostOff  text.Phrase = "The daily puzzles are not posted."
	sayReminderEnded text.Phrase = "{1}, I could not send your daily reminder, so it is off. Turn it on again in `/preferences`."
	sayPostEnded     text.Phrase = "{1}, I could not post the daily puzzles, so they are off. Let me post in their chat, and turn them on again in `/settings`."
	sayWhichOwnHour  text.Phrase = "At which hour, in UTC, should I remind you? It is now {1} UTC."
	sayWhichHour     text.Phrase = "At which hour, in UTC, should the puzzles be posted here? It is now {1} UTC."
)
