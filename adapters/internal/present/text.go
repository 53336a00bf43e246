package present

import "lolbot/adapters/internal/text"

const (
	aboutMode      text.Phrase = "How the computer plays"
	aboutTurn      text.Phrase = "When you move"
	aboutWhichGame text.Phrase = "Which game"
)

// Buttons.
const (
	labelFirst        text.Phrase = "You start"
	labelSecond       text.Phrase = "They start"
	labelRandom       text.Phrase = "Random"
	labelJoin         text.Phrase = "Join"
	labelAccept       text.Phrase = "Accept"
	labelDecline      text.Phrase = "Decline"
	labelWithdraw     text.Phrase = "Withdraw"
	labelHint         text.Phrase = "Hint"
	labelResign       text.Phrase = "Resign"
	labelRematch      text.Phrase = "Rematch"
	labelReview       text.Phrase = "Review"
	labelBoard        text.Phrase = "Back to the board"
	labelRules        text.Phrase = "Rules"
	labelPrivate      text.Phrase = "Private"
	labelGamesShort   text.Phrase = "My games"
	labelMakeDuel     text.Phrase = "Make it a duel"
	labelSendToFriend text.Phrase = "Send to a friend"
	labelSolve        text.Phrase = "Solve it for me"
	labelPeek         text.Phrase = "My pegs"
)

// Boards and invitations.
const (
	sayChoice             text.Phrase = "*{1}:* {2}"
	sayChallenge          text.Phrase = "{1} challenges {2}."
	sayOpenChallenge      text.Phrase = "{1} wants to play. Anyone here may join."
	sayInvites            text.Phrase = "{1} invites a friend."
	saySingle             text.Phrase = "One game."
	sayDuel               text.Phrase = "*A duel:* two games, and each player starts one."
	sayFriendly           text.Phrase = "*A friendly:* one seat has the advantage, so it moves no rating. A duel is fair."
	sayClock              text.Phrase = "⏱ Time for each move: {1}"
	sayRating             text.Phrase = "Rating of {1}: {2}"
	sayJoinByLink         text.Phrase = "Send your friend this link: {1}"
	sayJoinByCode         text.Phrase = "To join from any chat, send me `/join {1}`"
	sayCodeTerms          text.Phrase = "The code seats one guest. It expires: {1}"
	sayCodeUnrated        text.Phrase = "Used in another chat, it moves no rating."
	sayGoesFirst          text.Phrase = "{1} goes first."
	sayGoesSecond         text.Phrase = "{1} goes second."
	sayDeclined           text.Phrase = "{2} declined the challenge from {1}."
	sayWithdrawn          text.Phrase = "{1} withdrew the challenge."
	sayUnanswered         text.Phrase = "The challenge from {1} expired."
	sayVersus             text.Phrase = "*{1}* · {2} vs {3}"
	sayVersusScore        text.Phrase = "*{1}* · {2} vs {3} · {4}"
	sayVersusInDuel       text.Phrase = "*{1}* · {2} vs {3} · game {4} of 2"
	sayTurnEnds           text.Phrase = "⏱ This turn ends: {1}"
	sayFirstGame          text.Phrase = "*Game 1:* {1}"
	saySecondGame         text.Phrase = "*Game 2:* {1}"
	sayWon                text.Phrase = "{1} won."
	sayDrawn              text.Phrase = "It was a draw."
	sayWinsDuel           text.Phrase = "🏆 {1} *wins the duel!*"
	sayDuelDrawn          text.Phrase = "🤝 *The duel is a draw.*"
	sayWasFriendly        text.Phrase = "This friendly moves no rating."
	sayVersusComputer     text.Phrase = "*{1}* · {2} vs Computer ({3})"
	sayVersusOnlyComputer text.Phrase = "*{1}* · {2} vs Computer"
	sayToMove             text.Phrase = "👉 *Your move*, {1}."
	sayWaitingFor         text.Phrase = "⏳ Waiting for {1}."
	sayWins               text.Phrase = "🏆 {1} *wins!*"
	sayWinsByProxy        text.Phrase = "The computer won it for {1}."
	sayDraw               text.Phrase = "🤝 *It is a draw.*"
	sayResigned           text.Phrase = "{1} resigned."
	sayTimedOut           text.Phrase = "⌛ Time expired for {1}."
	sayLapsed             text.Phrase = "⌛ The game expired before both had moved, so it does not count."
	sayCalledOff          text.Phrase = "The game was given up before both had moved, so it does not count."
	sayWantsRematch       text.Phrase = "{1} wants a rematch. {2}, choose Rematch to begin."
	sayWhichWay           text.Phrase = "Which way should the computer solve it?"
	sayLevelAt            text.Phrase = "{1}, level {2}"
	sayNextLevel          text.Phrase = "Next game: {1}."
	sayOldButton          text.Phrase = "That button no longer works. Start again with `/help`."
	sayDamagedOver        text.Phrase = "That game's record was damaged, so it is closed and does not count."
)

// The phrases that other packages say too.
const (
	Computer text.Phrase = "Computer"
	Damaged  text.Phrase = "That game's record is damaged, so it cannot continue. Resign it by command, or start a new one."
)
