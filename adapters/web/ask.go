package web

import (
	"context"
	"slices"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/view"
	"lolbot/adapters/web/internal/page"
	"lolbot/game/match"
)

// A page is like a private chat in which nothing arrives unasked.
var traits = view.Traits{Pages: true, Whispers: true, Discreet: true, Alone: true, OnlyPlace: true}

// handle gives the bot a command or a press of the visitor's.
func (a *Adapter) handle(v *visit, r core.Request) view.Response {
	defer func(arrived time.Time) { a.host.Meter.Action(time.Since(arrived)) }(time.Now())
	r.Who, r.Where, r.Traits, r.Locale, r.StartLink = v.person(), site.PlaceOf(v.user()), traits, string(v.language.Tag), a.rootFor(v)
	return a.bot.Handle(context.WithoutCancel(v.Context()), r) // a move in hand is finished
}

// ask is handle for what may keep the computer thinking.
func (a *Adapter) ask(v *visit, r core.Request) (response view.Response, err error) {
	err = a.guard.Think(v.Context(), func() { response = a.handle(v, r) })
	return response, err
}

// letPlay refuses a visitor who may not, and else keeps their session.
func (a *Adapter) letPlay(v *visit) error {
	if !a.mayPlay(v) {
		return errUninvited
	}
	return a.enrol(v, v.session)
}

// pressOf returns the press that a page's form has posted.
func pressOf(v *visit) (core.Request, error) {
	if data := v.PostForm.Get("data"); data != "" {
		return core.Request{Data: data}, nil
	}
	return core.Request{}, errNoPage
}

// answer leads to the match that a response shows. If there is none but the one in
// hand, it draws the page again, under the response's notice or its question.
func (a *Adapter) answer(v *visit, response view.Response, inHand match.ID, draw handler) (page.Page, error) {
	if i := slices.IndexFunc(response.Replies, func(r view.Reply) bool { return r.Match() != 0 }); i >= 0 && response.Replies[i].Match() != inHand {
		return a.leadTo(v, response.Replies[i].Match())
	}
	p, err := draw(v)
	if p.Notice = response.Notice; p.Notice == nil && response.Replies == nil {
		p.Notice = response.Toast
	}
	if m, ok := messageIn(response); ok {
		p.Dialog = new(screenOf(m))
	}
	return p, err
}

// messageIn returns the first reply that is neither a board nor meant for a chat.
func messageIn(response view.Response) (view.Message, bool) {
	for _, r := range response.Replies {
		if r.Tracking.Topic == "" && !r.Delete {
			return r.Message, true
		}
	}
	return view.Message{}, false
}
