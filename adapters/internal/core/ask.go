package core

import (
	"context"
	"errors"
	"log/slog"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// A Request is a command or a press, as a platform hands it over.
type Request struct {
	match.Action
	Parent match.PlaceID // of a thread, whose settings it shares
	Traits view.Traits
	Locale string // of the sender's app, such as "pt-BR", if it says

	// Text is what was typed: "/lol new size:7", or bare words such as "3 L".
	Text string
	// Data is that of the pressed button. It is empty for a command.
	Data string

	Mentioned    match.Person // whom the command names or replies to
	MentionedBot bool
	RepliesTo    match.MessageID // the message that the command is a reply to
	Forwarded    string          // someone else's words, which are no command but may be an invitation
	Addressed    bool            // the text has the bot's name on it, apart from in a command
	Anonymous    bool            // the sender is a name that several people share
	WhyNoPosts   text.Phrase     // says how to let the bot post here, if the platform knows

	// StartLink, followed by a word, opens the bot's private chat and sends /start with it.
	// It is empty where there is no chat picker to send it on with.
	StartLink string

	// These ask the platform. One that knows the cure for a failure returns a [text.Refusal].

	// PrivateChat returns the sender's private chat, or fails if the bot is known
	// not to reach it. With [view.Traits.OnlyPlace] it is not called.
	PrivateChat func(context.Context) (match.Place, error)
	// Knock fails unless the bot may post in a place unasked. Where only posting
	// tells, it posts some words. It is nil where nothing can tell.
	Knock func(ctx context.Context, place match.PlaceID, words text.Text) error
	// StandsIn reports whether a private board's message is here, as in [view.Traits.StandIn].
	// It is nil where none can be.
	StandsIn func(match.MessageID) bool
	// IsAdmin asks whether the sender may change the community's settings. It is nil where there are none.
	IsAdmin func(context.Context) (bool, error)
	// Lacks names the permissions that the bot asks for and does not have here. It may be nil.
	Lacks func(context.Context) []text.Phrase
}

// An Ask is a request as its handler gets it. It is a value, so changing it
// steers nothing: a handler says in its [Answer] what it wants.
type Ask struct {
	Request
	Words []string // after the command and subcommand

	game         *present.Game // nil outside a game's command
	admitChatter func() error  // nil where there is no such limit
	outside      *Ask          // nil unless it is at a stand-in
	log          *slog.Logger
}

// Owner returns the sender's tag, for the buttons that only they may press.
func (a Ask) Owner() button.Owner { return button.OwnerOf(a.Who) }

func (a Ask) namesSomeone() bool { return a.Mentioned != match.Person{} }

// Beside returns the request as if it had been typed, for a board that is not to take the pressed message.
func (a Ask) Beside() Ask {
	a.Pressed = ""
	return a
}

// inPublic is Beside if only the sender can see the pressed message, which then cannot be a board.
func (a Ask) inPublic() Ask {
	if a.Traits.PrivateMessage {
		return a.Beside()
	}
	return a
}

// AdmitChatter keeps one person's refusals and lists from using up the few
// messages that a group is allowed. A handler that stores something calls it
// first, so that its answer is never dropped afterwards.
func (a Ask) AdmitChatter() error {
	if a.admitChatter == nil {
		return nil
	}
	return a.admitChatter()
}

// CheckAdmin returns the refusal, unless the sender is an administrator here.
func (a Ask) CheckAdmin(ctx context.Context, refusal text.Phrase) error {
	if a.IsAdmin == nil {
		return refusal.Refuse()
	}
	admin, err := a.IsAdmin(ctx)
	if _, explained := errors.AsType[text.Refusal](err); explained {
		return err
	} else if err != nil {
		a.log.Warn("could not ask whether a user is an administrator", "error", err)
		return sayAdminUnknown.Refuse()
	} else if !admin {
		return refusal.Refuse()
	}
	return nil
}

// CheckMayConfigure refuses someone who may not change the community's settings.
func (a Ask) CheckMayConfigure(ctx context.Context) error {
	if a.Traits.Alone || a.IsAdmin == nil {
		return sayNoSettings.Refuse()
	}
	return a.CheckAdmin(ctx, sayNotAdmin)
}
