package lolchat

import (
	"lolbot/adapters/catalog/internal/adaptive"
	"lolbot/adapters/catalog/internal/practice"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/ai/lolai"
)

const (
	aboutSize   text.Phrase = "How many squares"
	aboutMove   text.Phrase = "Write a letter, such as 3 L"
	aboutSquare text.Phrase = "The square's number, from 1"
	aboutLetter text.Phrase = "The letter to write"

	labelSize        text.Phrase = "{1} squares"
	labelWrite       text.Phrase = "Write {1} on…"
	labelWriteLetter text.Phrase = "Write {1}"
	labelPickSquare  text.Phrase = "Pick a square…"
	labelSquare      text.Phrase = "Square {1}"
	labelHolds       text.Phrase = "{1} has {2}"
)

var levels = []command.Choice{
	{Name: string(ai.Easy), Aliases: []string{"e"}, Label: "Easy", About: "Plays at random."},
	{Name: string(ai.Medium), Aliases: []string{"m"}, Label: "Medium", About: "Takes a win and avoids giving one."},
	{Name: string(ai.Hard), Aliases: []string{"h"}, Label: "Hard", About: "Plays perfectly."},
	{Name: adaptive.Name, Label: "Adaptive", About: "Gets better as you win, and worse as you lose."},
}

const (
	sayAbout       text.Phrase = "Write L or O in a row of squares. Complete LOL to win"
	sayGoal        text.Phrase = "Write L or O in an empty square. Whoever completes LOL wins."
	sayFirstSteps  text.Phrase = "One row of {1} squares; x is empty."
	sayHowToWrite  text.Phrase = "Write either letter: {1} puts L in square 3. Whoever completes LOL wins."
	sayHowToPick   text.Phrase = "Pick a square, then a letter. Whoever completes LOL wins."
	sayPickSquare  text.Phrase = "Pick a square, then a letter."
	sayWhichLetter text.Phrase = "Square {1}: L or O?"
	sayGiven       text.Phrase = "Both games start with the letters on {1}."
	sayGist        text.Phrase = "Take turns writing L or O, either one, in an empty square of one row. Whoever completes LOL in three squares side by side wins. A full row with no LOL is a draw."
	sayRules       text.Phrase = "*How to play LOL*\n" +
		"Take turns. Write L or O, either one, in any empty square (x). Whoever completes LOL wins.\n\n" +
		"Ann writes L on 2:\n" +
		"`xLxxx`\n" +
		"Bob writes O on 3, a mistake:\n" +
		"`xLOxx`\n" +
		"Ann writes L on 4 and wins:\n" +
		"`xLOLx`\n\n" +
		"It does not matter who wrote the first two letters. A full row with no LOL is a draw."
	sayLesson text.Phrase = "*How to win at LOL*\n\n" +
		"*1. Stay safe.* Never leave `LOx`, `xOL` or `LxL`: your opponent completes it.\n\n" +
		"*2. Set a trap.* Whoever writes anything in `LxxL` loses. In `LxxLx`, you fill the last square, and your opponent must write in the trap. A trap wins for whoever has an odd number of empty squares on their turn.\n\n" +
		"*3. Threaten two traps.* Write L in the middle of seven empty squares. Your opponent can stop only one side."

	sayHeading       text.Phrase = "*LOL* · {1}"
	sayWrote         text.Phrase = "{1} wrote {2} on {3}."
	sayComputerWrote text.Phrase = "Computer wrote {2} on {3}."
	sayHandedOver    text.Phrase = "That handed over LOL."
	sayAllowedTrap   text.Phrase = "That allowed a win by the trap `LxxL`."
	sayLine          text.Phrase = "That makes LOL on squares {1}."
	sayLetterOn      text.Phrase = "{1} on {2}"
	sayBoard         text.Phrase = "{1}: {2}."
	sayEmptyBoard    text.Phrase = "{1} squares, all empty."
	sayReviewImage   text.Phrase = "The game, with a row for each move. A cross marks a mistake, and a tick the better move."
	sayLessonImage   text.Phrase = "The dangers LOx and LxL, the trap LxxL, and L in the middle of seven empty squares."

	sayHowToMove text.Phrase = "A move is a square's number and L or O, such as `3 L`."
	sayOnlyLOrO  text.Phrase = "The letter must be L or O, as in `3 L`. Try again."
	sayTaken     text.Phrase = "That square is taken. Pick an empty one."
	sayOffBoard  text.Phrase = "That square is off the board. Pick one from 1 to {1}."

	sayPuzzle     text.Phrase = "Write L or O. Whoever completes LOL wins. Find the one move that forces a win."
	sayRight      text.Phrase = "✅ Right!"
	sayNoLOL      text.Phrase = "❌ {1} on {2} does not complete LOL."
	sayAllowsTrap text.Phrase = "❌ {1} on {2} is safe for now, but your opponent then wins with a trap."
	sayAnswerWas  text.Phrase = "The last puzzle was {1}."
	sayGivesAway  text.Phrase = "❌ {1} on {2} loses: your opponent completes LOL at once."
	sayOnlyDraws  text.Phrase = "❌ {1} on {2} is safe, but your opponent can then get a draw."
)

var forecasts = map[ai.Value]text.Phrase{
	ai.Win:  "With perfect play, the first player wins this size.",
	ai.Draw: "With perfect play, this size is a draw.",
	ai.Loss: "With perfect play, the second player wins this size.",
}

// Each takes the letter and the square.
var reasons = map[lolai.Reason]text.Phrase{
	lolai.CompletesLOL:      "{1} on {2} completes LOL and wins.",
	lolai.SetsTrap:          "{1} on {2} forces a win: it sets the trap `LxxL`, and your opponent will run out of safe moves first.",
	lolai.ThreatensTwoTraps: "{1} on {2} forces a win: it threatens a trap on both sides, and your opponent can stop only one.",
	lolai.ClimbsLadder:      "{1} on {2} forces a win: it threatens a trap, and after each forced answer you threaten again, until two threats come at once.",
	lolai.WaitsOnTrap:       "{1} on {2} keeps your win: stay out of the trap `LxxL`, and your opponent will run out of safe moves first.",
	lolai.SpoilsTrap:        "{1} on {2} spoils the trap that your opponent could build. With best play, this game is a draw.",
	lolai.StaysSafe:         "{1} on {2} is safe. With best play, this game is a draw.",
	lolai.Delays:            "Against perfect play, this game is lost. {1} on {2} is safe for now, and your opponent may still make a mistake.",
	lolai.NoSafeMove:        "This game is lost: every move lets your opponent complete LOL. Try {1} on {2}, and hope that they miss it.",
}

var clues = map[lolai.Reason]text.Phrase{
	lolai.SetsTrap:          "Make the trap `LxxL`, but do not let your opponent complete LOL.",
	lolai.ThreatensTwoTraps: "Find seven empty squares, and threaten two traps.",
	lolai.ClimbsLadder:      "Find `OxO`. Filling it makes two threats, or starts a series of threats.",
}

var tasks = [practice.Themes]text.Phrase{
	practice.Complete:  "Write L or O in an empty square (x). Whoever completes LOL wins, so complete it now.",
	practice.StaySafe:  "Find a safe move. Leave no `LOx`, `xOL` or `LxL`, or your opponent completes LOL.",
	practice.SetTrap:   "Force a win: make the trap `LxxL`. Whoever writes in it loses.",
	practice.SpoilTrap: "Your opponent can win with the trap `LxxL`. Prevent that.",
	practice.Seven:     "Force a win: threaten the trap `LxxL` on two sides at once.",
	practice.Ladder:    "Force a win with a series of threats. Look for `OxO`.",
}
