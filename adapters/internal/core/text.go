package core

import (
	"errors"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// Commands and options, in at most 100 characters each, and the bot's profile.
const (
	aboutNew       text.Phrase = "Start a game against the computer or a friend"
	aboutChallenge text.Phrase = "Let anyone here take the other seat"
	aboutInvite    text.Phrase = "Get a code for a friend in any chat, on Discord or Telegram"
	aboutJoin      text.Phrase = "Take the seat that a friend has sent you a code for"
	aboutCode      text.Phrase = "The code from the invitation"
	aboutGames     text.Phrase = "See your running games"
	aboutRematch   text.Phrase = "Play your last game again"
	aboutFormat    text.Phrase = "One game, or two with the seats swapped"
	aboutSingle    text.Phrase = "One game."
	aboutDuel      text.Phrase = "Two games, with the seats swapped."
	aboutAgainst   text.Phrase = "Your opponent, if you have several games here"
	aboutAuto      text.Phrase = "Let the computer finish your game"
	aboutBoard     text.Phrase = "Show your game again"
	aboutHint      text.Phrase = "Get the best move, and why"
	aboutReview    text.Phrase = "Review your last game"
	aboutResign    text.Phrase = "Give up your game"
	aboutGameHelp  text.Phrase = "Learn the rules"
	aboutHelp      text.Phrase = "See the menu"
	aboutOpponent  text.Phrase = "A friend to play instead of the computer"
	aboutStrategy  text.Phrase = "How the computer guesses"
	aboutBot       text.Phrase = "Play LOL, tic-tac-toe and Mastermind against a friend or the computer."
	aboutBotInFull text.Phrase = "Play LOL, tic-tac-toe and Mastermind against a friend or the computer.\n\nLOL takes a minute to learn: take turns writing L or O in a row of squares. Whoever completes LOL wins.\n\nThere are hints, reviews of your games, and a new puzzle every day."
)

// Buttons.
const (
	labelPlay         text.Phrase = "▶ Play"
	labelFriend       text.Phrase = "Play a friend"
	labelFriendInMenu text.Phrase = "👥 Play a friend"
	labelMenu         text.Phrase = "Menu"
	labelMore         text.Phrase = "More"
	labelFullReview   text.Phrase = "Full review"
	labelHint         text.Phrase = "Hint"
	labelRules        text.Phrase = "Rules"
	labelResign       text.Phrase = "Resign"
	labelReview       text.Phrase = "Review"
	labelSolve        text.Phrase = "Solve it for me"
	labelKeep         text.Phrase = "Keep playing"
	labelReplace      text.Phrase = "Resign it"
	labelJoin         text.Phrase = "Join"
	labelRematch      text.Phrase = "Rematch"
	labelBoard        text.Phrase = "Back to the board"
	labelLesson       text.Phrase = "How to win"
	labelGames        text.Phrase = "🎲 My games"
	labelOpen         text.Phrase = "Open {1}"
	labelResignDuel   text.Phrase = "Resign the duel"
	labelHowToPlay    text.Phrase = "How to play"
	labelOptions      text.Phrase = "Options"
	labelCommands     text.Phrase = "Commands"
	labelBack         text.Phrase = "Back"
	labelYourMove     text.Phrase = "Your code"
)

// Screens and pings.
const (
	sayWelcome         text.Phrase = "*Pick a game.*\nPlay the computer or a friend."
	sayWhichGame       text.Phrase = "Pick a game to play with a friend."
	sayNoRematch       text.Phrase = "The rematch is off."
	sayCommand         text.Phrase = "`/{1}` – {2}"
	sayChoice          text.Phrase = "*{1}:* {2}"
	sayBold            text.Phrase = "*{1}*"
	sayCardOf          text.Phrase = "*{1}* · set up by {2}"
	sayReplace         text.Phrase = "{1}, you are in the middle of a game of {2} here. Resign it and start the new one?"
	sayTwoSeats        text.Phrase = "Two seats are free. Each player presses Join."
	sayAccepted        text.Phrase = "{1}, {2} accepted. Your game of {3} has begun."
	sayNudge           text.Phrase = "{1}, it is your turn in {3} against {2}."
	sayNudgeOver       text.Phrase = "{1}, {2} has made the last move in your game of {3}."
	sayRematchAsked    text.Phrase = "{1}, {2} wants a rematch at {3}."
	sayTimeIsShort     text.Phrase = "{1}, it is your turn in {3} against {2}. Time left: {4}."
	sayReviewOf        text.Phrase = "*{1} review* · {2} vs {3}"
	sayResignDuel      text.Phrase = "{1}, resign the whole duel against {2}?"
	sayNothingChanged  text.Phrase = "Nothing has changed."
	sayMissed          text.Phrase = "I could not reach your own board. To play on, send `/games` in our private chat."
	sayStale           text.Phrase = "That board was out of date."
	saySecretSet       text.Phrase = "Your secret is set. Nobody sees it until the game ends."
	sayTypeInstead     text.Phrase = "Type your code after `/{1} guess` or `/{1} secret`."
	sayGames           text.Phrase = "*Running games* · {1}"
	sayListedToMove    text.Phrase = "{1}) {2} vs {3}: *your move*. Time left: {4}"
	sayListedWaiting   text.Phrase = "{1}) {2} vs {3}: their move. Time left: {4}"
	sayListedSolo      text.Phrase = "{1}) {2} vs Computer"
	sayMoreGames       text.Phrase = "More games, not listed: {1}."
	sayFriendElsewhere text.Phrase = "a friend"
	saySaved           text.Phrase = "Saved."
	saySentInPrivate   text.Phrase = "It is on its way to our private chat."
)

var gamesOfDuel = [...]text.Phrase{"*Game 1:* {1}", "*Game 2:* {1}"}

// Refusals.
const (
	sayNoRunningGames    text.Phrase = "You have no running games."
	sayBanned            text.Phrase = "An administrator of that server or group has banned you from its games. You can still play elsewhere."
	sayOpponentBanned    text.Phrase = "The other player is not allowed to play in that server or group."
	sayNoSettings        text.Phrase = "There is nothing to set here. Settings belong to a server or group."
	sayNotAdmin          text.Phrase = "Only an administrator can change the settings."
	sayAdminUnknown      text.Phrase = "I could not check that you are an administrator. Try again in a moment."
	sayWrongPlace        text.Phrase = "The administrators allow no new games here. Try: {1}"
	sayRematchInChat     text.Phrase = "Ask for this rematch in the chat."
	sayPuzzled           text.Phrase = "I did not understand that."
	sayNearest           text.Phrase = "Did you mean `/{1}`?"
	sayTooLong           text.Phrase = "That is too long. Keep a command within {1} characters."
	sayTooFast           text.Phrase = "That is too fast, so I skipped it. Wait a few seconds and try again."
	sayAnonymous         text.Phrase = "You are posting anonymously, so I cannot tell you from others who do. Post as yourself to play."
	sayNoGame            text.Phrase = "You have no game of {1} running here. Start one with `/{2} new`."
	sayNoGameHere        text.Phrase = "Your game of {1} is in another chat. Open it with `/games`, or start one here with `/{2} new`."
	sayThatIsOver        text.Phrase = "That game is over. To go on with your game of {1}, send `/{2} board`."
	sayPickFirst         text.Phrase = "Pick a square first."
	sayNoGameAtAll       text.Phrase = "You have no game running here. Pick one with `/help`."
	sayNotYourCard       text.Phrase = "Someone else is setting up that game. Start your own with `/{1} new`."
	sayBotOpponent       text.Phrase = "Bots cannot be challenged. To play the computer, send `/{1} new` without an opponent."
	sayNoChallenges      text.Phrase = "{1} has turned challenges off."
	sayFixedInDuels      text.Phrase = "A duel has its own {1}. Leave that out, or play a single game."
	sayTermsNeedPeople   text.Phrase = "A format and a clock are for two people. Name an opponent, or send `/{1} invite`."
	sayWhichCode         text.Phrase = "Send `/join` and the code from the invitation."
	sayWrongCode         text.Phrase = "That code is wrong, used or expired. Check it, or ask your friend for a new one."
	sayTooManyCodes      text.Phrase = "That was too many wrong codes. Wait a minute and try again."
	sayNotYourInvitation text.Phrase = "Only the host can change this invitation."
	sayNotYours          text.Phrase = "That question is for someone else."
	sayNoPrivateChat     text.Phrase = "I cannot write to you yet. Open our private chat, press Start, and try again."
	sayCannotPost        text.Phrase = "I may not post here. Let me post in this chat, and try again."
	sayPlatformBusy      text.Phrase = "I could not get through just now. Try again in a moment."
	sayOtherGame         text.Phrase = "That board is of another game. Use `/{1}` with it."
	sayNoGameWith        text.Phrase = "You have no such game with {1} here. See `/games`."
	sayNothingFinished   text.Phrase = "You have no finished game here yet. Finish one first."
	sayTaken             text.Phrase = "That square is taken. Pick an empty one."
	sayElsewhere         text.Phrase = "That game belongs to another chat. Continue it there."
	sayNoMoves           text.Phrase = "No move was made, so there is nothing to review."
	sayNoSecretDue       text.Phrase = "You have no secret to set in this game. Make a guess instead."
	saySecretDue         text.Phrase = "First set your secret, with the buttons, or with `/{1} secret` and your code."
	saySecretExposed     text.Phrase = "Your opponent can read that, so I did not use it. Pick another with the buttons, or in a private chat with me send `/{1} secret` and your code."
	sayNotSaved          text.Phrase = "That was not saved: I cannot use my database just now. Please try again in a moment."
	sayUnconfirmed       text.Phrase = "My database is slow, so I cannot tell whether that was saved. Ask for the board before you try again."
	sayInterrupted       text.Phrase = "I was interrupted, and nothing has changed. Please try again."
	sayMuted             text.Phrase = "This server shows my messages only to you, so your friend would not see the game. Try another chat, or ask an administrator to add me."
	sayBug               text.Phrase = "Something went wrong on my side. Please try again."
)

// Unsupported is for what a store or a puzzler that came through package chat cannot do.
const Unsupported text.Phrase = "This bot's database cannot keep that."

var refusals = map[error]text.Phrase{
	errors.ErrUnsupported: Unsupported,
	errTooFast:            sayTooFast,
	match.ErrNotPlayer:    "That is someone else's game. Start your own with `/help`.",
	match.ErrNotInvited:   "That challenge is for someone else. Start your own with `/help`.",
	match.ErrSelf:         "You cannot play yourself. Someone else has to take the other seat.",
	match.ErrSeatTaken:    "Someone else took the seat first. Start your own game with `/help`.",
	match.ErrNotStarted:   "The game has not started. Wait for the challenge to be accepted.",
	match.ErrNotOver:      "The game is not over yet. Finish it first.",
	match.ErrNotTurn:      "It is not your turn. Wait for your opponent's move.",
	match.ErrStale:        "The game changed just now. Look at the board and try again.",
	match.ErrSoloOnly:     "The computer gives no hints or help in a game between people.",
	match.ErrOneAttempt:   "The daily code is one attempt, with no help. A new one comes each day.",
	match.ErrBusy:         "You are already playing this game against the computer here. Finish or resign that one first.",
	match.ErrTooMany:      "You have too many open games and challenges. Finish, resign or withdraw one first.",
	match.ErrNoRematch:    "That game has no opponent to play again. Start a new game with `/help`.",
	match.ErrDamaged:      present.Damaged,
	match.ErrNotFound:     "That game no longer exists. Start a new one with `/help`.",
}
