package record

import (
	"slices"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/tournament"
)

// A TournamentID names a tournament.
type TournamentID int64

// A Stage is a stage in a tournament's life. The values are stored.
type Stage int

// The stages. A place has at most one tournament that is gathering or playing.
const (
	Gathering Stage = 0
	Playing   Stage = 1
	Decided   Stage = 2
	Cancelled Stage = 3
)

// A Schedule says what becomes of a gathering tournament at its deadline. The values are stored.
type Schedule int

// The schedules.
const (
	Unscheduled Schedule = 0 // it is cancelled
	Scheduled   Schedule = 1 // it starts, if it has enough players
	Announced   Schedule = 2 // likewise, and they have been told that it is about to
)

// AnnounceAhead is how long before a scheduled start the players are told.
const AnnounceAhead = 5 * time.Minute

// A Tournament is the people who play one, and all that they have played.
type Tournament struct {
	ID       TournamentID
	Kind     game.Kind
	Clock    time.Duration // for each move
	Place    match.Place
	Host     match.Person
	Language match.Language // the host's
	Stage    Stage
	Deadline time.Time // by which it has to start

	Schedule Schedule
	Entrants []Entrant // indexed by [tournament.Player], once it has started
	Pairings []Pairing

	Pending []match.Person // have asked to join, but have yet to open their private chat
	Removed []match.UserID // by the host or a ban; they are not listed, and cannot join

	Message match.MessageID // is loaded, but not saved
	// Claim keeps the courier from sending the message until then. It is saved, but not loaded.
	Claim   time.Time
	Version int // counts the changes
}

// An Entrant is someone who has joined a tournament.
type Entrant struct {
	match.Guest
	Timeouts  int
	Withdrawn bool
	Champion  bool
}

// A Pairing is a meeting in a tournament, with its duel if it needs one.
type Pairing struct {
	tournament.Pairing
	Match match.ID
}

// Table returns what pairing and ranking need to know.
func (t Tournament) Table() (table tournament.Table) {
	for _, e := range t.Entrants {
		table.Withdrawn = append(table.Withdrawn, e.Withdrawn)
	}
	var lastToStart tournament.Player
	for _, p := range t.Pairings {
		if table.Pairings = append(table.Pairings, p.Pairing); p.Round == 1 { // in which everyone has a part
			lastToStart = max(lastToStart, p.Players[game.First], p.Players[game.Second])
		}
	}
	if lastToStart > 0 {
		table.Late = len(t.Entrants) - 1 - int(lastToStart)
	}
	return table
}

// PlayerOf returns a person's number, if they have joined.
func (t Tournament) PlayerOf(user match.UserID) (tournament.Player, bool) {
	i := slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.ID == user })
	return tournament.Player(i), i >= 0
}
