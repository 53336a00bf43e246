package discord

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// Where a person's direct messages are closed, ephemeral messages stand in for
// them. A board keeps its place there, and only its message is elsewhere.
const (
	standInSuffix = ":ephemeral" // ends such a message's ID
	standInMark   = "~"          // starts the data of its buttons
)

func isStandIn(id match.MessageID) bool { return strings.HasSuffix(string(id), standInSuffix) }

func standsIn(r view.Reply) bool { return r.StandIn || isStandIn(r.Over) }

func (x *exchange) standsInHere(id match.MessageID) bool {
	return isStandIn(id) && strings.HasPrefix(string(id), string(x.request.Where.ID)+":")
}

// postsHere reports whether a reply is a new message in the interaction's channel.
func (x *exchange) postsHere(r view.Reply) bool {
	return r.Over == "" && (r.Place == x.request.Where.ID || r.StandIn)
}

// idOf returns the ID of a reply that has been posted in the interaction's channel.
func (x *exchange) idOf(r view.Reply, message string) match.MessageID {
	if r.StandIn && message != "" {
		message += standInSuffix
	}
	return messageID(x.request.Where.ID, message)
}

// withRefresh adds a way to the current board, since an ephemeral one can be edited for only 15 minutes.
// It is spare where nobody else is going to move.
func withRefresh(m view.Message, spare bool) view.Message {
	hasOne := func(p view.Pad) bool {
		return slices.ContainsFunc(slices.Concat(p.Wrap(maxRowWidth)...), func(b view.Button) bool { return b.Action == view.Redraw })
	}
	if len(m.Pads) == 0 || slices.ContainsFunc(m.Pads, hasOne) {
		return m
	}
	m.Pads = slices.Clone(m.Pads)
	pad := &m.Pads[len(m.Pads)-1]
	pad.Rows = slices.Clone(pad.Rows)
	last := &pad.Rows[len(pad.Rows)-1]
	last.Buttons = append(slices.Clip(last.Buttons), view.Button{Label: m.Say(labelRefresh.With()), Action: view.Redraw, Spare: spare})
	return m
}

// privateChat is [core.Request.PrivateChat].
func (x *exchange) privateChat(ctx context.Context) (match.Place, error) {
	place, err := x.openDM(ctx, x.request.Who.ID)
	return place, adviseOnDMs(err)
}

// openDM returns a user's private chat. Only sending tells whether that is open to the bot.
func (a *Adapter) openDM(ctx context.Context, who match.UserID) (match.Place, error) {
	if place, known := a.privateChats.Get(who); known {
		return place, nil
	}
	var channel messageRef
	err := remote.Briefly(ctx, func(ctx context.Context) error {
		return a.rest.call(ctx, http.MethodPost, "/users/@me/channels", map[string]string{"recipient_id": snowflake(who)}, &channel)
	})
	if err != nil {
		return match.Place{}, err
	}
	place := match.Place{ID: match.PlaceID(prefix + channel.ID), Community: match.CommunityID(prefix + channel.ID)}
	a.privateChats.Add(who, place)
	return place, nil
}

func adviseOnDMs(err error) error {
	if remote.Is(err, remote.Refused) {
		return sayDMsClosed.Refuse()
	}
	return err
}

// knock is [core.Request.Knock]. Of a channel, the interaction has told all that there is to know.
func (x *exchange) knock(ctx context.Context, place match.PlaceID, words text.Text) error {
	if place == x.request.Where.ID && !x.request.Traits.Alone {
		return nil
	}
	r := view.Reply{Message: view.Message{Text: words}, Place: place, Nonce: view.NewNonce(0)}
	return adviseOnDMs(remote.Briefly(ctx, func(ctx context.Context) error {
		_, err := x.sendToChannel(ctx, r)
		return err
	}))
}

// sendDMs tries a response's direct messages before anything is said of them.
// It returns the response that is left, with stand-ins for those that were refused.
func (x *exchange) sendDMs(ctx context.Context, response view.Response) view.Response {
	private, _ := x.privateChats.Peek(x.request.Who.ID)
	var left []view.Reply
	for _, r := range response.Replies {
		if r.Place != private.ID || r.Over != "" || x.postsHere(r) {
			left = append(left, r)
			continue
		}
		r.Nonce = view.NewNonce(r.Tracking.Version)
		switch id, err := x.sendToChannel(ctx, r); {
		case err == nil:
			left = append(left, x.bot.Courier().Delivered(ctx, r, id)...)
		case remote.Is(err, remote.Refused):
			r.Text, r.StandIn, r.AnswersOnly = text.Paragraphs(r.Text, response.Say(sayDMsClosed.With())), true, true
			left, response.Notice, response.Confidential = append(left, r), nil, false
		default: // the outbox tries again
			left = append(left, r)
		}
	}
	response.Replies = left
	return response
}
