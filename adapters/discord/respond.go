package discord

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/outbox"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// deferAfter leaves time for a slow call: Discord waits three seconds for the first response.
const deferAfter = time.Second

// An exchange is one interaction and the answers to it.
type exchange struct {
	*Adapter
	in      *interaction
	request core.Request
	arrived time.Time

	first     sync.Once     // makes the first response, or the deferral
	responded chan struct{} // closed after that

	mu       sync.Mutex
	tokenOK  bool            // whether the interaction's token serves follow-ups
	original match.MessageID // the public message that the token calls @original
}

// accept starts on an interaction. The channel closes when Discord has had its first response.
func (a *Adapter) accept(ctx context.Context, in *interaction) <-chan struct{} {
	x := &exchange{Adapter: a, in: in, arrived: time.Now(), responded: make(chan struct{})}
	var ok bool
	if x.request, ok = in.request(); ok {
		seen, _ := a.handled.ContainsOrAdd(in.ID, struct{}{})
		ok = !seen
	}
	if !ok {
		close(x.responded)
		return x.responded
	}
	if x.request.PrivateChat, x.request.Knock = x.privateChat, x.knock; !x.request.Traits.Alone {
		x.request.StandsIn, x.request.Lacks = x.standsInHere, x.lacks
	}
	if in.AppPermissions != nil {
		a.forms.Add(x.request.Where.ID, formAllowedBy(*in.AppPermissions))
	}
	ctx = context.WithoutCancel(ctx) // a move in hand is finished
	late := time.AfterFunc(deferAfter, func() { x.respondOnce(func() { x.deferResponse(ctx) }) })
	queued := a.lanes.Go(x.request.Who.ID, func() {
		if !x.request.Traits.AnswersOnly && x.shutOut(ctx) {
			x.request.Traits.AnswersOnly, x.request.WhyNoPosts = true, sayNotInThread
		}
		response := a.bot.Handle(ctx, x.request)
		a.host.Meter.Action(time.Since(x.arrived))
		// Off the lane, so that a slow call holds up none of this person's other games.
		a.answers.Go(func() {
			defer x.outbox.Hold(response.Replies)()
			response = x.sendDMs(ctx, response)
			late.Stop()
			x.answer(ctx, response)
		})
	})
	if !queued && late.Stop() {
		close(x.responded)
	}
	return x.responded
}

// respondOnce reports whether it ran respond. If not, the first response has been made.
func (x *exchange) respondOnce(respond func()) (ran bool) {
	x.first.Do(func() {
		defer close(x.responded)
		respond()
		ran = true
	})
	return ran
}

// deferResponse buys time. A command's placeholder is private, because that
// cannot be changed later and the command may hold a secret.
func (x *exchange) deferResponse(ctx context.Context) {
	if x.in.isPress() {
		_, _ = x.callback(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil)
		return
	}
	private := struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}{discordgo.MessageFlagsEphemeral}
	_, _ = x.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, private)
}

func (x *exchange) answer(ctx context.Context, response view.Response) {
	if response.Form != nil && x.respondOnce(func() { x.openForm(ctx, response.Form) }) {
		return
	}
	private := outbox.Route{Who: x.request.Who.ID, Send: x.send, ChatOf: x.queueOf}
	public := private
	if response.Confidential {
		// Anything public that this token makes, Discord shows under the command.
		public.Send, public.ChatOf = x.sendToChannel, channelOf
		if len(response.Replies) > 0 && !response.Replies[0].Delete && !x.canEdit(response.Replies[0]) {
			response.Notice = text.Lines(response.Notice, response.Say(sayOutOfReach.With()))
		}
	}
	replies := x.order(response)
	if !x.respondOnce(func() { replies = x.respond(ctx, replies) }) && !x.in.isPress() {
		// The placeholder takes the first reply if that is private, and else a word.
		filler := x.private(response.Say(sayDone.With()))
		if replies[0].Private && !replies[0].StandIn {
			filler, replies = replies[0], replies[1:]
		}
		x.outbox.AddBy(outbox.Route{Who: private.Who, Send: x.fillPlaceholder, ChatOf: x.queueOf}, filler)
	}
	for _, r := range replies {
		if r.Private {
			x.outbox.AddBy(private, r)
		} else {
			x.outbox.AddBy(public, r)
		}
	}
}

func (x *exchange) openForm(ctx context.Context, f *view.Form) {
	m := modalOf(f)
	if x.request.Traits.StandIn {
		m.CustomID = standInMark + m.CustomID
	}
	if _, err := x.callback(ctx, discordgo.InteractionResponseModal, m); err != nil {
		x.host.Log.Warn("could not open a form", "error", err)
	}
}

// order returns all that is to be sent, starting with what can be a first response.
func (x *exchange) order(response view.Response) []view.Reply {
	replies := response.Replies
	leads := len(replies) > 0 && !response.Confidential && (x.postsHere(replies[0]) || replies[0].Over != "" && replies[0].Over == x.request.Pressed)
	var first text.Text
	switch {
	case response.Notice != nil && leads:
		return append(replies, x.private(response.Notice))
	case leads:
		return replies
	case response.Notice != nil:
		first = response.Notice
	case response.Toast != nil:
		first = response.Toast
	case len(replies) > 0:
		first = response.Say(sayDone.With())
	default:
		first = response.Say(sayUnknown.With())
	}
	return append([]view.Reply{x.private(first)}, replies...)
}

func (x *exchange) private(t text.Text) view.Reply {
	return view.Reply{Message: view.Message{Text: t}, Place: x.request.Where.ID, Private: true}
}

// respond makes the first reply the first response, and returns what is still to be sent.
func (x *exchange) respond(ctx context.Context, replies []view.Reply) []view.Reply {
	r, kind := replies[0], discordgo.InteractionResponseChannelMessageWithSource
	if r.Over != "" {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	overtaken := x.edits.begin(r, x.request.Data)
	var id match.MessageID
	err := x.write(r, func(p *payload) error {
		posted, err := x.callback(ctx, kind, p)
		id = cmp.Or(r.Over, x.idOf(r, posted))
		return err
	})
	switch {
	case remote.Is(err, remote.Gone) && r.Delete && len(replies) > 1:
		return x.respond(ctx, replies[1:])
	case remote.Is(err, remote.Gone) && r.Over != "":
		replies[0].Over = ""
		return x.respond(ctx, replies)
	case isAnswered(err) && r.Over == "":
		return replies[1:] // by another replica, with the same news
	case err != nil:
		x.host.Log.Warn("could not respond to an interaction", "error", err)
		if r.Over == "" && remote.Is(err, remote.Lost) {
			replies[0].Text = r.Text.WithoutPings()
		}
		return replies
	}
	if !r.Private {
		x.setToken(true, id)
		x.keepRoute(r, id, originalPath)
	}
	if r.Delete { // a first response can only shrink it
		return append(replies[1:], r)
	}
	if overtaken() {
		return replies[1:]
	}
	return append(replies[1:], x.bot.Courier().Delivered(ctx, r, id)...)
}
