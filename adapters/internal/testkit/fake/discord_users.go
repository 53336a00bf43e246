package fake

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	useExternalApps = 1 << 50
	botPermissions  = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
)

type option = discordgo.ApplicationCommandOption

// personOptions has the commands whose person is no opponent.
var personOptions = map[string]string{"moderate": "player"}

// Say implements [Platform]. It sends only what the bot has registered.
func (f *Discord) Say(from User, in Room, command string, opponent ...User) *Event {
	f.t.Helper()
	words := strings.Fields(strings.TrimPrefix(command, "/"))
	for _, u := range opponent {
		words = append(words, fmt.Sprint(cmp.Or(personOptions[words[0]], "opponent"), ":", u.ID))
	}
	var declared []*option
	f.mu.Lock()
	for _, c := range f.commands {
		declared = append(declared, &option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: c.Name, Options: c.Options})
	}
	f.mu.Unlock()
	room := Message{Room: in, chat: cmp.Or(in.Topic, in.ID, from.ID)}
	return f.interact(from, room, object{"type": discordgo.InteractionApplicationCommand, "data": f.fill(declared, words)[0]})
}

func (f *Discord) fill(declared []*option, words []string) (filled []object) {
	f.t.Helper()
	for i, word := range words {
		name, value, _ := strings.Cut(word, ":")
		at := slices.IndexFunc(declared, func(o *option) bool { return o.Name == name })
		if at < 0 {
			f.t.Fatalf("%q is not registered", name)
		}
		o := object{"name": name, "type": declared[at].Type, "value": value}
		switch declared[at].Type {
		case discordgo.ApplicationCommandOptionSubCommand:
			o["options"] = f.fill(declared[at].Options, words[i+1:])
			return []object{o}
		case discordgo.ApplicationCommandOptionInteger:
			o["value"] = number(value)
		}
		filled = append(filled, o)
	}
	return filled
}

// Press implements [Platform].
func (f *Discord) Press(from User, m Message, action string) *Event {
	f.t.Helper()
	b := f.mustFind(m, action)
	data := object{"custom_id": b.Data}
	if b.Menu {
		data = object{"custom_id": "menu", "values": []string{b.Data}}
	}
	// No release of discordgo knows a component of type 99.
	pressed := object{"id": fmt.Sprint(m.ID), "components": []object{{"type": 99}}}
	if m.OnlyFor != 0 {
		pressed["flags"] = discordgo.MessageFlagsEphemeral
	}
	if m.OnlyFor != 0 && m.OnlyFor != from.ID {
		f.t.Fatalf("user %d cannot see %+v", from.ID, m)
	}
	return f.interact(from, m, object{"type": discordgo.InteractionMessageComponent, "data": data, "message": pressed})
}

// Submit sends the answer to a modal.
func (f *Discord) Submit(from User, form Message, answer string) *Event {
	f.mu.Lock()
	opened := f.modals[form.ID]
	f.mu.Unlock()
	f.within("answer", units(answer), 1, opened.longest)
	input := object{"type": discordgo.TextInputComponent, "custom_id": opened.input, "value": answer}
	pressed := object{"id": fmt.Sprint(opened.over.ID)}
	if opened.over.OnlyFor != 0 {
		pressed["flags"] = discordgo.MessageFlagsEphemeral
	}
	data := object{"custom_id": form.Form, "components": []object{{"type": labelComponent, "component": input}}}
	return f.interact(from, opened.over, object{"type": discordgo.InteractionModalSubmit, "data": data, "message": pressed})
}

func (f *Discord) interact(from User, at Message, body object) *Event {
	f.mu.Lock()
	id := fmt.Sprint(f.newID())
	token := Secret + id
	e := &Event{server: &f.server, send: func() { f.deliver(at.Room, body) }}
	f.interactions[token] = &interaction{e, from.ID, Message{Room: at.Room, chat: at.chat}, at.ID, body["type"].(discordgo.InteractionType)}
	body["app_permissions"] = fmt.Sprint(botPermissions &^ f.withheld)
	f.knowDM(from.ID)
	channel := object{"id": fmt.Sprint(at.chat)}
	if _, private := f.hidden[at.Room.Topic]; private {
		channel["type"], channel["parent_id"] = discordgo.ChannelTypeGuildPrivateThread, fmt.Sprint(at.Room.ID)
	} else if at.Room.Topic != 0 {
		channel["type"], channel["parent_id"] = discordgo.ChannelTypeGuildPublicThread, fmt.Sprint(at.Room.ID)
	}
	if f.forbidden { // as where only a user has installed the app
		body["authorizing_integration_owners"] = object{"1": fmt.Sprint(from.ID)}
	}
	f.unlock()

	body["id"], body["token"], body["application_id"], body["channel"] = id, token, "1", channel
	body["locale"] = from.Locale
	user, permissions := object{"id": fmt.Sprint(from.ID), "username": "user", "global_name": from.Name}, int64(0)
	if !from.Muted {
		permissions = useExternalApps
	}
	if from.Admin {
		permissions |= discordgo.PermissionManageServer
	}
	if at.Room.ID == 0 {
		body["context"], body["user"] = 1, user
	} else {
		body["guild_id"], body["member"] = "1", object{"user": user, "permissions": fmt.Sprint(permissions)}
	}
	e.send()
	return e
}

// deliver spreads rooms over the shards.
func (f *Discord) deliver(room Room, body any) {
	f.mu.Lock()
	defer f.unlock()
	if f.endpoint != "" {
		data, _ := json.Marshal(body) // it holds only plain values
		go f.Post(f.endpoint, data, time.Now())
	} else if s := f.sessions[fmt.Sprint("session-", room.ID%int64(f.shards))]; s != nil {
		s.dispatch("INTERACTION_CREATE", body)
	}
}

// Raw delivers any interaction.
func (f *Discord) Raw(interaction string) { f.deliver(Room{}, json.RawMessage(interaction)) }

// Post signs any body as of a time, sends it to an endpoint, and returns the status.
func (f *Discord) Post(url string, body []byte, signedAt time.Time) int {
	request, _ := http.NewRequest(http.MethodPost, url, bytes.NewReader(body)) // the URL is a test's own
	timestamp := fmt.Sprint(signedAt.Unix())
	request.Header.Set("X-Signature-Timestamp", timestamp)
	request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(f.key, append([]byte(timestamp), body...))))
	return post(request)
}

// RouteTo implements [Platform].
func (f *Discord) RouteTo(url string) {
	f.mu.Lock()
	defer f.unlock()
	f.endpoint = url
}
