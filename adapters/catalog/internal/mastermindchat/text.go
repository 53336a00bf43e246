package mastermindchat

import (
	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/text"
	"lolbot/ai/mastermindai"
)

const (
	aboutColors  text.Phrase = "How many colours"
	aboutPegs    text.Phrase = "How many pegs in the code"
	aboutGuesses text.Phrase = "How many guesses"
	aboutRole    text.Phrase = "Whether you break the code or make it"
	aboutWatch   text.Phrase = "The computer breaks a code for you."
	aboutGuess   text.Phrase = "Guess the code, such as 0012"
	aboutSecret  text.Phrase = "Set the code, when you are the maker"
	aboutCode    text.Phrase = "Colours by name, initial or digit, such as red red orange yellow, RROY or 0012"

	labelTitle     text.Phrase = "Mastermind"
	labelComputer  text.Phrase = "Computer"
	labelBreaker   text.Phrase = "Break a code"
	labelMaker     text.Phrase = "Make a code"
	labelWatch     text.Phrase = "Computer plays for me"
	labelUndo      text.Phrase = "⌫ Undo"
	labelFill      text.Phrase = "Type"
	labelGuess     text.Phrase = "✓ Guess"
	labelSetSecret text.Phrase = "✓ Set secret"

	labelColors  text.Phrase = "{1} colours"
	labelPegs    text.Phrase = "{1} pegs"
	labelGuesses text.Phrase = "{1} guesses"
)

// The colours, as they are read out and typed.
const (
	sayRed    text.Phrase = "red"
	sayOrange text.Phrase = "orange"
	sayYellow text.Phrase = "yellow"
	sayGreen  text.Phrase = "green"
	sayBlue   text.Phrase = "blue"
	sayPurple text.Phrase = "purple"
	sayBrown  text.Phrase = "brown"
	saySilver text.Phrase = "silver"
)

var strategies = []command.Choice{
	{Name: string(mastermindai.Knuth), Label: "Safest", About: "Follows Knuth's rule: it plans for the worst clue."},
	{Name: string(mastermindai.Best), Label: "Fastest", About: "Needs the fewest guesses on average."},
}

const (
	sayAbout    text.Phrase = "Break a secret code of colours from clues"
	sayCardGoal text.Phrase = "Find a secret row of colours from clues."
	sayGist     text.Phrase = "Find the secret row of colours. After each guess, ⚫ counts the pegs of the right colour in the right place, and ⚪ those of a right colour in the wrong place."
	sayRules    text.Phrase = "*How to play Mastermind*\n" +
		"Find the secret row of colours. Colours may repeat. Each guess gets a clue:\n" +
		"⚫ right colour, right place\n" +
		"⚪ right colour, wrong place\n\n" +
		"If the secret is 🔴🔵🟢🟢\n" +
		"and you guess 🔴🟢🟡🟡\n" +
		"you get one ⚫ for red, and one ⚪ for green.\n\n" +
		"Pick colours and then Guess. Or type digits from 0, names or initials, such as `0012` or `RROY`."

	sayHeading      text.Phrase = "*{1}* · {2}"
	sayForecast     text.Phrase = "Possible codes: {1}. Find one, or make one for your opponent to find."
	sayIsBreaker    text.Phrase = "{1} will break the code."
	sayIsMaker      text.Phrase = "{1} will make the code."
	sayChooseSecret text.Phrase = "{1}, pick a secret code of {2} colours. They may repeat. Only you see them."
	sayGoal         text.Phrase = "Find the secret code: pick {1} colours, then Guess. Colours may repeat."
	sayLegend       text.Phrase = "⚫ right colour, right place\n⚪ right colour, wrong place"
	sayRow          text.Phrase = "{1}) {2} ⚫{3} ⚪{4}"
	sayRowInWords   text.Phrase = "Guess {1}: {2}. In the right place: {3}. In the wrong place: {4}."
	sayColors       text.Phrase = "The colours are {1}."
	sayReviewImage  text.Phrase = "Each guess with its clue, and a bar for the codes that it left."
	sayBoardImage   text.Phrase = "Each guess with its clue."
	sayNewSecret    text.Phrase = "The secret is drawn anew, from the codes that fit the clues."
	sayLastRow      text.Phrase = "Guess {1}."
	sayGuessesLeft  text.Phrase = "Guesses left: {1}"
	sayCodesLeft    text.Phrase = "Codes left: {1}"
	saySecretWas    text.Phrase = "The secret was {1}"

	sayKnuthTakesOver   text.Phrase = "The computer took over, with Knuth's rule:"
	sayOptimalTakesOver text.Phrase = "The computer took over, with the best strategy there is:"
	sayOneStepTakesOver text.Phrase = "The computer took over. No proven best strategy covers this position, so it looks one step ahead:"

	sayDraft       text.Phrase = "Picked: {1}"
	sayDraftFull   text.Phrase = "Picked: {1}. Press ✓ to send it."
	sayTooManyPegs text.Phrase = "Your code is full: {1}. Press ✓ to send it, or Undo."
	sayWrongLength text.Phrase = "A code needs exactly {1} colours. Nothing was lost, so try again."
	sayWrongColor  text.Phrase = "That code did not count. Use only these colours: {1}"

	sayHintMaker text.Phrase = "Any code is as good as another: the computer never sees it, and works from the clues alone."
	sayHint      text.Phrase = "Try {1}. It leaves at most {2}."
	sayHintProbe text.Phrase = "Try {1}. It cannot be the secret, but it leaves at most {2}."
	sayHintOnly  text.Phrase = "Only one code fits the clues: {1}"
	sayHintLast  text.Phrase = "This is your last guess, so you need luck. Try {1}."
	sayCodesFit  text.Phrase = "{1} codes fit the clues."

	sayReview          text.Phrase = "Possible codes at the start: {1}. Suggestions follow Knuth's rule."
	sayPar             text.Phrase = "Your guesses: {1}. The computer's guesses, by Knuth's rule: {2}."
	sayByComputer      text.Phrase = "The computer guessed it."
	sayBroke           text.Phrase = "{1} broke the code with guess {2}."
	sayUnbroken        text.Phrase = "{1} did not break the code."
	sayDuel            text.Phrase = "*A duel:* each sets a code, and fewer guesses win."
	sayResignedEarly   text.Phrase = "✗ {1} resigned a game that could still be won."
	sayLeft            text.Phrase = "{1}) {2} Codes left: {3}."
	sayFound           text.Phrase = "{1}) {2} was right."
	sayCostMost        text.Phrase = "*Guess {1} cost the most.*"
	sayNoWaste         text.Phrase = "No guess was wasted."
	sayRuledNothingOut text.Phrase = "✗ It ruled nothing out."
	sayLeftTooMany     text.Phrase = "✗ It ruled out too little."
	sayContradicts     text.Phrase = "✗ It contradicts clue {1}."
	sayKnuthAgrees     text.Phrase = "Good guess."
	sayKnuthDiffers    text.Phrase = "Suggested: {1}."
)
