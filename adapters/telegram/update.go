package telegram

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
	"golang.org/x/text/unicode/norm"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// allowedUpdates leaves out edited messages, which would repeat a move.
const allowedUpdates = `["message","callback_query","inline_query","my_chat_member","chat_member"]`

// These are the parts of an update that the bot reads. The library's own types
// predate forum topics.
type (
	update struct {
		ID            int64                 `json:"update_id"`
		Message       *message              `json:"message"`
		Press         *press                `json:"callback_query"`
		InlineQuery   *tgbotapi.InlineQuery `json:"inline_query"`
		OwnMembership *memberUpdate         `json:"my_chat_member"`
		Membership    *memberUpdate         `json:"chat_member"`
	}
	message struct {
		position
		From        *tgbotapi.User           `json:"from"`
		SenderChat  *chatRef                 `json:"sender_chat"`
		ViaBot      *struct{}                `json:"via_bot"`
		Forwarded   *struct{}                `json:"forward_origin"`
		FromChannel bool                     `json:"is_automatic_forward"`
		Keyboard    *struct{}                `json:"reply_markup"`
		Photo       []struct{}               `json:"photo"`
		Sticker     *struct{}                `json:"sticker"`
		Voice       *struct{}                `json:"voice"`
		Video       *struct{}                `json:"video"`
		Document    *struct{}                `json:"document"`
		ReplyTo     *message                 `json:"reply_to_message"`
		Text        string                   `json:"text"`
		Entities    []tgbotapi.MessageEntity `json:"entities"`
		MigrateTo   chatID                   `json:"migrate_to_chat_id"`
		MigrateFrom chatID                   `json:"migrate_from_chat_id"`
		Joined      []tgbotapi.User          `json:"new_chat_members"`
		Left        *tgbotapi.User           `json:"left_chat_member"`
	}
	chatRef struct {
		ID chatID `json:"id"`
	}
	press struct {
		ID              string        `json:"id"`
		From            tgbotapi.User `json:"from"`
		Message         *message      `json:"message"`
		InlineMessageID string        `json:"inline_message_id"`
		ChatInstance    string        `json:"chat_instance"`
		Data            string        `json:"data"`
	}
)

// comesOnce reports whether nobody could be asked to send the update again.
func (u update) comesOnce() bool {
	return u.events() != nil || u.Message != nil && (u.Message.MigrateTo != 0 || u.Message.MigrateFrom != 0)
}

func personOf(u *tgbotapi.User) match.Person {
	return match.Person{ID: userID(u.ID), Name: strings.TrimSpace(u.FirstName + " " + u.LastName), Handle: strings.ToLower(u.UserName)}
}

func traitsOf(c chatID) view.Traits {
	private := c > 0
	return view.Traits{PopUps: true, FixedPhotos: true, Paced: true, Whispers: private, Discreet: private, Alone: private}
}

func (a *Adapter) pressRequest(p *press) core.Request {
	r := core.Request{Action: match.Action{Event: match.EventID(prefix + p.ID), Who: personOf(&p.From)}, Data: p.Data, Locale: p.From.LanguageCode}
	r.PrivateChat, r.Knock = a.privateChat(p.From.ID), a.knock
	if p.Message == nil {
		id := inlinePrefix + p.ChatInstance
		r.Where = match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}
		r.Pressed, r.Traits = match.MessageID(inlinePrefix+p.InlineMessageID), traitsOf(0)
		r.Traits.EditsOnly = true
		return r
	}
	c := p.Message.Chat.ID
	r.Where, r.Parent = a.locate(p.Message)
	r.Pressed, r.Traits = messageID(c, p.Message.ID), traitsOf(c)
	if p.Message.Photo != nil { // it can never become a text, so answers are posted
		r.Pressed = ""
	}
	if supergroup, ok := a.moved.Get(c); ok {
		c, r.Where, r.Pressed = supergroup, placeOf(supergroup, 0), ""
	}
	r.IsAdmin = func(ctx context.Context) (bool, error) { return a.isAdmin(ctx, c, p.From.ID) }
	r.Lacks, r.StartLink = a.lacks(c), a.startLink()
	return r
}

// messageRequest reports false for a message that is not meant for this bot.
func (a *Adapter) messageRequest(m *message) (core.Request, bool) {
	me, anonymous := &a.me.Load().User, m.SenderChat != nil
	where, parent := a.locate(m) // first, since any message can tell of a post
	if m.From == nil || m.From.IsBot && !anonymous || m.ViaBot != nil || m.Forwarded != nil && m.Chat.ID < 0 || !addressedTo(me, m) {
		return core.Request{}, false
	}
	r := core.Request{
		Action: match.Action{Event: match.EventID(messageID(m.Chat.ID, m.ID)), Who: personOf(m.From), Where: where},
		Parent: parent, Traits: traitsOf(m.Chat.ID), Text: m.Text, Anonymous: anonymous,
		PrivateChat: a.privateChat(m.From.ID), Knock: a.knock, Locale: m.From.LanguageCode, Lacks: a.lacks(m.Chat.ID), StartLink: a.startLink(),
		IsAdmin: func(ctx context.Context) (bool, error) {
			if anonymous { // only an administrator can post as the group itself
				return m.SenderChat.ID == m.Chat.ID, nil
			}
			return a.isAdmin(ctx, m.Chat.ID, m.From.ID)
		},
	}
	if m.Forwarded != nil {
		r.Text, r.Forwarded = "", m.Text
	}
	takeMention(&r, m.Entities, me)
	if r.Mentioned.Handle == strings.ToLower(me.UserName) && !strings.HasPrefix(m.Text, "/") {
		r.Mentioned, r.MentionedBot, r.Addressed = match.Person{}, false, true
	}
	switch to := m.answers(); {
	case m.answersBot(me):
		r.RepliesTo = messageID(m.Chat.ID, to.ID)
	case to != nil && to.byRivalOf(m.From) && m.Chat.ID < 0 && r.Mentioned == match.Person{}:
		r.RepliesTo, r.Mentioned = messageID(m.Chat.ID, to.ID), personOf(to.From)
	}
	return r, true
}

// byRivalOf reports whether a message is from someone whom a user could play.
func (m *message) byRivalOf(user *tgbotapi.User) bool {
	return m.From != nil && m.From.ID != user.ID && !m.From.IsBot && m.SenderChat == nil
}

func (m *message) answersBot(me *tgbotapi.User) bool {
	to := m.answers()
	return to != nil && to.From != nil && to.From.ID == me.ID
}

// answers returns the message that the sender chose to reply to, or nil. Any
// other message replies to its topic's opening message, or to the post that it is under.
func (m *message) answers() *message {
	if to := m.ReplyTo; to != nil && !to.FromChannel && (!m.InTopic || to.ID != m.Thread) {
		return to
	}
	return nil
}

// addressedTo accepts a command that names this bot or none, any text that names the
// bot or replies to it, and whatever a person sends in a private chat.
func addressedTo(me *tgbotapi.User, m *message) bool {
	typed := strings.TrimSpace(norm.NFKC.String(m.Text)) // as full-width characters will be read
	if !strings.HasPrefix(typed, "/") {
		names := slices.ContainsFunc(strings.FieldsFunc(typed, outsideHandle), func(word string) bool { return strings.EqualFold(word, "@"+me.UserName) })
		return m.Chat.ID > 0 && (typed != "" || m.hasMedia()) || typed != "" && m.answersBot(me) || names
	}
	_, name, named := strings.Cut(strings.Fields(typed)[0], "@")
	if end := strings.IndexFunc(name, outsideHandle); end >= 0 {
		name = name[:end]
	}
	return !named || strings.EqualFold(name, me.UserName)
}

func outsideHandle(r rune) bool {
	return r != '@' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

func (m *message) hasMedia() bool {
	return m.Photo != nil || cmp.Or(m.Sticker, m.Voice, m.Video, m.Document) != nil
}

// takeMention moves the first person named in the request's text to Mentioned.
func takeMention(r *core.Request, entities []tgbotapi.MessageEntity, me *tgbotapi.User) {
	units := utf16.Encode([]rune(r.Text)) // which is what entities count in
	for _, e := range entities {
		if e.Offset < 0 || e.Length < 1 || e.Length > len(units)-e.Offset {
			continue
		}
		end := e.Offset + e.Length
		switch {
		case e.Type == "text_mention" && e.User != nil:
			r.Mentioned, r.MentionedBot = personOf(e.User), e.User.IsBot
		case e.Type == "mention":
			handle := strings.ToLower(string(utf16.Decode(units[e.Offset+1 : end])))
			r.Mentioned = match.Person{Name: handle, Handle: handle}
			r.MentionedBot = strings.HasSuffix(handle, "bot") || strings.EqualFold(handle, me.UserName)
		default:
			continue
		}
		r.Text = string(utf16.Decode(units[:e.Offset])) + " " + string(utf16.Decode(units[end:]))
		return
	}
}
