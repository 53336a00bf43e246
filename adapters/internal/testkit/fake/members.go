package fake

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// SetBotIn implements [Platform]. There is one server, and the room becomes its system channel.
func (f *Discord) SetBotIn(in Room, present bool) {
	f.mu.Lock()
	defer f.unlock()
	f.inServer, f.systemChannel = present, in.ID
	if s := f.sessions["session-0"]; s != nil && present {
		s.dispatch("GUILD_CREATE", f.guild())
	} else if s != nil {
		s.dispatch("GUILD_DELETE", object{"id": "1"})
	}
}

// Outage has the server be unavailable for a moment.
func (f *Discord) Outage() {
	f.mu.Lock()
	defer f.unlock()
	f.sessions["session-0"].dispatch("GUILD_DELETE", object{"id": "1", "unavailable": true})
	f.sessions["session-0"].dispatch("GUILD_CREATE", f.guild())
}

func (f *Discord) guild() object {
	guild := object{"id": "1", "system_channel_id": nil, "preferred_locale": "en-US"}
	if f.systemChannel != 0 {
		guild["system_channel_id"] = fmt.Sprint(f.systemChannel)
	}
	return guild
}

// ready begins a session, which lists the bot's servers and then describes each. It needs the lock.
func (f *Discord) ready(s *session, id string) {
	ready := object{"session_id": id, "resume_gateway_url": f.gatewayURL(), "guilds": []object{}}
	if f.inServer && s.shard == 0 {
		ready["guilds"] = []object{{"id": "1", "unavailable": true}}
		defer s.dispatch("GUILD_CREATE", f.guild())
	}
	s.dispatch("READY", ready)
}

func (f *Discord) getGuild(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	if f.inServer && r.PathValue("guild") == "1" {
		reply(w, http.StatusOK, f.guild())
	} else {
		deny(w, http.StatusNotFound, discordgo.ErrCodeUnknownGuild)
	}
}

// A Status is someone's standing in a Telegram group.
type Status string

// The statuses. One who is restricted may write, but not send photos. Of a stranger, Telegram knows nothing.
const (
	Member     Status = "member"
	Restricted Status = "restricted"
	Left       Status = "left"
	Stranger   Status = "stranger"
)

// TheBot is the bot as a member of a Telegram group.
var TheBot = User{ID: 1}

func (s Status) of(u User) object {
	return object{
		"status": cmp.Or(s, Member), "user": object{"id": u.ID, "is_bot": u == TheBot, "first_name": u.Name},
		"is_member": s == Restricted, "can_send_messages": s == Restricted,
	}
}

// SetBotIn implements [Platform].
func (f *Telegram) SetBotIn(in Room, present bool) {
	if present {
		f.Announce(TheBot, in, Left, Member)
	} else {
		f.Announce(TheBot, in, Member, Left)
	}
}

// Announce changes someone's status, and says so if the bot has asked for such updates.
func (f *Telegram) Announce(u User, in Room, from, to Status) {
	kind := "chat_member"
	if u == TheBot {
		kind = "my_chat_member"
	}
	f.SetStatus(u, to)
	f.mu.Lock()
	asked := strings.Contains(f.allowed, `"`+kind+`"`)
	f.mu.Unlock()
	if asked {
		f.publish(object{kind: object{
			"chat": object{"id": -in.ID, "type": "supergroup"}, "from": object{"id": 2}, "old_chat_member": from.of(u), "new_chat_member": to.of(u),
		}})
	}
}

// SetStatus changes someone's status in every group, and tells nobody.
func (f *Telegram) SetStatus(u User, to Status) {
	f.mu.Lock()
	defer f.unlock()
	f.statuses[u.ID] = to
}

func (f *Telegram) getChatMember(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	switch u := (User{ID: number(r.FormValue("user_id"))}); {
	case f.statuses[TheBot.ID] == Left:
		refuse(w, http.StatusForbidden, "Forbidden: bot was kicked from the supergroup chat")
	case f.statuses[u.ID] == Stranger:
		refuse(w, http.StatusBadRequest, "Bad Request: user not found")
	case f.admins[u.ID]:
		succeed(w, Status("administrator").of(u))
	default:
		succeed(w, f.statuses[u.ID].of(u))
	}
}
