package web

import "lolbot/adapters/internal/text"

const (
	labelGuest       text.Phrase = "Guest"
	labelPuzzle      text.Phrase = "🧩 Daily puzzle"
	labelPractice    text.Phrase = "🎯 Practice"
	labelPreferences text.Phrase = "⚙️ Preferences"
	labelErase       text.Phrase = "Erase my data"
	labelReview      text.Phrase = "Review"

	labelInvitation text.Phrase = "Invitation"
	labelYourMove   text.Phrase = "Your move"
	labelTheirMove  text.Phrase = "Their move"
	labelWon        text.Phrase = "You won"
	labelLost       text.Phrase = "You lost"
	labelDrawn      text.Phrase = "A draw"
	labelWatched    text.Phrase = "The computer played"

	sayDealtBoard  text.Phrase = "The bot chooses the board and its size."
	sayMoveOf      text.Phrase = "Move {1} of {2}"
	sayOtherLine   text.Phrase = "You are trying moves that were not played."
	sayToMove      text.Phrase = "{1} is to move."
	sayTryMoves    text.Phrase = "Each move shows its result with perfect play. Pick one to try it."
	saySwitch      text.Phrase = "You are {1} in this browser. Switch to {2}?"
	sayGuestIsLeft text.Phrase = "If you do, you cannot get back to the games that you have as a guest."
)

// The privacy policy.
const (
	labelPrivacy    text.Phrase = "Privacy policy"
	sayWhoHolds     text.Phrase = "Whoever runs this bot holds its data. Its authors get none."
	sayWhatIsStored text.Phrase = "The bot stores your ID, your name, your Telegram user name, your language and the chats in which you play. It also stores your games, results, puzzles and preferences. It stores no other messages, and no IP address."
	sayWhoSees      text.Phrase = "Other players and watchers see your name, moves and results. Discord or Telegram carries what the bot sends there. The bot has no ads or tracking, and passes your data to nobody else."
	sayCookie       text.Phrase = "The web board sets one cookie, which ties your games to your browser. A guest is erased after 90 days without a move."
	sayHowToErase   text.Phrase = "Otherwise your data stays until you erase it. Send `/forget`, open Preferences on the web board, or ask whoever runs the bot."
	sayEachPlatform text.Phrase = "Do that on each platform on which you play."
	sayWhatStays    text.Phrase = "Your opponents then keep their results, without your name. A ban stays, as a hash of your ID. The IDs of your last commands stay for two days. Messages that are already in a chat stay there."
	sayCommandIDs   text.Phrase = "On Telegram, the ID of a command can include yours."
	sayCopies       text.Phrase = "A copy that the bot keeps for an upgrade or a restore is deleted after 14 days. Backups stay until whoever runs the bot deletes them."
)

// Refusals.
const (
	sayNoPage       text.Phrase = "There is no such page. Check the link."
	sayNoGame       text.Phrase = "That game does not exist, or only its player may see it. Check the link."
	sayDamaged      text.Phrase = "That game's record is damaged, so it cannot be shown."
	sayOnlyWatching text.Phrase = "You are only watching this game. If it is yours, open it from the chat."
	sayWrongCode    text.Phrase = "That code is wrong, used or expired. Check it, or ask your friend for a new one."
	sayBadName      text.Phrase = "Type a name of up to 32 characters."
	sayUninvited    text.Phrase = "This site is for people from the chat, and those whom they invite. Send the bot `/web`, or ask for an invitation."
	sayOldLink      text.Phrase = "That link has been used or has expired. Send the bot `/web` for a new one."
	sayOldLaunch    text.Phrase = "I could not tell who you are. Close this page, and open it again from Telegram."
	sayOtherSite    text.Phrase = "That came from another site, so I ignored it."
	sayTooLarge     text.Phrase = "That is too much data, so I ignored it."
	sayTooMuch      text.Phrase = "Too much has come from your network. Close other tabs of this site, wait a few minutes, and try again."
	sayBusy         text.Phrase = "The site is too busy just now. Try again in a minute."
	sayFault        text.Phrase = "Something went wrong on my side. Please try again."
)
