package chat

import (
	"context"
	"strconv"
	"strings"

	"lolbot/game/match"
	"lolbot/game/record"
)

// What may follow /start in a link that leads to the private chat, besides a code.
const (
	startOpen       = "open-"  // and a match
	startTournament = "enter-" // and a tournament
	startDaily      = "daily"
	startHistory    = "history"
)

// isPrivate reports whether the sender is in their private chat, or has no other.
func (x *exchange) isPrivate() bool { return x.Traits.Alone || x.PrivateChat == nil }

// inPrivate runs a handler in the sender's private chat. If the bot cannot write
// there, it leads them there with a link that sends start.
func (x *exchange) inPrivate(ctx context.Context, start string, handle func(*exchange, context.Context) (result, error)) (result, error) {
	if x.isPrivate() {
		return handle(x, ctx)
	}
	there, reachable := x.moveToPrivate(ctx)
	if !reachable {
		return answer{Notice: sayNoPrivateChat.With(), Start: start}, nil
	}
	r, err := handle(there, ctx)
	if err != nil {
		return nil, err
	}
	response, err := there.present(ctx, r)
	return answer{Notice: saySentInPrivate.With(), Replies: response.Replies, Confidential: true}, err
}

// moveToPrivate returns the same request as if it had been typed in the sender's private chat.
func (x *exchange) moveToPrivate(ctx context.Context) (there *exchange, reachable bool) {
	private, err := x.PrivateChat(ctx)
	r := x.Request
	r.Where, r.Parent, r.Pressed, r.Private = private, "", "", true
	r.Traits = Traits{Toasts: x.Traits.Toasts, Whispers: true, Discreet: true, Alone: true}
	return &exchange{Bot: x.Bot, Request: r, welcomed: true}, err == nil
}

// followLink does what a start link asks. If the word is not from one, its result is nil.
func (x *exchange) followLink(ctx context.Context, word string) (result, error) {
	_, isCode := match.ParseCode(word)
	_, digits, _ := strings.Cut(word, "-")
	id, _ := strconv.ParseInt(digits, 36, 64) // nothing has the ID 0
	switch {
	case x.Anonymous:
	case isCode:
		return x.join(ctx, call{words: []string{word}})
	case !x.Traits.Alone:
	case strings.HasPrefix(word, startOpen):
		return x.openByID(ctx, match.ID(id))
	case strings.HasPrefix(word, startTournament):
		return x.joinByLink(ctx, record.TournamentID(id))
	case word == startDaily:
		return x.playDailyCode(ctx)
	case word == startHistory:
		return x.history(ctx, call{})
	}
	return nil, nil
}
