package tournaments

import "lolbot/adapters/internal/text"

const (
	aboutTournament text.Phrase = "Hold a tournament in this chat"

	labelTournament       text.Phrase = "👑 Tournament"
	labelJoin             text.Phrase = "Join"
	labelRules            text.Phrase = "Rules"
	labelStart            text.Phrase = "Start"
	labelLeave            text.Phrase = "Leave"
	labelCancel           text.Phrase = "Cancel"
	labelCancelTournament text.Phrase = "End the tournament"
	labelOwnPlace         text.Phrase = "My place"
	labelPlayAgain        text.Phrase = "Play again"

	sayBoardsComeHere       text.Phrase = "When it starts, your boards come here."
	sayLeaveTournament      text.Phrase = "{1}, leave the tournament? You cannot come back, and you lose a duel that is running."
	sayCancelTournament     text.Phrase = "{1}, end the tournament for everyone, with no champion?"
	sayDuelCancelled        text.Phrase = "The duel was cancelled, so it does not count."
	sayTournamentNeedsGroup text.Phrase = "A tournament needs a group or channel in which I may post. Add me to one, and try there."
	sayTournamentIsOpen     text.Phrase = "There is a tournament here already. Send `/tournament` to see it."
	sayNotHost              text.Phrase = "Only the host or an administrator can do that."
	sayYouAreIn             text.Phrase = "You are in the tournament."
	sayDuelOfRound          text.Phrase = "🏆 Tournament, round {1}"

	sayTitle      text.Phrase = "🏆 *Tournament* · {1}"
	sayRound      text.Phrase = "Round {1} of {2}"
	sayInvitation text.Phrase = "Press Join to play. {1} or an administrator starts it."
	sayEntered    text.Phrase = "*Players ({1}):* {2}"
	sayNobodyYet  text.Phrase = "Nobody has joined yet."
	sayLine       text.Phrase = "{1}) {2} · *{3}*"
	sayMore       text.Phrase = "More players, not listed: {1}."
	sayKey        text.Phrase = "A win gives 2 points and a draw 1. ⏳ means still playing."
	sayOutKey     text.Phrase = "🚪 means out of the tournament."
	sayInPrivate  text.Phrase = "I send your boards to you in a private chat."
	sayChampion   text.Phrase = "👑 {1} *wins the tournament!*"
	sayChampions  text.Phrase = "👑 *The title is shared:* {1}"
	sayNoChampion text.Phrase = "Everyone has left, so there is no champion."
	sayTieBroken  text.Phrase = "First place was decided by a tie-break."
	sayCancelled  text.Phrase = "The tournament was cancelled."
	sayPicture    text.Phrase = "Each player's points, round by round."

	sayOwnPlace     text.Phrase = "Your place: {1} of {2}. Points: {3}."
	sayOwnDuel      text.Phrase = "You are playing {1}."
	sayOwnWait      text.Phrase = "The next round opens when the last duel ends."
	sayOwnWithdrawn text.Phrase = "You are out of the tournament."

	sayOver    text.Phrase = "That tournament is over. Send `/tournament` for a new one."
	sayStarted text.Phrase = "The tournament has started. You can join the next one."
	sayFull    text.Phrase = "The tournament is full. You can join the next one."
	sayTooFew  text.Phrase = "More players have to join first. The minimum is {1}."
	sayNotIn   text.Phrase = "You are not in this tournament."

	// sayRules fits a toast.
	sayRules text.Phrase = "Win or free round: 2 points. Draw: 1. Two timeouts: you are out. Ties go by the points of all your opponents, then of those you beat, then by your duel."
)

var errNotEntered = sayNotIn.Refuse()
