package history

import "lolbot/adapters/internal/text"

const (
	aboutHistory text.Phrase = "Replay your finished games"

	labelHistory  text.Phrase = "📜 History"
	labelReplay   text.Phrase = "Replay {1}"
	labelReviewOf text.Phrase = "Review {1}"
	labelReview   text.Phrase = "Review"
	labelOlder    text.Phrase = "Older"
	labelNewest   text.Phrase = "Newest"
	labelPrevious text.Phrase = "Previous"
	labelNext     text.Phrase = "Next"
	labelTryAgain text.Phrase = "Try it again"

	sayNoStats         text.Phrase = "You have no finished games yet."
	sayHistory         text.Phrase = "*Your finished games*"
	sayListedWin       text.Phrase = "{1}) {2} vs {3}: *you won*"
	sayListedLoss      text.Phrase = "{1}) {2} vs {3}: *you lost*"
	sayListedDraw      text.Phrase = "{1}) {2} vs {3}: *a draw*"
	sayListedProxy     text.Phrase = "{1}) {2}: the computer played for you"
	sayListedSecondTry text.Phrase = "{1} (second try)"
	sayReplayOf        text.Phrase = "*{1} replay* · {2} vs {3} · move {4} of {5}"
	saySecondTry       text.Phrase = "*{1}* · a second try by {2}"
)
