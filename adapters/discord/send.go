package discord

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const (
	tokenLife    = 14 * time.Minute // Discord says 15
	originalPath = "/messages/@original"
)

func (x *exchange) webhook() string { return "/webhooks/" + x.in.AppID + "/" + x.in.Token }

func (x *exchange) setToken(ok bool, original match.MessageID) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.tokenOK, x.original = ok, original
}

func (x *exchange) token() (ok bool, original match.MessageID) {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.tokenOK && time.Since(x.arrived) < tokenLife, x.original
}

// send is the exchange's [outbox.Sender]. It prefers the interaction's token,
// which needs no permissions and works where the bot is not a member.
func (x *exchange) send(ctx context.Context, r view.Reply) (match.MessageID, error) {
	ok, original := x.token()
	var method, path string
	switch {
	case ok && r.Over == "" && r.Place == x.request.Where.ID:
		method, path = http.MethodPost, x.webhook()
	case ok && r.Over != "" && r.Over == original:
		method, path = http.MethodPatch, x.webhook()+originalPath
	default:
		id, err := x.sendToChannel(ctx, r)
		if ok && remote.Is(err, remote.Refused) && r.Needed() && r.Place == x.request.Where.ID {
			err = &remote.Error{Kind: remote.Gone, Text: err.Error()} // so it is posted anew, with the token
		}
		return id, err
	}
	id, err := x.sendBy(ctx, method, path, r)
	if remote.Is(err, remote.Refused) && !r.Delete { // calls to a dead webhook count towards a ban
		x.setToken(false, "")
		return x.sendToChannel(ctx, r)
	}
	if _, message, _ := strings.Cut(snowflake(id), ":"); err == nil && !r.Private {
		x.keepRoute(id, "/messages/"+message)
	}
	return id, err
}

func (x *exchange) fillPlaceholder(ctx context.Context, r view.Reply) (match.MessageID, error) {
	if ok, _ := x.token(); !ok {
		return "", nil
	}
	r.Private = false // the placeholder is so already, and an edit takes no such flag
	_, err := x.sendBy(ctx, http.MethodPatch, x.webhook()+originalPath, r)
	return "", err
}

// sendBy posts, edits or deletes through one route.
func (a *Adapter) sendBy(ctx context.Context, method, path string, r view.Reply) (match.MessageID, error) {
	if r.Delete && method == http.MethodPatch {
		return r.Over, a.rest.call(ctx, http.MethodDelete, path, nil, nil)
	}
	var sent messageRef
	err := a.write(r, func(p *payload) error { return a.rest.call(ctx, method, path, p, &sent) })
	return messageID(r.Place, sent.ID), err
}

var errOutOfReach = &remote.Error{Text: "the bot is not in that channel, and has no recent interaction there"}

func (a *Adapter) canEdit(r view.Reply) bool {
	_, ok := a.routes.to(r.Over)
	return ok || !r.AnswersOnly
}

// sendToChannel is the [outbox.Sender] for when the reply has no token of its own.
func (a *Adapter) sendToChannel(ctx context.Context, r view.Reply) (match.MessageID, error) {
	if r.Private {
		return "", &remote.Error{Text: "a private message needs its interaction, which has expired"}
	}
	method, path := http.MethodPost, "/channels/"+snowflake(r.Place)+"/messages"
	if channel, message, ok := strings.Cut(snowflake(r.Over), ":"); ok {
		method, path = http.MethodPatch, "/channels/"+channel+"/messages/"+message
	}
	if r.AnswersOnly { // a call would be refused, and count towards a ban
		var ok bool
		if path, ok = a.routes.to(r.Over); !ok {
			return "", errOutOfReach
		}
	} else if err := a.rest.pace.Wait(ctx); err != nil {
		return "", err
	}
	id, err := a.sendBy(ctx, method, path, r)
	if err != nil && remote.AsError(err).Code == discordgo.ErrCodePerformedOperationOnArchivedThread && r.Over != "" && r.Match() != 0 {
		r.Over = "" // an archived thread takes no edit, but a new message reopens it
		return a.sendToChannel(ctx, r)
	}
	return id, err
}

// openDM returns a user's private chat. Only sending tells whether it is open to the bot.
func (a *Adapter) openDM(ctx context.Context, user match.UserID) (match.Place, error) {
	var channel messageRef
	err := a.rest.call(ctx, http.MethodPost, "/users/@me/channels", map[string]string{"recipient_id": snowflake(user)}, &channel)
	return match.Place{ID: match.PlaceID(prefix + channel.ID), Community: match.CommunityID(prefix + channel.ID)}, err
}
