package daily

import "lolbot/adapters/internal/text"

const (
	aboutPuzzle      text.Phrase = "Try today's puzzles"
	aboutWhichPuzzle text.Phrase = "Which of today's puzzles"

	labelHint          text.Phrase = "Hint"
	labelShare         text.Phrase = "Share"
	labelDailyCode     text.Phrase = "Daily code"
	labelAnswer        text.Phrase = "Give up"
	labelPlayInPrivate text.Phrase = "Play in private"
	labelRules         text.Phrase = "Rules"
	labelPuzzle        text.Phrase = "🧩 Daily puzzle"

	sayPuzzle             text.Phrase = "*Puzzle of {1}*"
	sayPuzzlePrivate      text.Phrase = "Only you see your answers."
	sayPuzzleTries        text.Phrase = "Tries so far: {1}. Try again!"
	sayPuzzleSolved       text.Phrase = "Solved on try {1}. Streak: {2}."
	sayPuzzleSolvedHinted text.Phrase = "Solved on try {1}, with a hint. Streak: {2}."
	sayHintNoted          text.Phrase = "Your result will show that you had a hint."
	sayPuzzleShare        text.Phrase = "{1} solved the puzzle of {2}: {3} · streak {4}"
	sayPuzzleShareHinted  text.Phrase = "{1} solved the puzzle of {2} with a hint: {3} · streak {4}"
	sayGaveUp             text.Phrase = "You gave up, so this puzzle does not count."
	sayNextPuzzles        text.Phrase = "Next puzzles: {1}."
	sayDailyCode          text.Phrase = "*Daily code of {1}*"
	sayDailyCodeTerms     text.Phrase = "One secret code, the same for everyone. You get one attempt, in private."
	sayCodeUnfinished     text.Phrase = "Finish the daily code first. Sharing then shows your clues, but not your guesses."
	sayShareElsewhere     text.Phrase = "To share it in a group, send `/puzzle mastermind` there and press Share."
	saySolvedYesterday    text.Phrase = "Yesterday's {1} puzzle was solved here by: {2}"
	sayListedDaily        text.Phrase = "{1} (daily code)"
	sayPuzzleShared       text.Phrase = "You have shared that here already."
	sayPuzzleUnsolved     text.Phrase = "Solve the puzzle first. Sharing then shows your tries, but not your moves."
	sayVerdictInPrivate   text.Phrase = "I will answer in our private chat, so that the puzzle is not spoilt."
	sayPressInstead       text.Phrase = "Everyone could read my answer. Press your move on the puzzle instead."
	sayPuzzleClosed       text.Phrase = "That puzzle has closed. Send `/puzzle` for today's."
)
