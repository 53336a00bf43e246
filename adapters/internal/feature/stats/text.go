package stats

import "lolbot/adapters/internal/text"

const (
	aboutStats text.Phrase = "See your results"
	aboutRival text.Phrase = "See only your games against this person"

	labelPeople    text.Phrase = "Against people"
	labelShareHere text.Phrase = "Share here"
	labelStats     text.Phrase = "📈 My results"

	sayBold          text.Phrase = "*{1}*"
	sayStats         text.Phrase = "*Results* · {1}"
	sayHeadToHead    text.Phrase = "*Results* · {1} against {2}"
	sayResults       text.Phrase = "{1}: {2} won, {3} drawn, {4} lost"
	sayResultsHelped text.Phrase = "{1}: {2} won ({5} with help), {3} drawn, {4} lost"
	sayNoStats       text.Phrase = "You have no finished games yet."
	sayNeverMet      text.Phrase = "You two have not finished a game together yet."
	sayWhichRival    text.Phrase = "Send `/stats` alone, or mention one person to see your games against them."
	sayRatingHistory text.Phrase = "Rating: {1}. It was {2} on {3}. Highest: {4}."
	sayTitles        text.Phrase = "👑 Tournaments won: {1}"

	sayPuzzleHeading  text.Phrase = "*Daily puzzle*"
	sayCodeHeading    text.Phrase = "*Daily code*"
	sayStreak         text.Phrase = "Streak: {1}. Best streak: {2}."
	saySolvedFirstTry text.Phrase = "Solved: {1}. At the first try: {2}."
	sayBroken         text.Phrase = "Solved: {1} of {2}."
	sayGuesses        text.Phrase = "{1} guesses"
	sayTook           text.Phrase = "{1}: {2}×"
	sayWeeks          text.Phrase = "*The last four weeks*"
	sayDaysSolved     text.Phrase = "Days with a solve: {1}."
	sayCalendarKey    text.Phrase = "🟩 both solved, 🟨 one. The last square is today."
)
