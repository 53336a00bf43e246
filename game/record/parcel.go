package record

import (
	"time"

	"lolbot/game/match"
)

// A Topic is one kind of thing that falls due without a request: a message to send, or a job to do.
type Topic string

// The topics of messages. Each message goes to one process at a time.
const (
	Boards             Topic = "boards"
	OverdueBoards      Topic = "overdue boards" // which tell only that time has run out, or that a deadline has moved
	Pings              Topic = "pings"
	SpentPings         Topic = "spent pings" // to be deleted
	TournamentMessages Topic = "tournament messages"
	TournamentLetters  Topic = "tournament letters" // which tell the players that it is about to start, or is over
	DailyMessages      Topic = "daily messages"
	Reactions          Topic = "reactions"
	Greetings          Topic = "greetings" // of a community that has added the bot
)

// The topics of jobs. Any number of processes may try each, and one succeeds.
const (
	OverdueTurns Topic = "overdue turns"
	ShortTurns   Topic = "short turns" // whose player is to be reminded
	OldOffers    Topic = "old offers"  // of a rematch, which are to lapse
	Rounds       Topic = "rounds"      // of tournaments that can go on, or have waited too long to start
	OldDuels     Topic = "old duels"   // whose shared boards are to be cleared away
	OldPasses    Topic = "old passes"  // which are to be deleted, and with a guest's the guest
	Erasures     Topic = "erasures"    // of communities that have removed the bot
)

// A Parcel is one due thing of a topic. It holds what that topic needs to find it again.
type Parcel struct {
	Topic   Topic
	ID      int64 // of its match or tournament
	User    match.UserID
	Place   match.Place
	Message match.MessageID // to edit or delete; empty for a post
	Version int             // of its match or tournament, the count of a reaction, or the last day on which a daily message was sent
	At      time.Time       // when it was claimed

	Reason      match.Reason // of a ping
	StartsClock bool         // as in [match.DueBoard]
	AnswersOnly bool         // nothing can be posted there unasked
	Doubtful    bool         // an earlier try may have got through
}
