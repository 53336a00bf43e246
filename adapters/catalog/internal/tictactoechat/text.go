package tictactoechat

import (
	"lolbot/adapters/catalog/internal/adaptive"
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
	"lolbot/ai"
	"lolbot/ai/tictactoeai"
)

const (
	labelTitle  text.Phrase = "Tic-tac-toe"
	aboutMove   text.Phrase = "Mark a square, such as 5"
	aboutSquare text.Phrase = "1 to 9, by rows from the top left"
	labelHolds  text.Phrase = "{1} has {2}"
	labelSquare text.Phrase = "Square {1}"
)

var levels = []command.Choice{
	{Name: string(ai.Easy), Aliases: []string{"e"}, Label: "Easy", About: "Plays at random."},
	{Name: string(ai.Medium), Aliases: []string{"m"}, Label: "Medium", About: "Wins or blocks, but plans nothing."},
	{Name: string(ai.Hard), Aliases: []string{"h"}, Label: "Hard", About: "Never loses, and sets the best traps."},
	{Name: adaptive.Name, Label: "Adaptive", About: "Gets better as you win, and worse as you lose."},
	{Name: string(tictactoeai.Newell), Label: "Newell", About: "Never loses, and says which of its eight rules it used."},
	{Name: string(tictactoeai.Textbook), Label: "Textbook", About: "Follows a script, which has a flaw when it goes second."},
	{Name: string(tictactoeai.Trapper), Label: "Trapper", About: "Never loses. It makes you block, then forks."},
	{Name: string(tictactoeai.Rusher), Label: "Rusher", About: "Attacks, and forgets to block."},
	{Name: string(tictactoeai.Dreamer), Label: "Dreamer", About: "Does not see a fork coming."},
	{Name: string(tictactoeai.Wallflower), Label: "Wallflower", About: "Avoids the centre."},
}

const (
	sayAbout text.Phrase = "Get three in a row, against ten kinds of opponent"
	sayGoal  text.Phrase = "Get three in a row to win."
	sayGist  text.Phrase = "Take turns marking a square. X starts. Three in a row, column or diagonal wins. A full grid is a draw."
	sayRules text.Phrase = "*How to play tic-tac-toe*\n" +
		"Take turns marking a square. X starts. Three in a row, column or diagonal wins. A full grid is a draw.\n\n" +
		"Here X has two threats, on 2 and on 6. O can block only one, so X wins:\n" +
		"`X 2 X`\n" +
		"`4 O 6`\n" +
		"`O 8 X`"

	sayHeading        text.Phrase = "*{1}*"
	sayForecast       text.Phrase = "With perfect play, it is a draw."
	sayMarks          text.Phrase = "{1} is X, and {2} is O."
	sayComputerIsX    text.Phrase = "Computer is X, and {2} is O."
	sayComputerIsO    text.Phrase = "{1} is X, and Computer is O."
	sayComputerMarked text.Phrase = "Computer put {2} on {3}."
	sayLeftLine       text.Phrase = "That let the opponent complete a line."
	sayAllowedFork    text.Phrase = "That allowed a win by a fork: two threats at once."
	sayMarked         text.Phrase = "{1} put {2} on {3}."
	sayLine           text.Phrase = "That makes the line {1}."
	sayMarkOn         text.Phrase = "{1} on {2}"
	sayGrid           text.Phrase = "The grid: {1}."
	sayEmptyGrid      text.Phrase = "The grid is empty. Its squares are 1 to 9, by rows."
	sayReviewImage    text.Phrase = "The grid after each move. A cross marks a mistake, and a tick the better move."

	sayHowToMove text.Phrase = "Pick a square from 1 to 9, or from `a1` (top left) to `c3` (bottom right)."
	sayTaken     text.Phrase = "That square is taken. Pick an empty one."
)

var rules = map[tictactoeai.Rule]text.Phrase{
	tictactoeai.RuleWin:            "Rule 1: complete a line.",
	tictactoeai.RuleBlock:          "Rule 2: block a threat.",
	tictactoeai.RuleFork:           "Rule 3: make a fork.",
	tictactoeai.RuleStopFork:       "Rule 4: prevent a fork.",
	tictactoeai.RuleCentre:         "Rule 5: take the centre.",
	tictactoeai.RuleOppositeCorner: "Rule 6: take the opposite corner.",
	tictactoeai.RuleCorner:         "Rule 7: take a corner.",
	tictactoeai.RuleSide:           "Rule 8: take a side.",
}

var reasons = map[tictactoeai.Reason]text.Phrase{
	tictactoeai.CompletesLine: "Square {1} completes your line.",
	tictactoeai.Blocks:        "Square {1} blocks your opponent's line.",
	tictactoeai.Forks:         "Square {1} makes a fork: two threats at once.",
	tictactoeai.ForcesWin:     "Square {1} leads to a fork, whatever the reply.",
	tictactoeai.StopsFork:     "Square {1} stops your opponent's fork.",
	tictactoeai.SetsTrap:      "Square {1} is safe, and some replies to it lose.",
	tictactoeai.HoldsDraw:     "Square {1} is safe.",
	tictactoeai.Delays:        "Square {1} delays the loss the longest.",
}

var outlooks = map[ai.Value]text.Phrase{
	ai.Win:  "With best play, you win.",
	ai.Draw: "With best play, this game is a draw.",
	ai.Loss: "Against perfect play, this game is lost.",
}
