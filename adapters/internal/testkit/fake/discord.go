package fake

import (
	"cmp"
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// Discord is the REST API and gateway of one application.
type Discord struct {
	server
	gateway
	portal
	key          ed25519.PrivateKey
	endpoint     string
	commands     []command
	guildsOnly   bool
	englishOnly  bool
	interactions map[string]*interaction // by token
	modals       map[int64]openModal
	dms          map[int64]bool   // the known private chats, each numbered as its user, and whether it is open
	nonces       map[string]int64 // the message that each has made
	hidden       map[int64]bool   // the private threads, and whether the bot has yet to be added
	forbidden    bool
	withheld     int64 // permissions

	inServer      bool
	systemChannel int64
}

type interaction struct {
	*Event
	from     int64
	room     Message // an empty message in its channel
	original int64
	kind     discordgo.InteractionType
}

// NewDiscord starts a fake for the length of a test.
func NewDiscord(t testing.TB) *Discord {
	f := &Discord{key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), interactions: map[string]*interaction{}}
	f.shards, f.sessions, f.modals = 1, map[string]*session{}, map[int64]openModal{}
	f.dms, f.nonces, f.hidden = map[int64]bool{}, map[string]int64{}, map[int64]bool{}
	f.beatMillis, f.beatsLeft = 45_000, math.MaxInt
	limited := object{"message": "You are being rate limited.", "retry_after": 0.2}
	mux := http.NewServeMux()
	route := func(method, path string, handler http.HandlerFunc) {
		mux.HandleFunc(method+" /api/v9"+path, func(w http.ResponseWriter, r *http.Request) {
			if r.PathValue("token") == "" && r.Header.Get("Authorization") != "Bot "+f.Token() {
				deny(w, http.StatusUnauthorized, 0)
				return
			}
			handler(w, r)
		})
	}
	route("GET", "/applications/@me", f.describeApp)
	route("GET", "/applications/1/commands", f.listCommands)
	route("GET", "/gateway/bot", f.describeGateway)
	route("PUT", "/applications/1/commands", f.register)
	route("POST", "/interactions/{id}/{token}/callback", f.troubled(limited, f.callback))
	route("POST", "/webhooks/1/{token}", f.troubled(limited, f.write))
	route("PATCH", "/webhooks/1/{token}/messages/@original", f.troubled(limited, f.write))
	route("PATCH", "/webhooks/1/{token}/messages/{message}", f.troubled(limited, f.write))
	route("GET", "/webhooks/1/{token}/messages/@original", f.getOriginal)
	route("POST", "/users/@me/channels", f.openDM)
	route("GET", "/guilds/{guild}", f.getGuild)
	route("GET", "/channels/{channel}", f.getChannel)
	route("POST", "/channels/{channel}/messages", f.troubled(limited, f.write))
	route("PATCH", "/channels/{channel}/messages/{message}", f.troubled(limited, f.write))
	route("DELETE", "/webhooks/1/{token}/messages/{message}", f.remove)
	route("DELETE", "/channels/{channel}/messages/{message}", f.remove)
	mux.HandleFunc("/gateway", f.serveGateway)
	f.start(t, mux)
	t.Cleanup(f.Disconnect)
	return f
}

// Name implements [Platform].
func (*Discord) Name() string { return "discord" }

// Token implements [Platform].
func (*Discord) Token() string { return "fake." + Secret }

// PublicKey returns the key that checks the signatures of interactions.
func (f *Discord) PublicKey() ed25519.PublicKey { return f.key.Public().(ed25519.PublicKey) }

// SetForbidden takes away the bot's permissions in every channel, or gives them back.
func (f *Discord) SetForbidden(forbidden bool) {
	f.mu.Lock()
	defer f.unlock()
	f.forbidden = forbidden
}

// Withhold takes some permissions from the bot in every channel. Interactions say so.
func (f *Discord) Withhold(permissions int64) {
	f.mu.Lock()
	defer f.unlock()
	f.withheld = permissions
}

// SetBlocked implements [Platform]. It closes a user's DMs.
func (f *Discord) SetBlocked(u User, blocked bool) {
	f.mu.Lock()
	defer f.unlock()
	f.dms[u.ID] = !blocked
}

// SetPrivateThread makes a thread private, with or without the bot in it.
func (f *Discord) SetPrivateThread(thread Room, withBot bool) {
	f.mu.Lock()
	defer f.unlock()
	f.hidden[thread.Topic] = !withBot
}

func (f *Discord) getChannel(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	if f.hidden[number(r.PathValue("channel"))] {
		deny(w, http.StatusForbidden, discordgo.ErrCodeMissingAccess)
	} else {
		reply(w, http.StatusOK, object{"id": r.PathValue("channel")})
	}
}

// knowDM needs the lock.
func (f *Discord) knowDM(user int64) {
	if _, known := f.dms[user]; !known {
		f.dms[user] = true
	}
}

// openDM succeeds even if the user's DMs are closed.
func (f *Discord) openDM(w http.ResponseWriter, r *http.Request) {
	var body struct {
		User string `json:"recipient_id"`
	}
	f.decode(r, &body)
	if number(body.User) == 0 {
		deny(w, http.StatusBadRequest, discordgo.ErrCodeInvalidFormBody)
		return
	}
	f.mu.Lock()
	defer f.unlock()
	f.knowDM(number(body.User))
	reply(w, http.StatusOK, object{"id": body.User, "type": discordgo.ChannelTypeDM})
}

func deny(w http.ResponseWriter, status, code int) {
	reply(w, status, object{"message": http.StatusText(status), "code": code})
}

func (f *Discord) decode(r *http.Request, body any) {
	if err := json.NewDecoder(r.Body).Decode(body); err != nil {
		f.t.Errorf("%s: %v", r.Pattern, err)
	}
}

type command struct {
	discordgo.ApplicationCommand
	Installs []int `json:"integration_types"`
	Contexts []int `json:"contexts"`
}

var commandName = regexp.MustCompile(`^[a-z0-9_-]{1,32}$`)

func (f *Discord) register(w http.ResponseWriter, r *http.Request) {
	var commands []command
	f.decode(r, &commands)
	sent := len(commands)
	commands = slices.DeleteFunc(commands, func(c command) bool { return c.Type == entryPoint })
	for _, c := range commands {
		f.checkCommand(c.Name, c.Description, c.Options)
	}
	f.mu.Lock()
	defer f.unlock()
	if f.hasActivity && len(commands) == sent {
		deny(w, http.StatusBadRequest, codeEntryPointRemoved)
		return
	}
	if f.guildsOnly && slices.Contains(commands[0].Installs, 1) || f.englishOnly && len(commands[0].translations()) > 0 {
		deny(w, http.StatusBadRequest, discordgo.ErrCodeInvalidFormBody)
		return
	}
	f.commands = commands
	reply(w, http.StatusOK, commands)
}

// RefuseUserInstalls acts as an app with User Install off. Call it before the bot starts.
func (f *Discord) RefuseUserInstalls() {
	f.mu.Lock()
	defer f.unlock()
	f.guildsOnly = true
}

// RefuseTranslations refuses commands that have any. Call it before the bot starts.
func (f *Discord) RefuseTranslations() {
	f.mu.Lock()
	defer f.unlock()
	f.englishOnly = true
}

func (c command) translations() map[discordgo.Locale]string {
	return *cmp.Or(c.DescriptionLocalizations, &map[discordgo.Locale]string{})
}

// Commands returns what the bot has registered.
func (f *Discord) Commands() (registered []discordgo.ApplicationCommand) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, c := range f.commands {
		registered = append(registered, c.ApplicationCommand)
	}
	return registered
}

// Reach returns the integration types and contexts of the first command.
func (f *Discord) Reach() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return fmt.Sprint(f.commands[0].Installs, f.commands[0].Contexts)
}

func (f *Discord) checkCommand(name, about string, options []*discordgo.ApplicationCommandOption) {
	if !commandName.MatchString(name) {
		f.t.Errorf("bad name %q", name)
	}
	f.within("description of "+name, utf8.RuneCountInString(about), 1, 100)
	f.within("options of "+name, len(options), 0, 25)
	for i, o := range options {
		if i > 0 && o.Required && !options[i-1].Required {
			f.t.Errorf("the required option %s comes late", o.Name)
		}
		for _, choice := range o.Choices {
			f.within("choice "+choice.Name, utf8.RuneCountInString(choice.Name), 1, 100)
		}
		f.checkCommand(o.Name, o.Description, o.Options)
	}
}

// blank returns an empty message in the interaction's channel.
func (in *interaction) blank(flags discordgo.MessageFlags) Message {
	m := in.room
	if flags&discordgo.MessageFlagsEphemeral != 0 {
		m.OnlyFor = in.from
	}
	return m
}

func (f *Discord) callback(w http.ResponseWriter, r *http.Request) {
	var body struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data json.RawMessage                   `json:"data"`
	}
	files := f.decodeUpload(r, &body)
	p := payload{files: files}
	if body.Data != nil && body.Type != discordgo.InteractionResponseModal {
		f.unmarshal(body.Data, &p)
	}
	f.mu.Lock()
	defer f.unlock()
	in := f.interactions[r.PathValue("token")]
	pressed, exists := f.current[in.original]
	if !exists && body.Type == discordgo.InteractionResponseUpdateMessage {
		deny(w, http.StatusNotFound, discordgo.ErrCodeUnknownMessage)
		return
	}
	if f.refuses(w, p) {
		return
	}
	if in.answers++; in.answers > 1 {
		deny(w, http.StatusBadRequest, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged)
		return
	}
	switch body.Type {
	case discordgo.InteractionResponseChannelMessageWithSource:
		in.original = f.show(f.compose(in.blank(p.Flags), p)).ID
	case discordgo.InteractionResponseDeferredChannelMessageWithSource:
		in.original = f.show(in.blank(p.Flags)).ID
	case discordgo.InteractionResponseUpdateMessage:
		f.show(f.compose(pressed, p))
	case discordgo.InteractionResponseModal:
		f.openModal(in, body.Data)
	}
	if r.URL.Query().Has("with_response") {
		reply(w, http.StatusOK, object{"interaction": object{"response_message_id": fmt.Sprint(in.original)}})
	} else {
		w.WriteHeader(http.StatusNoContent)
	}
}

func (f *Discord) getOriginal(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	if in := f.interactions[r.PathValue("token")]; in.answers == 0 {
		deny(w, http.StatusNotFound, discordgo.ErrCodeUnknownWebhook)
	} else {
		reply(w, http.StatusOK, object{"id": fmt.Sprint(in.original)})
	}
}

// write posts or edits, with an interaction's token or with the bot's own.
func (f *Discord) write(w http.ResponseWriter, r *http.Request) {
	var p payload
	p.files = f.decodeUpload(r, &p)
	f.mu.Lock()
	defer f.unlock()
	in, edited := f.interactions[r.PathValue("token")], number(r.PathValue("message"))
	m := Message{chat: number(r.PathValue("channel"))}
	open, private := f.dms[m.chat]
	if !private {
		m.Room.ID = m.chat
	}
	switch {
	case private && !open:
		f.refusals++
		deny(w, http.StatusForbidden, discordgo.ErrCodeCannotSendMessagesToThisUser)
		return
	case f.hidden[m.chat]:
		deny(w, http.StatusForbidden, discordgo.ErrCodeMissingAccess)
		return
	case p.EnforceNonce && f.nonces[p.Nonce] != 0:
		reply(w, http.StatusOK, object{"id": fmt.Sprint(f.nonces[p.Nonce])})
		return
	case in == nil && !private && f.forbidden:
		deny(w, http.StatusForbidden, discordgo.ErrCodeMissingPermissions)
		return
	case in != nil && in.answers == 0:
		deny(w, http.StatusNotFound, discordgo.ErrCodeUnknownWebhook)
		return
	case f.refuses(w, p):
		return
	case in != nil:
		m, edited = in.blank(p.Flags), cmp.Or(edited, in.original)
	}
	fillsPlaceholder := in != nil && f.current[edited].ID != 0 && f.current[edited].Text == ""
	if r.Method == http.MethodPatch || fillsPlaceholder {
		if m = f.current[edited]; m.ID == 0 || in == nil && m.OnlyFor != 0 {
			deny(w, http.StatusNotFound, discordgo.ErrCodeUnknownMessage)
			return
		}
	}
	m = f.show(f.compose(m, p))
	if p.EnforceNonce {
		f.within("nonce", len(p.Nonce), 1, 25)
		f.nonces[p.Nonce] = m.ID
	}
	reply(w, http.StatusOK, object{"id": fmt.Sprint(m.ID)})
}

// remove deletes a message. Only an interaction's token reaches an ephemeral one.
func (f *Discord) remove(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	in, id := f.interactions[r.PathValue("token")], number(r.PathValue("message"))
	if in != nil {
		id = cmp.Or(id, in.original)
	}
	switch m := f.current[id]; {
	case in != nil && in.answers == 0:
		deny(w, http.StatusNotFound, discordgo.ErrCodeUnknownWebhook)
	case in == nil && f.forbidden, f.refused[Deletions]:
		deny(w, http.StatusForbidden, discordgo.ErrCodeMissingPermissions)
	case m.ID == 0, in == nil && (m.OnlyFor != 0 || m.chat != number(r.PathValue("channel"))):
		deny(w, http.StatusNotFound, discordgo.ErrCodeUnknownMessage)
	default:
		delete(f.current, id)
		w.WriteHeader(http.StatusNoContent)
	}
}
