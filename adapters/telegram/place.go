package telegram

import (
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/game/match"
)

// A position says where a message is.
type position struct {
	ID      int     `json:"message_id"`
	Chat    chatRef `json:"chat"`
	Thread  int     `json:"message_thread_id"`
	InTopic bool    `json:"is_topic_message"`
	Direct  struct {
		Topic int64 `json:"topic_id"`
	} `json:"direct_messages_topic"`
}

// place takes a comment to be in its group. [Adapter.locate] knows better.
func (p position) place() match.Place {
	switch {
	case p.Direct.Topic != 0:
		return partOf(p.Chat.ID, directPrefix, p.Direct.Topic)
	case p.InTopic: // a chain of replies has a thread ID too
		return placeOf(p.Chat.ID, p.Thread)
	}
	return placeOf(p.Chat.ID, 0)
}

// A channelPost is a channel's post, as copied to its discussion group.
type channelPost struct {
	group chatID
	id    int
}

// locate returns a message's place, and for a comment also its group. A reply to
// a comment looks like any other reply, so locate remembers the posts that it learns of.
func (a *Adapter) locate(m *message) (place match.Place, parent match.PlaceID) {
	place = m.place()
	if m.Chat.ID > 0 || m.InTopic || m.Direct.Topic != 0 {
		return place, ""
	}
	post := channelPost{m.Chat.ID, m.Thread}
	switch to := m.ReplyTo; {
	case m.FromChannel:
		post.id = m.ID
	case to != nil && to.FromChannel:
		post.id = to.ID
	case a.postedAsComment(m) || to != nil && a.postedAsComment(to):
	case !a.posts.Contains(post):
		return place, ""
	}
	a.posts.Add(post, struct{}{})
	return partOf(post.group, commentsPrefix, int64(post.id)), place.ID
}

// postedAsComment recognises the bot's boards under a post: nowhere else does it
// send buttons as a reply.
func (a *Adapter) postedAsComment(m *message) bool {
	return m.From != nil && m.From.ID == a.me.Load().ID && m.Keyboard != nil && m.Thread != 0 && m.Thread != m.ID
}

// A destination is a place in the terms of sendMessage. At most one part after the chat is set.
type destination struct {
	chat                chatID
	topic, post, direct string
}

func destinationOf(place match.PlaceID) destination {
	c, rest := split(place)
	if post, ok := strings.CutPrefix(rest, commentsPrefix); ok {
		return destination{chat: c, post: post}
	}
	if direct, ok := strings.CutPrefix(rest, directPrefix); ok {
		return destination{chat: c, direct: direct}
	}
	return destination{chat: c, topic: rest}
}

// params name the chat and its topic.
func (d destination) params() tgbotapi.Params {
	params := tgbotapi.Params{"chat_id": d.chat.String()}
	params.AddNonEmpty("message_thread_id", d.topic)
	return params
}
