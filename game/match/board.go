package match

import "time"

// ClaimTime is how long a board is left to the process that is sending it,
// unless that process renews its claim.
const ClaimTime = 3 * time.Second

// A Claim keeps other processes from drawing a match's board in one place.
type Claim struct {
	Place PlaceID
	Until time.Time
}

// A BoardID names a board: a match has at most one in a place.
type BoardID struct {
	Match ID
	Place PlaceID
}

// A DueBoard is a board that does not show its match's version.
type DueBoard struct {
	BoardID
	Message     MessageID // empty if it has yet to be posted
	AnswersOnly bool      // as last delivered
	StartsClock bool      // the turn has yet to be shown, and this is its board
}

// A Delivery records that a platform has taken a message. Its Match is 0 if the
// message is no board.
type Delivery struct {
	BoardID
	Message     MessageID
	Version     int
	At          time.Time
	By          int64     // a number that tells the delivering process from others
	Timed       bool      // the board showed a turn or an invitation that can expire
	AnswersOnly bool      // the bot can write there only in answer to someone
	Deadline    time.Time // that the board showed, if that is known
}

// A Call asks for a player to be pinged about one version of a match.
type Call struct {
	BoardID
	Who     UserID
	Reason  Reason
	Version int
}

// A Reason says why a player is called. The values are stored.
type Reason int

// The reasons.
const (
	Accepted     Reason = 1
	YourTurn     Reason = 2
	GameOver     Reason = 3
	RematchAsked Reason = 4
	TimeIsShort  Reason = 5
)
