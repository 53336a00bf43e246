package practice

import "lolbot/adapters/internal/text"

const (
	aboutPractice text.Phrase = "Solve LOL puzzles at your level"

	labelAnswer   text.Phrase = "Give up"
	labelPractice text.Phrase = "🎯 Practice"
	labelRules    text.Phrase = "Rules"

	sayPractice        text.Phrase = "*Practice* · {1} · level {2} of {3}"
	sayLesson          text.Phrase = "*Practice* · {1} · lesson {2} of {3}"
	sayNotYourPractice text.Phrase = "That is someone else's puzzle. Send `/practice` for your own."
)
