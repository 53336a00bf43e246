package chat

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"lolbot/adapters/chat/internal/limit"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// An exchange is one request that is being answered.
type exchange struct {
	*Bot
	Request
	welcomed, chatterAdmitted bool
	left                      []Reply // by leave, to go before the answer
}

// Handle answers a request. Whatever it changed is on disk when it returns.
func (b *Bot) Handle(ctx context.Context, r Request) (response Response) {
	defer func() {
		if cause := recover(); cause != nil {
			b.config.Log.Error("a request panicked", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			response = Response{Notice: b.languages.fallback.Say(sayBug.With())}
		}
	}()
	r.Private = r.Traits.Alone
	x := &exchange{Bot: b, Request: r}
	x.learnLanguage(ctx)
	response = x.respond(ctx)
	x.translate(ctx, &response)
	return response
}

func (x *exchange) respond(ctx context.Context) Response {
	response, err := x.handle(ctx)
	if err != nil {
		response = x.failure(err)
	}
	if !errors.Is(err, errTooFast) && x.isChatter(response) {
		if err := x.admitChatter(); err != nil {
			return x.failure(err)
		}
	}
	if x.welcomed && x.Data == "" && !response.Unsaved && !response.Confidential {
		response.Replies = append(response.Replies, x.catchUp(ctx, response.Replies)...)
	}
	for i := range response.Replies {
		if reply := &response.Replies[i]; reply.Place == x.Where.ID {
			reply.AnswersOnly = x.Traits.AnswersOnly
		}
	}
	return response
}

func (x *exchange) handle(ctx context.Context) (Response, error) {
	handle := x.handleText
	if x.Data != "" {
		handle = x.handlePress
	}
	result, err := handle(ctx)
	if errors.Is(err, match.ErrDuplicate) {
		result, err = x.repeated(ctx)
	}
	if err != nil {
		return Response{}, err
	}
	response, err := x.present(ctx, result)
	response.Replies = append(x.left, response.Replies...)
	return response, err
}

// welcome lets in a request that is meant for the bot.
func (x *exchange) welcome(ctx context.Context) error {
	if x.welcomed {
		return nil
	}
	err := x.admit(limit.Actions)
	if x.welcomed = err == nil && !x.Anonymous; x.welcomed {
		x.people.refreshName(ctx, x.Who)
		x.rememberApp(ctx)
	}
	return err
}

// failure tells the player what to do, and the operator what went wrong.
func (b *Bot) failure(err error) Response {
	if refusal, ok := errors.AsType[text.Refusal](err); ok {
		return Response{Notice: refusal.Text}
	}
	if errors.Is(err, errFlood) {
		return Response{Toast: sayTooFast.With()}
	}
	if errors.Is(err, match.ErrDamaged) {
		b.config.Log.Error("a match is damaged", "error", err)
	}
	for reason, phrase := range refusals {
		if errors.Is(err, reason) {
			return Response{Notice: phrase.With()}
		}
	}
	b.config.Log.Error("a request failed", "error", err)
	switch {
	case errors.Is(err, match.ErrUnconfirmed):
		return Response{Notice: sayUnconfirmed.With(), Unsaved: true}
	case errors.Is(err, match.ErrDatabase):
		return Response{Notice: sayNotSaved.With(), Unsaved: true}
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return Response{Notice: sayInterrupted.With(), Unsaved: true}
	}
	return Response{Notice: sayBug.With()}
}

// reply puts a message in place of the pressed one, or posts it after a command.
func (x *exchange) reply(m Message) answer {
	return answer{Replies: []Reply{{Message: m, Place: x.Where.ID, Over: x.Pressed}}}
}

// post answers with a message that everyone sees, if the platform can.
func (x *exchange) post(m Message) answer {
	if x.Traits.EditsOnly {
		return answer{}
	}
	return answer{Replies: []Reply{{Message: m, Place: x.Where.ID}}}
}

// whisper shows a message to the sender alone, or else makes it the reply.
func (x *exchange) whisper(m Message) answer {
	if x.Traits.Whispers {
		return answer{Replies: []Reply{{Message: m, Place: x.Where.ID, Private: true}}}
	}
	return x.reply(m)
}

// aside shows a message that concerns only the sender. It replaces a pressed
// message that only they can see, and never one that others can.
func (x *exchange) aside(m Message) answer {
	switch {
	case x.Pressed != "" && (x.Traits.PrivateMessage || x.Traits.Alone) && (m.Image.Picture == nil || !x.Traits.Toasts):
		return x.reply(m)
	case x.Traits.Whispers && !x.Traits.Alone:
		return x.whisper(m)
	}
	return x.post(m)
}

// leavePrivate has the answer posted for everyone, if only the sender can see the pressed message.
func (x *exchange) leavePrivate() {
	if x.Traits.PrivateMessage {
		x.leave()
	}
}

// leave deletes the pressed message, so the answer goes elsewhere.
func (x *exchange) leave() {
	if x.Pressed != "" {
		x.left, x.Pressed = []Reply{retirement(x.Where.ID, x.Pressed)}, ""
	}
}

// cutsLabels reports whether a label is cut to its share of a row. Elsewhere, it is rows that are scarce.
func (x *exchange) cutsLabels() bool { return x.Traits.Toasts }
