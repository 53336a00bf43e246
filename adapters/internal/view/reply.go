package view

import (
	"cmp"
	"math/rand/v2"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A Response is all that a request leads to. The zero Response is silence.
type Response struct {
	// Notice is a refusal or a hint. It must be shown, to the sender alone
	// where the platform can, and it fits a toast.
	Notice text.Text
	// Toast sums up the replies. It may be dropped.
	Toast   text.Text
	Replies []Reply
	// Unsaved says that the database failed, so the request may be tried again.
	Unsaved bool
	// Confidential says that the request held a secret, so no public message may quote it.
	Confidential bool
	// Form takes the place of Notice where the platform has forms.
	Form *Form
	// Start takes the place of Notice where a press can open the private chat and send /start with it.
	Start string

	Language *locale.Language // the sender's
}

// Say puts a platform's own words into the language of the request's sender.
func (r Response) Say(t text.Text) text.Text { return r.Language.Say(t) }

// A Reply is a message to post or an edit to make. The platform tells the
// courier once it has been delivered, or if it never can be.
type Reply struct {
	Message
	Place   match.PlaceID
	Over    match.MessageID // the message to replace; empty posts a new one
	Private bool            // for the sender alone; set only with [Traits.Whispers]
	// Delete asks for Over to be deleted. Where it cannot be, the edit is made instead.
	Delete bool
	// AnswersOnly is as in [Traits], when the place was last heard from.
	AnswersOnly bool
	StandIn     bool // as in [Traits]

	Tracking Tracking
	Nonce    Nonce // zero until the outbox has tried it
}

// A Nonce lets a platform tell that a post is another try at an earlier one.
type Nonce struct {
	ID      uint64
	Version int // of the first try, which is what such a platform may be showing
}

// NewNonce returns the nonce of a post that has never been tried.
func NewNonce(version int) Nonce { return Nonce{rand.Uint64(), version} }

// Match returns the match whose board the reply is, or 0.
func (r Reply) Match() match.ID {
	if r.Tracking.Topic != record.Boards {
		return 0
	}
	return match.ID(r.Tracking.ID)
}

// Needed reports whether the reply is a board that must be posted anew if its
// message cannot be edited: someone is waiting for it, or has just moved on it.
func (r Reply) Needed() bool { return r.Awaits != match.Person{} || r.Tracking.Needed }

// CanWait reports whether the reply should give way to live play.
func (r Reply) CanWait() bool { return r.Tracking.Patient }

// Merge returns one reply that does for both r and an older one that is still
// unsent, if there is such a reply.
func (r Reply) Merge(older Reply) (Reply, bool) {
	sameBoard := r.Match() != 0 && r.Match() == older.Match() && r.Place == older.Place
	switch {
	case older.Over != "" && older.Over != r.Over, older.Over == "" && older.Text.Pings() != nil:
		return r, false
	case sameBoard && older.Tracking.Version > r.Tracking.Version:
		older.Nonce = cmp.Or(older.Nonce, r.Nonce)
		return older, true
	case sameBoard || older.Over != "":
		r.Over, r.Tracking.Needed = older.Over, r.Tracking.Needed || sameBoard && older.Tracking.Needed
		r.Tracking.Patient, r.Nonce = r.Tracking.Patient && older.Tracking.Patient, older.Nonce
		return r, true
	}
	// A new game takes the slot of one that nobody has seen yet.
	return r, r.Over == "" && r.Place == older.Place && r.Tracking.Slot != "" && r.Tracking.Slot == older.Tracking.Slot
}
