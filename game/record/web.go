package record

import (
	"time"

	"lolbot/game/match"
)

// A PassHash names a pass. The token that it is made from is never stored.
type PassHash string

// A PassKind says what a token is good for. The values are stored.
type PassKind int

// The kinds of pass. The zero PassKind is none.
const (
	Session PassKind = 1 // a browser is this person
	SignIn  PassKind = 2 // can be changed for a session, once
	Spent   PassKind = 3 // a sign-in that was signed elsewhere, and has been used
)

// A Pass is what a token stands for on the web board.
type Pass struct {
	Kind    PassKind
	Who     match.Person
	Invited bool // a guest whom someone from a chat has invited
	Expires time.Time
}

// A Look is a player with a match open on the web board.
type Look struct {
	User  match.UserID
	Match match.ID
}

// A Reaction is the last of the fixed words that a player has had from their opponent in a match.
type Reaction struct {
	To    match.UserID
	Word  string
	Count int // so far
}
