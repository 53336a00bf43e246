package core

import (
	"context"
	"errors"
	"slices"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// An Answer is what a handler wants to happen. The zero Answer is silence.
type Answer struct {
	Views []view.View
	// Dismiss deletes the pressed message, before the views are shown.
	Dismiss bool

	// These are as in [view.Response].
	Notice, Toast text.Text
	Form          *view.Form
	Start         string
	Confidential  bool

	unsaved bool
	stage   *Ask // nil for the request's own
}

// Show returns the answer that is just some views.
func Show(views ...view.View) Answer { return Answer{Views: views} }

// Tell returns the answer that is just a notice.
func Tell(notice text.Text) Answer { return Answer{Notice: notice} }

// Saved returns the answer that shows a change on the pressed message.
func Saved(v view.View) Answer { return Answer{Views: []view.View{v}, Toast: saySaved.With()} }

// Unchanged returns the answer to a question that was turned down.
func Unchanged() Answer { return Answer{Dismiss: true, Toast: sayNothingChanged.With()} }

// More returns the answer to [view.More] on a message: its spare buttons, under a title.
func More(m view.Message, title text.Text) Answer {
	return Show(view.ToAsker(view.Passing, m.Spares(title)))
}

// Confirm returns the buttons under a question, of which the first leaves things as they are.
func Confirm(yes view.Button) []view.Pad {
	return []view.Pad{view.PadOf(view.Key(labelKeep, view.No).In(view.Primary), yes.In(view.Danger))}
}

// ErrNotYours refuses a press on a message that is meant for someone else.
var ErrNotYours = sayNotYours.Refuse()

// For has the answer shown as if another request had asked: one in another place or language.
func (a Answer) For(ask Ask) Answer {
	if a.stage == nil {
		a.stage = &ask
	}
	return a
}

func (a Answer) with(views ...view.View) Answer {
	a.Views = append(a.Views, views...)
	return a
}

// render fits an answer to its platform, and puts each part into the language of those who see it.
func (b *Bot) render(ctx context.Context, ask Ask, a Answer) view.Response {
	if a.stage != nil {
		ask = *a.stage
	}
	own := b.kit.Languages.Own(ctx, ask.Where.Community, ask.Language)
	stage := view.Stage{Traits: ask.Traits, Place: ask.Where.ID, Pressed: ask.Pressed, Own: own, Shared: func() *locale.Language {
		return b.kit.Languages.Shared(ctx, ask.Where.Community, ask.Language)
	}}
	if a.Dismiss && ask.Pressed != "" {
		a.Views, stage.Pressed = slices.Insert(a.Views, 0, view.Deletion(ask.Where.ID, ask.Pressed)), ""
	}
	response := view.Response{Unsaved: a.unsaved, Confidential: a.Confidential, Start: a.Start, Language: own}
	for _, v := range a.Views {
		if reply, ok := v.On(stage); ok {
			response.Replies = append(response.Replies, reply)
		} else if v.Audience == view.AskerOnly {
			a.Notice = sayNotYours.With()
		}
	}
	if response.Notice, response.Toast = own.Say(a.Notice), own.Say(a.Toast); a.Form != nil {
		response.Form = &view.Form{Title: own.Say(a.Form.Title), Label: own.Say(a.Form.Label), Hint: own.Say(a.Form.Hint), Data: a.Form.Data}
	}
	return response
}

// failure tells the player what to do, and the operator what went wrong.
func (b *Bot) failure(ask Ask, err error) Answer {
	if refusal, ok := errors.AsType[text.Refusal](err); ok {
		return Tell(refusal.Text)
	}
	if errors.Is(err, errFlood) {
		return Answer{Toast: sayTooFast.With()}
	}
	if errors.Is(err, match.ErrDamaged) {
		b.kit.log.Error("a match is damaged", "error", err)
	}
	for reason, phrase := range refusals {
		if errors.Is(err, reason) {
			return Tell(phrase.With())
		}
	}
	b.kit.log.Error("a request failed", "error", err)
	var why text.Phrase
	switch {
	case errors.Is(err, match.ErrUnconfirmed):
		why = sayUnconfirmed
	case errors.Is(err, match.ErrDatabase):
		why = sayNotSaved
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		why = sayInterrupted
	default:
		return Tell(sayBug.With())
	}
	b.courier.Interrupt(ask.Where.Platform()) // so that nobody loses on time for it
	return Answer{Notice: why.With(), unsaved: true}
}
