package top

import "lolbot/adapters/internal/text"

const (
	aboutTop    text.Phrase = "See the leaderboard"
	aboutPeriod text.Phrase = "The whole season, or this month"

	labelBack        text.Phrase = "Back"
	labelTop         text.Phrase = "🏆 Leaderboard"
	labelWholeSeason text.Phrase = "The whole season"
	labelNewSeason   text.Phrase = "New season"
	labelMonth       text.Phrase = "This month"
	labelPuzzles     text.Phrase = "🧩 Puzzles"
	labelSeason      text.Phrase = "Season {1}"

	sayLeaderboard    text.Phrase = "*Leaderboard*"
	sayStanding       text.Phrase = "{1}) {2} · *{3}* · {4}"
	sayLeaderboardKey text.Phrase = "Rating, then won–drawn–lost. Only fair games between people count."
	saySolver         text.Phrase = "{1}) {2} · *{3}*"
	sayPuzzlesKey     text.Phrase = "Each daily puzzle or code that is solved or shared here counts once."
	sayNoLeaders      text.Phrase = "Nobody is ranked here yet. Only fair games between people count."
	sayNotInPrivate   text.Phrase = "Each server or group has its own leaderboard. Send `/top` there."
	sayNobodyRanked   text.Phrase = "Nobody is ranked yet."
	sayEndSeason      text.Phrase = "End season {1}? Every rating here starts again, and `/top` keeps the old table."
	saySeasonEnded    text.Phrase = "Season {1} has ended. `/top` keeps its table."
)
