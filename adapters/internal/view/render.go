package view

import (
	"slices"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// Traits say what a platform can do for one request, and what kind of place it comes from.
type Traits struct {
	Whispers    bool // a whole message can be shown to the sender alone
	PopUps      bool // a notice is shown for a moment, and does not stay
	FixedPhotos bool // a message with a picture cannot be edited
	Paced       bool // a shared place takes only a few messages a minute

	Discreet    bool // nobody else can read the command
	Alone       bool // nobody else is in the place
	OnlyPlace   bool // nobody has a private chat, and nothing arrives unasked
	QuietExits  bool // the platform does not say when someone leaves a community
	OneKeyboard bool // all players sit at it, and type what others would press
	EditsOnly   bool // the pressed message can be edited, but nothing can be posted
	AnswersOnly bool // the bot can write here only in answer to someone
	CannotPost  bool // the bot may edit here, but lacks the right to post unasked
	Pages       bool // any match is shown from its record, so it needs no board here; and nothing is typed
	Muted       bool // the platform shows every answer to the sender alone
	// PrivateMessage says that only the sender sees the pressed message, so it cannot be a board.
	PrivateMessage bool
	// StandIn says that the private chat is being played in messages elsewhere, which only the sender sees.
	StandIn bool
}

// PostsUnasked reports whether everyone here would see a message that answers nobody.
func (t Traits) PostsUnasked() bool {
	return !t.AnswersOnly && !t.CannotPost && !t.Muted && !t.EditsOnly
}

// A Stage is where a request was made. The zero Stage serves a view that is [Fixed].
type Stage struct {
	Traits
	Place   match.PlaceID
	Pressed match.MessageID
	// Own is the asker's language, and Shared returns that of a message which others see.
	Own    *locale.Language
	Shared func() *locale.Language
}

// On returns the reply that shows a view on a stage, in its readers' language.
// It reports false if the view cannot be shown there, or not to its audience alone.
func (v View) On(s Stage) (r Reply, ok bool) {
	r = Reply{Message: v.Message, Place: s.Place, Tracking: v.Tracking}
	if v.Editable && s.FixedPhotos {
		r.Image = Image{}
	}
	onlyAskerSees, photo := s.PrivateMessage || s.Alone, r.Image.Picture != nil && s.FixedPhotos
	switch {
	case v.Placing == Fixed:
		r.Place, r.Over, r.Delete, r.AnswersOnly = v.Place, v.Over, v.Delete, v.AnswersOnly
	case s.Pressed != "" && v.Placing == InPlace && (onlyAskerSees || v.Audience != AskerOnly),
		s.Pressed != "" && v.Placing == Instead && onlyAskerSees && !photo:
		r.Over = s.Pressed
	case v.Audience != Everyone && s.Whispers && (!s.Alone || v.Placing == Passing):
		r.Private = true
	case v.Audience == AskerOnly && !s.Alone, s.EditsOnly:
		return Reply{}, false
	}
	if r.Place == s.Place {
		r.AnswersOnly, r.StandIn = s.AnswersOnly, s.StandIn
	}
	switch {
	case r.Language != nil:
	case r.Private || s.Alone || s.PrivateMessage && r.Over != "" || r.Place != s.Place || s.Shared == nil:
		r.Language = s.Own
	default:
		r.Language = s.Shared()
	}
	r.Text, r.Image.Description = r.Say(r.Text), r.Say(r.Image.Description)
	r.Forward.Label, r.Forward.Words = r.Say(r.Forward.Label), r.Say(r.Forward.Words)
	r.Pads = slices.Clone(r.Pads) // a view may be shown again
	for i := range r.Pads {
		r.Pads[i] = r.Pads[i].in(r.Language)
	}
	return r, true
}

func (p Pad) in(l *locale.Language) Pad {
	p.Rows = slices.Clone(p.Rows)
	for i, row := range p.Rows {
		p.Rows[i] = Row{Title: l.Say(row.Title), Buttons: slices.Clone(row.Buttons)}
		if row.Entry != nil {
			p.Rows[i].Entry = func(a Action) text.Text { return l.Say(row.Entry(a)) }
		}
		for j, b := range row.Buttons {
			p.Rows[i].Buttons[j].Label = l.Say(b.Label)
		}
	}
	return p
}
