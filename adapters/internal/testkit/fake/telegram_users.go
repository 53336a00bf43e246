package fake

import (
	"encoding/json"
	"fmt"
	"maps"
)

func (f *Telegram) sender(u User) object {
	f.admins[u.ID] = u.Admin
	return object{"id": u.ID, "first_name": u.Name, "username": u.Handle}
}

func (f *Telegram) event(update object) *Event {
	return &Event{server: &f.server, send: func() { f.publish(maps.Clone(update)) }}
}

// Say implements [Platform]. A room's chat is the negative of its ID.
func (f *Telegram) Say(from User, in Room, text string, opponent ...User) *Event {
	return f.say(from, in, text, Message{}, opponent)
}

// Reply sends a text in reply to one of the bot's messages.
func (f *Telegram) Reply(from User, to Message, text string) *Event {
	return f.say(from, to.Room, text, to, nil)
}

// Follow opens a start link, and presses Start.
func (f *Telegram) Follow(from User, link string) *Event {
	f.t.Helper()
	found := startLink.FindStringSubmatch(link)
	if found == nil {
		f.t.Fatalf("%s does not start the bot", link)
	}
	return f.Say(from, Room{}, "/start "+found[1])
}

// quote returns one of the bot's messages as an update holds it. It needs the lock.
func (f *Telegram) quote(m Message) object {
	quoted := f.position(m.chat, m.Room.Topic, m.ID)
	quoted["from"] = object{"id": 1, "is_bot": true, "username": TelegramBot}
	if m.Picture {
		quoted["photo"] = []object{{"file_id": fmt.Sprint(m.ID)}}
	}
	return quoted
}

func (f *Telegram) say(from User, in Room, text string, to Message, opponent []User) *Event {
	f.mu.Lock()
	chat := -in.ID
	if chat == 0 {
		chat, f.started[from.ID] = from.ID, true
	}
	m := f.position(chat, in.Topic, f.newID())
	if to.ID != 0 {
		m["reply_to_message"] = f.quote(to)
	}
	for _, u := range opponent {
		m["entities"] = []object{{"type": "text_mention", "offset": units(text) + 1, "length": units(u.Name), "user": f.sender(u)}}
		text += " " + u.Name
	}
	m["from"], m["text"] = f.sender(from), text
	f.unlock()
	e := f.event(object{"message": m})
	e.send()
	return e
}

// Press implements [Platform].
func (f *Telegram) Press(from User, m Message, action string) *Event {
	f.t.Helper()
	data := f.mustFind(m, action).Data
	f.mu.Lock()
	id := fmt.Sprint(f.newID())
	query := object{"id": id, "from": f.sender(from), "data": data, "chat_instance": "42"}
	if m.chat == 0 {
		query["inline_message_id"] = fmt.Sprint(m.ID)
	} else {
		query["message"] = f.quote(m)
	}
	e := f.event(object{"callback_query": query})
	f.presses[id] = press{e, from.ID}
	f.unlock()
	e.send()
	return e
}

// Raw delivers any update.
func (f *Telegram) Raw(update string) {
	var decoded object
	if err := json.Unmarshal([]byte(update), &decoded); err != nil {
		f.t.Fatal(err)
	}
	f.publish(decoded)
}

// Inline types "@bot query" in a chat that the bot is not in, and posts every result.
func (f *Telegram) Inline(from User, query string) (posted []Message) {
	f.t.Helper()
	f.publish(object{"inline_query": object{"id": query + "?", "from": object{"id": from.ID}, "query": query}})
	f.expect("inline results", func() bool { return f.inline != nil })
	f.mu.Lock()
	defer f.unlock()
	for _, m := range f.inline {
		posted = append(posted, f.show(m))
	}
	f.inline = nil
	return posted
}

// Migrate turns a group into a supergroup. Unless it is announced, the bot
// learns of it only from a refused call.
func (f *Telegram) Migrate(from, to Room, announced bool) {
	f.mu.Lock()
	f.migrated[-from.ID] = -to.ID
	f.unlock()
	if announced {
		f.Raw(fmt.Sprintf(`{"message":{"message_id":1,"chat":{"id":%d},"migrate_to_chat_id":%d}}`, -from.ID, -to.ID))
	}
}

// SetBlocked implements [Platform].
func (f *Telegram) SetBlocked(u User, blocked bool) {
	f.mu.Lock()
	defer f.unlock()
	f.blocked[u.ID] = blocked
}
