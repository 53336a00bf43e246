package discord

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/outbox"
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

func channelOf(r view.Reply) outbox.Chat { return outbox.Chat(r.Place) }

// byToken returns the call that sends a reply with the interaction's token, if one does.
func (x *exchange) byToken(r view.Reply) (method, path string, ok bool) {
	switch ok, original := x.token(); {
	case ok && x.postsHere(r):
		return http.MethodPost, x.webhook(), true
	case ok && r.Over != "" && r.Over == original:
		return http.MethodPatch, x.webhook() + originalPath, true
	}
	return "", "", false
}

// queueOf keeps what goes by the token from waiting out a channel's rate limit, which does not bind it.
func (x *exchange) queueOf(r view.Reply) outbox.Chat {
	if _, _, ok := x.byToken(r); ok {
		return outbox.Chat(x.request.Event)
	}
	return channelOf(r)
}

// send is the exchange's [outbox.Sender]. It prefers the interaction's token,
// which needs no permissions and works where the bot is not a member.
func (x *exchange) send(ctx context.Context, r view.Reply) (match.MessageID, error) {
	method, path, ok := x.byToken(r)
	if !ok {
		id, err := x.sendToChannel(ctx, r)
		anew := r
		anew.Over = ""
		if _, _, ok := x.byToken(anew); ok && remote.Is(err, remote.Refused) && r.Needed() {
			err = &remote.Error{Kind: remote.Gone, Text: err.Error()} // so it is posted anew, with the token
		}
		return id, err
	}
	sent, err := x.sendBy(ctx, method, path, r, "")
	if remote.Is(err, remote.Refused) && !r.Delete { // calls to a dead webhook count towards a ban
		x.setToken(false, "")
		return x.sendToChannel(ctx, r)
	}
	id := cmp.Or(r.Over, x.idOf(r, sent))
	if err == nil && !r.Private && !r.Delete {
		x.keepRoute(r, id, "/messages/"+sent)
	}
	return id, err
}

func (x *exchange) fillPlaceholder(ctx context.Context, r view.Reply) (match.MessageID, error) {
	if ok, _ := x.token(); !ok {
		return "", nil
	}
	r.Private = false // the placeholder is so already, and an edit takes no such flag
	_, err := x.sendBy(ctx, http.MethodPatch, x.webhook()+originalPath, r, "")
	return "", err
}

// sendBy posts, edits or deletes through one route. Only a post to a channel takes a nonce.
func (a *Adapter) sendBy(ctx context.Context, method, path string, r view.Reply, nonce string) (message string, err error) {
	if r.Delete && method == http.MethodPatch {
		return "", a.rest.call(ctx, http.MethodDelete, path, nil, nil)
	}
	var sent messageRef
	err = a.write(r, func(p *payload) error {
		p.Nonce, p.EnforceNonce = nonce, nonce != ""
		return a.rest.call(ctx, method, path, p, &sent)
	})
	return sent.ID, err
}

var errNoToken = &remote.Error{Text: "a private message needs its interaction, which has expired", Closed: true}

// sendToChannel is the [outbox.Sender] for when the reply has no token of its own.
func (a *Adapter) sendToChannel(ctx context.Context, r view.Reply) (match.MessageID, error) {
	switch {
	case r.Private:
		return "", errNoToken
	case r.AnswersOnly || standsIn(r): // a call to the channel would be refused, and count towards a ban
		return r.Over, a.editByRoute(ctx, r)
	case r.Over == "":
		return a.post(ctx, r)
	}
	channel, message, _ := strings.Cut(snowflake(r.Over), ":")
	_, err := a.sendBy(ctx, http.MethodPatch, "/channels/"+channel+"/messages/"+message, r, "")
	if err == nil || remote.AsError(err).Code != discordgo.ErrCodePerformedOperationOnArchivedThread || r.Tracking.Topic == "" {
		return r.Over, err
	}
	if r.Delete { // not worth reopening the thread for, so it is not shrunk either
		return r.Over, &remote.Error{Kind: remote.Gone, Text: err.Error()}
	}
	r.Over = "" // an archived thread takes no edit, but a new message reopens it
	return a.post(ctx, r)
}

// post makes at most one message, however often it is tried.
func (a *Adapter) post(ctx context.Context, r view.Reply) (match.MessageID, error) {
	sent, err := a.sendBy(ctx, http.MethodPost, "/channels/"+snowflake(r.Place)+"/messages", r, strconv.FormatUint(r.Nonce.ID, 36))
	if r.Over = messageID(r.Place, sent); err == nil && r.Nonce.Version != r.Tracking.Version { // it may be the first try's
		r.Nonce.Version = r.Tracking.Version
		return a.sendToChannel(ctx, r)
	}
	return r.Over, err
}
