package lolchat

import (
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/ai/lolai"
)

const (
	aboutSize   = "How many squares"
	aboutMove   = "Write a letter, such as 3 L"
	aboutSquare = "The square's number, from 1"
	aboutLetter = "The letter to write"

	labelSize  text.Phrase = "Size {1}"
	labelWrite text.Phrase = "Write {1} in square…"
)

var levels = []chat.Choice{
	{Name: string(ai.Easy), Aliases: []string{"e"}, Label: "Easy", About: "plays at random."},
	{Name: string(ai.Medium), Aliases: []string{"m"}, Label: "Medium", About: "takes a win and avoids giving one."},
	{Name: string(ai.Hard), Aliases: []string{"h"}, Label: "Hard", About: "plays perfectly."},
}

const (
	sayAbout text.Phrase = "Write L or O in a row of squares. Complete LOL to win"
	sayGoal  text.Phrase = "Write L or O in an empty square (x). Complete LOL to win."
	sayRules text.Phrase = "*How to play LOL*\n" +
		"Take turns writing L or O, whichever you like, in an empty square (x) of one row.\n" +
		"Whoever completes LOL in three squares side by side wins, no matter who wrote the other two. A full row without it is a draw.\n" +
		"So on `xLOxx`, L on 4 wins. Never leave `LOx`, `xOL` or `LxL` for your opponent!\n" +
		"To skip the set-up, send `/lol 9 hard second`."
	sayLesson text.Phrase = "*How to win at LOL*\n\n" +
		"*1. Stay safe.* A move is safe if it leaves no `LOx`, `xOL` or `LxL`.\n\n" +
		"*2. Set a trap.* In `LxxL`, either letter in either gap lets the other player complete LOL. Nobody can play there safely.\n\n" +
		"*3. Count the empty squares.* If the number is odd on your turn, you always have a safe move. " +
		"So with a trap on the board, your opponent runs out of safe moves first and must step into it. " +
		"If it is even, a trap beats you: spoil every `Lxxx`, and hold the draw.\n\n" +
		"*4. Threaten two traps.* L in the middle of seven empty squares makes `xxxLxxx`. Your opponent can spoil only one side."

	sayHeading text.Phrase = "*LOL* · {1} squares"
	sayWrote   text.Phrase = "{1} wrote {2} on {3}."
	sayLine    text.Phrase = "That makes LOL on squares {1}–{2}."

	sayHowToMove text.Phrase = "A move is a square's number and L or O, such as `3 L`."
	sayOnlyLOrO  text.Phrase = "The letter must be L or O, as in `3 L`. Try again."
	sayTaken     text.Phrase = "That square is taken. Pick an empty one (x)."
	sayOffBoard  text.Phrase = "That square is off the board. Pick one from 1 to {1}."

	sayPuzzle    text.Phrase = "It is your turn at LOL. Exactly one move wins, however your opponent replies. Find it."
	sayRight     text.Phrase = "✅ Right!"
	sayGivesAway text.Phrase = "❌ {1} on {2} loses: your opponent completes LOL at once."
	sayOnlyDraws text.Phrase = "❌ {1} on {2} is safe, but your opponent can then hold a draw."
)

var forecasts = map[ai.Value]text.Phrase{
	ai.Win:  "With perfect play, the first player wins this size.",
	ai.Draw: "With perfect play, this size is a draw.",
	ai.Loss: "With perfect play, the second player wins this size.",
}

// Each takes the letter and the square.
var reasons = map[lolai.Reason]text.Phrase{
	lolai.CompletesLOL:      "{1} on {2} completes LOL and wins.",
	lolai.SetsTrap:          "{1} on {2} wins: it sets the trap `LxxL`, and your opponent will run out of safe moves first.",
	lolai.ThreatensTwoTraps: "{1} on {2} wins: it threatens a trap on both sides, and your opponent can stop only one.",
	lolai.ClimbsLadder:      "{1} on {2} wins: it threatens a trap, and after each forced answer you threaten again, until two threats come at once.",
	lolai.WaitsOnTrap:       "{1} on {2} keeps your win: stay out of the trap `LxxL`, and your opponent will run out of safe moves first.",
	lolai.SpoilsTrap:        "{1} on {2} spoils the trap that your opponent could build. With best play, this game is a draw.",
	lolai.StaysSafe:         "{1} on {2} is safe. With best play, this game is a draw.",
	lolai.Delays:            "Against perfect play, this game is lost. {1} on {2} is safe for now, and leaves room for a mistake.",
	lolai.NoSafeMove:        "This game is lost: every move lets your opponent complete LOL. Try {1} on {2}, and hope that they miss it.",
}
