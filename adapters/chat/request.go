package chat

import (
	"context"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// A Request is a command or a press, as an adapter hands it over.
type Request struct {
	match.Action
	Parent match.PlaceID // of a thread, whose settings it shares
	Traits Traits
	Locale string // of the sender's app, such as "pt-BR", if it says

	// Text is what was typed: "/lol new size:7", or bare words such as "3 L".
	Text string
	// Data is that of the pressed button. It is empty for a command.
	Data string

	Mentioned    match.Person // whom the command names or replies to
	MentionedBot bool
	RepliesTo    match.MessageID // the message that the command is a reply to
	Addressed    bool            // the text has the bot's name on it, apart from in a command
	Anonymous    bool            // the sender is a stand-in that several people share

	// PrivateChat returns the sender's private chat, or fails if the bot is known
	// not to reach it. It is nil where there is no other place.
	PrivateChat func(context.Context) (match.Place, error)
	// IsAdmin asks whether the sender may change the community's settings.
	IsAdmin func(context.Context) (bool, error)
}

// Traits say what the platform can do for one request.
type Traits struct {
	Toasts    bool // a press is answered by a line of text, and edits are scarce
	Whispers  bool // a whole message can be shown to the sender alone
	Discreet  bool // nobody else can read the command
	Alone     bool // nobody else is in the place
	EditsOnly bool // the pressed message can be edited, but nothing can be posted
	// AnswersOnly says that the bot can write here only in answer to someone.
	AnswersOnly bool
	// CannotPost says that the bot may edit here, but lacks the right to post unasked.
	CannotPost bool
	// Muted says that the platform shows every answer to the sender alone.
	Muted bool
	// PrivateMessage says that only the sender sees the pressed message, so it cannot be a board.
	PrivateMessage bool
}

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

	language *locale.Language // the sender's
}

// Say puts an adapter's own words into the language of the request's sender.
func (r Response) Say(t text.Text) text.Text { return r.language.Say(t) }

// NoticeAsMessage returns the notice for a platform that has to post it.
func (r Response) NoticeAsMessage() Message { return Message{Text: r.Notice, language: r.language} }

// A Reply is a message to post or an edit to make. Once it has been delivered,
// the adapter calls [Bot.Delivered], and if it never can be, [Bot.Refused].
type Reply struct {
	Message
	Place   match.PlaceID
	Over    match.MessageID // the message to replace; empty posts a new one
	Private bool            // for the sender alone; set only with [Traits.Whispers]
	// Delete asks for Over to be deleted. Where it cannot be, the edit is made instead.
	Delete bool
	// Deprecated: Retried is not read.
	Retried bool
	// AnswersOnly is as in [Traits], when the place was last heard from.
	AnswersOnly bool

	// Awaits is the person whom a board is waiting for, and Secret says that
	// nobody else should see their move.
	Awaits match.Person
	Secret bool

	tracking view.Tracking
}

// Match returns the match whose board the reply is, or 0.
func (r Reply) Match() match.ID { return r.inner().Match() }

// Needed reports whether the reply is a board that must be posted anew if its
// message cannot be edited: someone is waiting for it, or has just moved on it.
func (r Reply) Needed() bool { return r.inner().Needed() }

// CanWait reports whether the reply should give way to live play.
func (r Reply) CanWait() bool { return r.inner().CanWait() }

// Merge returns one reply that does for both r and an older one that is still
// unsent, if there is such a reply.
func (r Reply) Merge(older Reply) (Reply, bool) {
	merged, ok := r.inner().Merge(older.inner())
	if merged.Tracking.Version != r.tracking.Version {
		return older, ok
	}
	r.Over, r.tracking = merged.Over, merged.Tracking
	return r, ok
}
