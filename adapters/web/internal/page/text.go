package page

import "lolbot/adapters/internal/text"

// What a move brings with perfect play.
const (
	labelWins  text.Phrase = "wins"
	labelDraws text.Phrase = "draws"
	labelLoses text.Phrase = "loses"
)

// A vocabulary has the phrases that only the templates say.
type vocabulary struct {
	Start, Tagline, Running, Finished, Older, Puzzles, Puzzle, DailyCode, Practice, Preferences, SignOut text.Phrase
	Play, Invite, WithFriend, Rules, YourName, Fewer, More, Join, Switch, Stay                           text.Phrase
	SendLink, OrCode, Share, ShareGame, Copied                                                           text.Phrase
	Watching, TimeLeft, React, Undo, YourRow, Secret, NextGame                                           text.Phrase
	Previous, Next, Moves, Mistake, Return                                                               text.Phrase
	Standings, Rank, Player, Points                                                                      text.Phrase
	Offline, Unsent, NeedsScript, Privacy                                                                text.Phrase
}

var words = vocabulary{
	Start: "Start page", Tagline: "Pick a game. Play the computer or a friend.",
	Running: "Running games", Finished: "Finished games", Older: "Older",
	Puzzles: "Puzzles", Puzzle: "🧩 Daily puzzle", DailyCode: "Daily code", Practice: "🎯 Practice",
	Preferences: "⚙️ Preferences", SignOut: "Sign out", Privacy: "Privacy policy",

	Play: "Play the computer", Invite: "Play a friend", WithFriend: "With a friend", Rules: "How to play", YourName: "Your name",
	Fewer: "Decrease", More: "Increase", Join: "Join", Switch: "Switch player", Stay: "Cancel",

	SendLink: "Send this link to a friend. The game begins when they join.", OrCode: "To join from a chat instead, send the bot:",
	Share: "Share", ShareGame: "Share this game", Copied: "Copied.",

	Watching: "You are watching.", TimeLeft: "Time left", React: "Reactions",
	Undo: "⌫ Undo", YourRow: "Your code", Secret: "The secret code", NextGame: "Go to the rematch",

	Previous: "Previous", Next: "Next", Moves: "Moves", Mistake: "a mistake",
	Return: "Back to the game",

	Standings: "Standings", Rank: "Place", Player: "Player", Points: "Points",

	Offline: "You are offline, or the server is. This page catches up when the connection is back.",
	Unsent:  "That did not reach the server. Try again.", NeedsScript: "Turn on JavaScript to play.",
}
