package chat

import (
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// Everything that this package says to a player is in this file.

// Commands and options, in at most 100 characters each.
const (
	aboutNew         = "Start a game against the computer or a friend"
	aboutChallenge   = "Let anyone here take the other seat"
	aboutAuto        = "Let the computer finish your game"
	aboutBoard       = "Show your game again"
	aboutHint        = "Get the best move, and why"
	aboutReview      = "Go over your last game"
	aboutResign      = "Give up your game"
	aboutGameHelp    = "Learn the rules"
	aboutPuzzle      = "Try today's puzzle"
	aboutStats       = "See your results"
	aboutTop         = "See the leaderboard"
	aboutSettings    = "Choose where games start (administrators)"
	aboutForget      = "Erase your name and results"
	aboutHelp        = "See the menu"
	aboutMode        = "How the computer plays"
	aboutTurn        = "When you move"
	aboutOpponent    = "A friend to play instead of the computer"
	aboutRival       = "See only your games against this person"
	aboutStrategy    = "How the computer guesses"
	aboutPreferences = "Choose how the bot shows things to you"
	aboutBot         = "Play LOL, tic-tac-toe and Mastermind against a friend or the computer."
	aboutBotInFull   = "Play LOL, tic-tac-toe and Mastermind against a friend or the computer.\n\nLOL takes a minute to learn: take turns writing L or O in a row of squares. Whoever completes LOL wins.\n\nThere are hints, reviews of your games, and a new puzzle every day."
)

// Buttons.
const (
	labelFirst       = "You start"
	labelSecond      = "They start"
	labelRandom      = "Random"
	labelPlay        = "▶ Play"
	labelFriend      = "Play a friend"
	labelKeep        = "Keep playing"
	labelReplace     = "Resign it"
	labelJoin        = "Join"
	labelAccept      = "Accept"
	labelDecline     = "Decline"
	labelWithdraw    = "Withdraw"
	labelHint        = "💡 Hint"
	labelResign      = "Resign"
	labelRematch     = "Rematch"
	labelReview      = "Review"
	labelBoard       = "Back to the board"
	labelLesson      = "How to win"
	labelShare       = "Share my result"
	labelKeepData    = "Keep my data"
	labelErase       = "Erase it"
	labelOnlyHere    = "Allow games only here"
	labelHereToo     = "Allow here too"
	labelNotHere     = "Stop games here"
	labelAnywhere    = "Allow anywhere"
	labelNudgesOn    = "Turn nudges on"
	labelNudgesOff   = "Turn nudges off"
	labelPeople      = "People"
	labelRules       = "Rules"
	labelHowToPlay   = "How to play"
	labelOptions     = "Options"
	labelCommands    = "Commands"
	labelBack        = "Back"
	labelSolve       = "Solve it for me"
	labelPeek        = "My pegs"
	labelBringDown   = "Repost"
	labelYourMove    = "Your code"
	labelShareHere   = "Share here"
	labelPuzzle      = "🧩 Daily puzzle"
	labelStats       = "📈 My results"
	labelTop         = "🏆 Leaderboard"
	labelPreferences = "⚙️ Preferences"
	labelWordsOn     = "Turn on boards in words"
	labelWordsOff    = "Turn off boards in words"

	labelChosen text.Phrase = "✓ {1}"
)

// Setting up.
const (
	sayWelcome text.Phrase = "*Pick a game.*\nPlay the computer or a friend."
	sayCommand text.Phrase = "`/{1}` – {2}"
	sayChoice  text.Phrase = "*{1}* {2}"
	sayCardOf  text.Phrase = "*{1}* · set up by {2}"
	sayReplace text.Phrase = "{1}, you are in the middle of a game of {2} here. Resign it and start the new one?"

	sayChallenge     text.Phrase = "{1} challenges {2}."
	sayOpenChallenge text.Phrase = "{1} wants to play. Anyone here may join."
	sayGoesFirst     text.Phrase = "{1} goes first."
	sayGoesSecond    text.Phrase = "{1} goes second."
	sayTwoSeats      text.Phrase = "Two seats are free. Each player presses Join."
	sayDeclined      text.Phrase = "{1} declined the challenge from {2}."
	sayWithdrawn     text.Phrase = "{1} withdrew the challenge."
	sayUnanswered    text.Phrase = "The challenge from {1} expired."
	sayAccepted      text.Phrase = "{1}, {2} accepted. Your game of {3} is on."
	sayNudge         text.Phrase = "{1}, it is your turn in {3} against {2}."
	sayNudgeOver     text.Phrase = "{1}, {2} has made the last move in your game of {3}."
)

// Boards.
const (
	sayComputer           text.Phrase = "Computer"
	sayForgottenName      text.Phrase = "A former player"
	sayVersus             text.Phrase = "*{1}* · {2} vs {3}"
	sayVersusScore        text.Phrase = "*{1}* · {2} vs {3} · {4}–{5}"
	sayVersusComputer     text.Phrase = "*{1}* · {2} vs Computer ({3})"
	sayVersusOnlyComputer text.Phrase = "*{1}* · {2} vs Computer"
	sayToMove             text.Phrase = "👉 *Your move*, {1}."
	sayWins               text.Phrase = "🏆 {1} *wins!*"
	sayWinsByProxy        text.Phrase = "The computer won it for {1}."
	sayDraw               text.Phrase = "🤝 *It is a draw.*"
	sayResigned           text.Phrase = "{1} resigned."
	sayTimedOut           text.Phrase = "⌛ Time expired for {1}."
	sayLapsed             text.Phrase = "⌛ The game expired before both had moved, so it does not count."
	sayCalledOff          text.Phrase = "The game was given up before it began, so it does not count."
	sayWantsRematch       text.Phrase = "{1} wants a rematch. {2}, press Rematch to begin."
	sayStale              text.Phrase = "That board had moved on."
	saySecretSet          text.Phrase = "Your secret is set. Nobody sees it until the game ends."
	sayRetired            text.Phrase = "·"
	sayRatingMoved        text.Phrase = "Rating of {1}: {2} → {3}"
	sayWhichWay           text.Phrase = "Which way should the computer solve it?"
	sayTypeInstead        text.Phrase = "Type your code after `/{1} guess` or `/{1} secret`."
)

// Records.
const (
	sayStats          text.Phrase = "*Results* · {1}"
	sayHeadToHead     text.Phrase = "*Results* · {1} against {2}"
	sayResults        text.Phrase = "{1}: {2} won, {3} drawn, {4} lost"
	sayResultsHelped  text.Phrase = "{1}: {2} won, {5} won with hints or help, {3} drawn, {4} lost"
	sayNoStats        text.Phrase = "You have no finished games yet. Pick one with `/help`."
	sayNeverMet       text.Phrase = "You two have not finished a game together yet."
	sayWhichRival     text.Phrase = "Send `/stats` alone, or mention one person to see your games against them."
	sayLeaderboard    text.Phrase = "*Leaderboard*"
	sayRatingHistory  text.Phrase = "Rating: {1}, from {2} on {3}. Highest: {4}."
	sayStanding       text.Phrase = "{1}) {2} · *{3}* · {4}–{5}–{6}"
	sayLeaderboardKey text.Phrase = "Rating, then won–drawn–lost. Only games between people count."
	sayNoLeaders      text.Phrase = "Nobody is ranked here yet. Only games between people count: try `/{1} challenge`."

	sayForget             text.Phrase = "{1}, erase your name, results, ratings, preferences and puzzle streak everywhere? This also resigns your running games, and cannot be undone."
	sayForgotten          text.Phrase = "Done. Your name and results are erased."
	sayKept               text.Phrase = "Nothing was erased."
	sayNotYourQuestion    text.Phrase = "That question is for someone else. To erase your own data, send `/forget`."
	sayPreferences        text.Phrase = "*Preferences* · {1}"
	sayWordsOn            text.Phrase = "Boards in words are on, for a screen reader."
	sayWordsOff           text.Phrase = "Boards in words are off. They are for a screen reader."
	sayNotYourPreferences text.Phrase = "Those are someone else's preferences. Send `/preferences` for your own."

	saySettings      text.Phrase = "*Settings*"
	sayAnywhere      text.Phrase = "Games may start in any channel or topic."
	sayOnlyIn        text.Phrase = "Games may start only in: {1}. To add a place, send `/settings` there."
	sayNudgesOn      text.Phrase = "Nudges are on: after a wait of ten minutes or more, a move pings the other player."
	sayNudgesOff     text.Phrase = "Nudges are off: a move never pings the other player."
	saySaved         text.Phrase = "Saved."
	sayNoSettings    text.Phrase = "There is nothing to set here. Settings belong to a server or group."
	sayNotAdmin      text.Phrase = "Only an administrator can change the settings."
	sayAdminUnknown  text.Phrase = "I could not check that you are an administrator. Try again in a moment."
	sayTooManyPlaces text.Phrase = "At most {1} places can be listed. Stop games in one of them first."
	sayWrongPlace    text.Phrase = "The administrators allow no new games here. Try: {1}"

	sayPuzzle         text.Phrase = "*Puzzle of {1}*"
	sayPuzzlePrivate  text.Phrase = "Only you see your answers."
	sayPuzzleTries    text.Phrase = "Tries so far: {1}. Try again!"
	sayPuzzleSolved   text.Phrase = "Solved on try {1}. Streak: {2}."
	sayPuzzleShare    text.Phrase = "{1} solved the puzzle of {2}: {3} · streak {4}"
	sayPuzzleShared   text.Phrase = "You have shared this one already:"
	sayPuzzleUnsolved text.Phrase = "Solve the puzzle first. Sharing then shows your tries, but not your moves."
	sayPuzzleClosed   text.Phrase = "That puzzle has closed. Send `/puzzle` for today's."
)

// Refusals.
const (
	sayOutOfRange      text.Phrase = "For {1}, pick a whole number from {2} to {3}."
	sayNoSuchChoice    text.Phrase = "For {1}, pick one of: {2}."
	sayUnknownWord     text.Phrase = "I don't know what to do with {1} here. See `/{2} help`."
	sayTooLong         text.Phrase = "That is too long. Keep a command within {1} characters."
	sayTooFast         text.Phrase = "That is too fast, so I skipped it. Wait a few seconds and try again."
	sayAnonymous       text.Phrase = "You are posting anonymously, so I cannot tell you from others who do. Post as yourself to play."
	sayNoGame          text.Phrase = "You have no game of {1} running here. Start one with `/{2} new`."
	sayNoGameAtAll     text.Phrase = "You have no game running here. Pick one with `/help`."
	sayNotYourCard     text.Phrase = "Someone else is setting up that game. Start your own with `/{1} new`."
	sayBotOpponent     text.Phrase = "Bots cannot be challenged. To play the computer, send `/{1} new` without an opponent."
	sayNobodyHere      text.Phrase = "Only you and I are in this chat. Challenge a friend in a chat that you share."
	sayTaken           text.Phrase = "That square is taken. Pick an empty one."
	sayElsewhere       text.Phrase = "That game belongs to another chat. Carry on there."
	sayOldButton       text.Phrase = "That button no longer works. Start afresh with `/help`."
	sayNothingToReview text.Phrase = "You have no finished game here to review. Finish one first."
	sayNoMoves         text.Phrase = "No move was made, so there is nothing to review."
	sayNoSecretDue     text.Phrase = "You have no secret to set in this game. Make a guess instead."
	saySecretDue       text.Phrase = "First set your secret, with the buttons, or with `/{1} secret` and your code."
	saySecretExposed   text.Phrase = "Your opponent can read that, so I did not use it. Pick another with the buttons, or in a private chat with me send `/{1} secret` and your code."
	sayDamaged         text.Phrase = "That game's record is damaged, so it cannot go on. Resign it by command, or start a new one."
	sayDamagedOver     text.Phrase = "That game's record was damaged, so it is closed and does not count."
	sayNotSaved        text.Phrase = "That was not saved: I cannot use my database just now. Please try again in a moment."
	sayUnconfirmed     text.Phrase = "My database is slow, so I cannot tell whether that was saved. Ask for the board before you try again."
	sayInterrupted     text.Phrase = "I was interrupted, and nothing has changed. Please try again."
	sayMuted           text.Phrase = "This server shows my messages only to you, so your friend would not see the challenge. Try another chat, or ask an administrator to add me."
	sayBug             text.Phrase = "Something went wrong on my side. Please try again."
	sayUnsupported     text.Phrase = "This bot's database cannot keep that."
)

var errOldButton = sayOldButton.Refuse()

var refusals = map[error]text.Phrase{
	errTooFast:          sayTooFast,
	match.ErrNotPlayer:  "That is someone else's game. Start your own with `/help`.",
	match.ErrNotInvited: "That challenge is for someone else. Start your own with `/help`.",
	match.ErrSelf:       "You cannot play yourself. Someone else has to take the other seat.",
	match.ErrSeatTaken:  "Someone else took the seat first. Start your own game with `/help`.",
	match.ErrNotStarted: "The game has not started. Wait for the challenge to be accepted.",
	match.ErrNotOver:    "The game is not over yet. Finish it first.",
	match.ErrNotTurn:    "It is not your turn. Wait for your opponent's move.",
	match.ErrStale:      "The game moved on just now. Look at the board and try again.",
	match.ErrSoloOnly:   "The computer gives no hints or help in a game between people.",
	match.ErrBusy:       "You are already playing this game against the computer here. Finish or resign that one first.",
	match.ErrTooMany:    "You have too many open games and challenges. Finish, resign or withdraw one first.",
	match.ErrNoRematch:  "Your opponent has left. Start a new game with `/help`.",
	match.ErrDamaged:    sayDamaged,
	match.ErrNotFound:   "That game no longer exists. Start a new one with `/help`.",
}
