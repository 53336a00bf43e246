package present

import (
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// A Gallery is a tournament as data, for a page.
type Gallery struct {
	Title, Status text.Text
	Rounds        []Round // the newest first
	Standings     []Standing
	Footnote      text.Text
}

// A Round is the meetings of one.
type Round struct {
	Title    text.Text
	Meetings []Meeting
}

// A Meeting says who plays whom, or how that went.
type Meeting struct {
	Caption text.Text
	Match   match.ID // 0 if it needed none
}

// A Standing is a player's line. Rank is 0 for someone who is out.
type Standing struct {
	Rank, Points int
	Name         text.Text
}
