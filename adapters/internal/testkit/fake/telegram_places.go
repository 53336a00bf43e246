package fake

import (
	"encoding/json"
	"net/http"
)

// channels are the places that belong to a channel. In them a [Room]'s topic is
// a post, or a person's direct messages.
type channels struct {
	direct  map[int64]bool  // by chat
	threads map[int64]int64 // the post that a message is under; a post is under itself
}

// UnderPost forwards a channel's post to a group, and returns the room of its comments.
func (f *Telegram) UnderPost(group Room) Room {
	f.mu.Lock()
	defer f.unlock()
	post := f.newID()
	f.threads[post] = post
	return Room{group.ID, post}
}

// DirectMessages makes a chat a channel's direct messages, and returns a user's room in it.
func (f *Telegram) DirectMessages(chat Room, u User) Room {
	f.mu.Lock()
	defer f.unlock()
	f.direct[-chat.ID] = true
	return Room{chat.ID, u.ID}
}

// position returns the fields that say where a message is. It needs the lock.
func (f *Telegram) position(chat, topic, id int64) object {
	m := object{"message_id": id, "chat": object{"id": chat}}
	switch {
	case f.direct[chat]:
		m["direct_messages_topic"] = object{"topic_id": topic}
	case f.threads[topic] != 0:
		f.threads[id], m["message_thread_id"] = topic, topic
		m["reply_to_message"] = object{
			"message_id": topic, "chat": m["chat"], "is_automatic_forward": true,
			"from": object{"id": 777000, "first_name": "Telegram"}, "sender_chat": object{"id": -1009},
		}
	default:
		m["message_thread_id"], m["is_topic_message"] = topic, topic != 0
	}
	return m
}

// topicOf returns where in a chat a new message lands. It needs the lock.
func (f *Telegram) topicOf(chat int64, r *http.Request) int64 {
	if f.direct[chat] {
		return number(r.FormValue("direct_messages_topic_id"))
	}
	var quoted struct {
		ID int64 `json:"message_id"`
	}
	_ = json.Unmarshal([]byte(r.FormValue("reply_parameters")), &quoted) // most have none
	if post := f.threads[quoted.ID]; post != 0 {
		return post
	}
	if topic := number(r.FormValue("message_thread_id")); f.threads[topic] == 0 { // only a forum heeds it
		return topic
	}
	return 0
}
