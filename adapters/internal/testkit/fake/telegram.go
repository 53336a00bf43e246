package fake

import (
	"encoding/json"
	"encoding/xml"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf16"
)

// TelegramBot is the bot's user name.
const TelegramBot = "FakeBot"

const maxText, maxCaption = 4096, 1024

// Telegram is a Bot API server with one bot.
type Telegram struct {
	server
	updates
	presses  map[string]press
	admins   map[int64]bool
	statuses map[int64]Status
	migrated map[int64]int64
	blocked  map[int64]bool
	started  map[int64]bool    // the users who have written in their private chat
	inline   []Message         // the results of the last inline query
	profile  map[string]string // descriptions by parameter, and menus by scope
	channels

	HasMainApp atomic.Bool // as set in BotFather
}

type press struct {
	*Event
	from int64
}

// NewTelegram starts a fake for the length of a test.
func NewTelegram(t testing.TB) *Telegram {
	f := &Telegram{presses: map[string]press{}, admins: map[int64]bool{}, migrated: map[int64]int64{}, blocked: map[int64]bool{}}
	f.nextUpdate, f.profile = 1000, map[string]string{}
	f.started, f.statuses = map[int64]bool{}, map[int64]Status{}
	f.channels = channels{map[int64]bool{}, map[int64]int64{}}
	limited := object{"error_code": 429, "description": "Too Many Requests", "parameters": object{"retry_after": 1}}
	mux := http.NewServeMux()
	for method, handler := range map[string]http.HandlerFunc{
		"getMe": func(w http.ResponseWriter, _ *http.Request) {
			succeed(w, object{"id": 1, "is_bot": true, "username": TelegramBot, "can_join_groups": true, "has_main_web_app": f.HasMainApp.Load()})
		},
		"getUpdates": f.getUpdates, "setWebhook": f.setWebhook, "deleteWebhook": f.setWebhook, "getWebhookInfo": f.getWebhookInfo,
		"sendMessage": f.troubled(limited, f.sendOrEdit), "editMessageText": f.troubled(limited, f.sendOrEdit),
		"answerCallbackQuery": f.answerPress, "answerInlineQuery": f.answerInline,
		"getChatMember": f.getChatMember, "setMyCommands": f.setMenu, "sendChatAction": f.sendAction,
		"sendPhoto": f.troubled(limited, f.sendOrEdit), "deleteMessage": f.remove,
		"getMyCommands": f.getMenu, "getMyDescription": f.getDescription("description"), "getMyShortDescription": f.getDescription("short_description"),
		"setMyDescription": f.describe("description", 512), "setMyShortDescription": f.describe("short_description", 120),
	} {
		mux.Handle("POST /bot"+f.Token()+"/"+method, handler)
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { refuse(w, http.StatusUnauthorized, "Unauthorized") })
	f.start(t, mux)
	return f
}

// Name implements [Platform].
func (*Telegram) Name() string { return "telegram" }

// Token implements [Platform].
func (*Telegram) Token() string { return "1:" + Secret }

func succeed(w http.ResponseWriter, result any) {
	reply(w, http.StatusOK, object{"ok": true, "result": result})
}

func refuse(w http.ResponseWriter, status int, description string) {
	reply(w, status, object{"error_code": status, "description": description})
}

func number(s string) int64 {
	n, _ := strconv.ParseInt(s, 10, 64) // what is missing is 0
	return n
}

func units(s string) int { return len(utf16.Encode([]rune(s))) }

var (
	htmlTag      = regexp.MustCompile(`<[^>]*>`)
	startLink    = regexp.MustCompile(`^https://t\.me/` + TelegramBot + `\?start=([\w-]{1,64})$`)
	telegramPing = regexp.MustCompile(`<a href="tg://user\?id=(\d+)">`)
)

type keyboard struct {
	Rows [][]struct {
		Label string               `json:"text"`
		Data  string               `json:"callback_data"`
		URL   string               `json:"url"`
		App   struct{ URL string } `json:"web_app"`
		Style string               `json:"style"`
	} `json:"inline_keyboard"`
}

// compose checks a message's text and keyboard.
func (f *Telegram) compose(text string, longest int, keys keyboard) Message {
	m := Message{Text: text}
	if err := xml.Unmarshal([]byte("<p>"+text+"</p>"), new(struct{})); err != nil {
		f.t.Errorf("bad HTML in %q: %v", text, err)
	}
	f.within("text", units(html.UnescapeString(htmlTag.ReplaceAllString(text, ""))), 1, longest)
	for _, row := range keys.Rows {
		f.within("buttons in a row", len(row), 1, 8)
		for _, key := range row {
			f.within("label", len(key.Label), 1, 64)
			if key.App.URL != "" && key.URL+key.Data == "" {
				m.App = key.App.URL
				continue
			} else if key.URL != "" {
				if key.Data+key.App.URL != "" || !strings.HasPrefix(key.URL, "http") {
					f.t.Errorf("bad URL button %+v", key)
				}
				m.Links = append(m.Links, key.URL)
				continue
			}
			f.within("button data", len(key.Data), 1, 64)
			if !slices.Contains([]string{"", "primary", "success", "danger"}, key.Style) {
				f.t.Errorf("bad style %q", key.Style)
			}
			m.Buttons = append(m.Buttons, Button{Data: key.Data, Label: key.Label, Style: key.Style, Share: len(row)})
		}
	}
	f.within("buttons", len(m.Buttons), 0, 100)
	return m
}

func (f *Telegram) sendOrEdit(w http.ResponseWriter, r *http.Request) {
	var keys keyboard
	if markup := r.FormValue("reply_markup"); markup != "" && (json.Unmarshal([]byte(markup), &keys) != nil || keys.Rows == nil) {
		f.t.Errorf("bad keyboard %s", markup)
	}
	var m Message
	if !strings.HasSuffix(r.URL.Path, "/sendPhoto") {
		m = f.compose(r.FormValue("text"), maxText, keys)
	} else if photo, _, err := r.FormFile("photo"); err != nil {
		f.t.Errorf("no photo: %v", err)
	} else {
		f.checkPicture(photo)
		m = f.compose(r.FormValue("caption"), maxCaption, keys)
		m.Picture = true
	}
	m.ID, m.chat = number(r.FormValue("message_id")+r.FormValue("inline_message_id")), number(r.FormValue("chat_id"))
	f.mu.Lock()
	defer f.unlock()
	if m.App != "" && m.chat <= 0 {
		f.t.Errorf("a Mini App's button is outside a private chat: %+v", m)
	} else if f.refused[Links] && (m.App != "" || m.Links != nil) {
		refuse(w, http.StatusBadRequest, "Bad Request: BUTTON_URL_INVALID")
		return
	}
	old, exists := f.current[m.ID]
	switch {
	case f.migrated[m.chat] != 0:
		reply(w, http.StatusBadRequest, object{"error_code": 400, "parameters": object{"migrate_to_chat_id": f.migrated[m.chat]}})
	case f.refusesChat(w, m.chat):
	case m.Picture && f.refused[Pictures]:
		refuse(w, http.StatusBadRequest, "Bad Request: not enough rights to send photos to the chat")
	case f.refused[Styles] && slices.ContainsFunc(m.Buttons, func(b Button) bool { return b.Style != "" }):
		refuse(w, http.StatusBadRequest, "Bad Request: can't parse inline keyboard button: invalid button style specified")
	case m.ID == 0 && f.direct[m.chat] && r.FormValue("direct_messages_topic_id") == "":
		refuse(w, http.StatusBadRequest, "Bad Request: channel direct messages topic must be specified")
	case m.ID == 0:
		m.Room = Room{max(-m.chat, 0), f.topicOf(m.chat, r)}
		for _, ping := range telegramPing.FindAllStringSubmatch(m.Text, -1) {
			m.Pings = append(m.Pings, number(ping[1]))
		}
		succeed(w, object{"message_id": f.show(m).ID})
	case !exists || old.chat != m.chat:
		refuse(w, http.StatusBadRequest, "Bad Request: message to edit not found")
	case old.Picture:
		refuse(w, http.StatusBadRequest, "Bad Request: there is no text in the message to edit")
	case old.Text == m.Text && slices.Equal(old.Buttons, m.Buttons) && slices.Equal(old.Links, m.Links):
		refuse(w, http.StatusBadRequest, "Bad Request: message is not modified")
	default:
		m.Room = old.Room
		f.show(m)
		succeed(w, true)
	}
}

// refusesChat reports whether it has turned down a call to a private chat. It needs the lock.
func (f *Telegram) refusesChat(w http.ResponseWriter, chat int64) bool {
	switch {
	case f.blocked[chat]:
		refuse(w, http.StatusForbidden, "Forbidden: bot was blocked by the user")
	case chat > 0 && !f.started[chat]:
		refuse(w, http.StatusForbidden, "Forbidden: bot can't initiate conversation with a user")
	default:
		return false
	}
	f.refusals++
	return true
}

func (f *Telegram) sendAction(w http.ResponseWriter, r *http.Request) {
	if action := r.FormValue("action"); action != "typing" {
		f.t.Errorf("unknown action %q", action)
	}
	f.mu.Lock()
	defer f.unlock()
	if !f.refusesChat(w, number(r.FormValue("chat_id"))) {
		succeed(w, true)
	}
}

func (f *Telegram) remove(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	switch m, exists := f.current[number(r.FormValue("message_id"))]; {
	case !exists || m.chat == 0 || m.chat != number(r.FormValue("chat_id")):
		refuse(w, http.StatusBadRequest, "Bad Request: message to delete not found")
	case f.refused[Deletions]:
		refuse(w, http.StatusBadRequest, "Bad Request: message can't be deleted")
	default:
		delete(f.current, m.ID)
		succeed(w, true)
	}
}

func (f *Telegram) answerPress(w http.ResponseWriter, r *http.Request) {
	text := r.FormValue("text")
	f.within("toast", units(text), 0, 200)
	f.mu.Lock()
	defer f.unlock()
	p := f.presses[r.FormValue("callback_query_id")]
	if p.answers++; p.answers > 1 {
		refuse(w, http.StatusBadRequest, "Bad Request: query is too old")
		return
	}
	if link := r.FormValue("url"); link != "" {
		if !startLink.MatchString(link) {
			f.t.Errorf("the answer to a press cannot open %s", link)
		}
		f.show(Message{Text: text, Links: []string{link}, OnlyFor: p.from})
	} else if text != "" {
		f.show(Message{Text: text, OnlyFor: p.from})
	}
	succeed(w, true)
}

func (f *Telegram) answerInline(w http.ResponseWriter, r *http.Request) {
	var results []struct {
		Content struct {
			Text string `json:"message_text"`
		} `json:"input_message_content"`
		Keys keyboard `json:"reply_markup"`
	}
	if err := json.Unmarshal([]byte(r.FormValue("results")), &results); err != nil {
		f.t.Error(err)
	}
	f.mu.Lock()
	defer f.unlock()
	for _, result := range results {
		f.inline = append(f.inline, f.compose(result.Content.Text, maxText, result.Keys))
	}
	succeed(w, true)
}
