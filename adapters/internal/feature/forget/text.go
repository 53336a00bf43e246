package forget

import "lolbot/adapters/internal/text"

const (
	aboutForget text.Phrase = "Erase your name and results"

	labelForget   text.Phrase = "Erase my data"
	labelKeepData text.Phrase = "Keep my data"
	labelErase    text.Phrase = "Erase it"

	sayForget          text.Phrase = "{1}, erase your name, results, ratings, preferences and streaks everywhere? This also resigns your running games, and cannot be undone."
	sayForgotten       text.Phrase = "Done. Your name and results are erased."
	sayOnlyOwn         text.Phrase = "You can erase only your own data. To do that, send `/forget` alone."
	sayKept            text.Phrase = "Nothing was erased."
	sayNotYourQuestion text.Phrase = "That question is for someone else. To erase your own data, send `/forget`."
)
