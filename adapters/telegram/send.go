package telegram

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/internal/outbox"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// chatOf puts a chat's topics together, since they share its allowance.
func chatOf(r view.Reply) outbox.Chat {
	if c, _ := split(r.Place); c != 0 {
		return outbox.Chat(c.String())
	}
	return outbox.Chat(r.Over)
}

// send is the adapter's [outbox.Sender].
func (a *Adapter) send(ctx context.Context, r view.Reply) (match.MessageID, error) {
	if r.Over == "" {
		return a.post(ctx, r, 0)
	}
	params := tgbotapi.Params{}
	c, id := split(r.Over)
	if c == 0 {
		params["inline_message_id"] = id
	} else {
		params["chat_id"], params["message_id"] = c.String(), id
	}
	if r.Delete && c != 0 {
		return r.Over, a.followMigration(ctx, r, a.api.call(ctx, "deleteMessage", params, nil))
	}
	err := a.write(ctx, "editMessageText", params, r, nil)
	if isBadRequest(err) && strings.Contains(err.Error(), "no text in the message") { // a photo, too old for its press to say so
		r.Over = ""
		return a.post(ctx, r, 0)
	}
	if c == 0 && remote.Is(err, remote.Gone) { // and nothing can be posted in its place
		err = &remote.Error{Text: err.Error(), Closed: true}
	}
	return r.Over, a.followMigration(ctx, r, err)
}

// post sends a new message, which quotes another unless that is 0.
func (a *Adapter) post(ctx context.Context, r view.Reply, quote int) (match.MessageID, error) {
	to := destinationOf(r.Place)
	c := to.chat
	if c == 0 {
		return "", nil // the bot is not in the chat of an inline message
	}
	params := to.params()
	params.AddNonEmpty("direct_messages_topic_id", to.direct)
	replyTo := to.post // only a reply lands among a post's comments
	if quote != 0 {
		replyTo = strconv.Itoa(quote)
	}
	if replyTo != "" {
		params["reply_parameters"] = `{"message_id":` + replyTo + `,"allow_sending_without_reply":true}`
	}
	if r.Text.Pings() == nil && c < 0 {
		params["disable_notification"] = "true" // a board should not make a whole group's phones ring
	}
	var sent position
	err := a.write(ctx, "sendMessage", params, r, &sent)
	return messageID(c, sent.ID), a.followMigration(ctx, r, err)
}

// write adds a reply's content to the params that say where it goes, and sends it. If
// Telegram refuses its links, it goes in the plain form, and so does all that follows.
func (a *Adapter) write(ctx context.Context, method string, params tgbotapi.Params, r view.Reply, result any) (err error) {
	if !r.HasLinks() {
		return a.writeAsItIs(ctx, method, params, r, result)
	}
	var refusal error
	if !a.noLinks.Load() {
		if refusal = a.writeAsItIs(ctx, method, maps.Clone(params), r, result); !isBadRequest(refusal) {
			return refusal
		}
	}
	r.Message = r.WithoutLinks()
	if err = a.writeAsItIs(ctx, method, params, r, result); err == nil && refusal != nil && !a.noLinks.Swap(true) {
		a.host.Log.Warn("a button to the web board was refused, so there are only plain links until a restart: LOLBOT_WEB_URL must be a public https:// URL")
	}
	return err
}

// writeAsItIs goes without a picture or the buttons' colours, if Telegram refuses them.
func (a *Adapter) writeAsItIs(ctx context.Context, method string, params tgbotapi.Params, r view.Reply, result any) (err error) {
	words, keys := a.styleFor(r.Place, r.Say).html(r.Text), a.keyMakerFor(r.Place)
	params["parse_mode"] = tgbotapi.ModeHTML
	if markup := keys.keyboard(r.Message); markup != nil {
		params["reply_markup"] = toJSON(markup)
	}
	if a.sendsPhoto(r) {
		params["caption"] = words
		photo := tgbotapi.RequestFile{Name: "photo", Data: tgbotapi.FileBytes{Name: "picture.png", Bytes: r.Image.Picture.PNG()}}
		err = a.api.callWithin(ctx, sendTimeout, "sendPhoto", params, result, photo)
		if delete(params, "caption"); !isBadRequest(err) {
			return err
		}
	}
	if params["text"] = words; slices.ContainsFunc(r.Text, func(s text.Span) bool { return s.Style == text.Link }) {
		params["link_preview_options"] = `{"is_disabled":true}`
	}
	err = a.api.call(ctx, method, params, result)
	if keys.styled && isBadRequest(err) && strings.Contains(strings.ToLower(err.Error()), "style") {
		a.noStyles.Store(true)
		r.Image = view.Image{}
		return a.writeAsItIs(ctx, method, params, r, result)
	}
	return err
}

func isBadRequest(err error) bool {
	return remote.Is(err, remote.Refused) && remote.AsError(err).Code == http.StatusBadRequest
}

// sendsPhoto leaves a board a text, since a photo can never become one again.
func (a *Adapter) sendsPhoto(r view.Reply) bool {
	return r.Image.Picture != nil && !a.host.NoPictures && r.Match() == 0 && !r.Editable && r.Over == ""
}

// apart gives a picture a message of its own where its text is too long for a caption.
func (a *Adapter) apart(replies []view.Reply) []view.Reply {
	const maxCaption = 1024
	for i, r := range slices.Backward(replies) {
		if a.sendsPhoto(r) && units(a.styleFor(r.Place, r.Say).html(r.Text)) > maxCaption {
			replies[i].Image = view.Image{}
			replies = slices.Insert(replies, i, view.Reply{Message: view.Message{Text: r.Image.Description, Image: r.Image}, Place: r.Place})
		}
	}
	return replies
}

// followMigration moves a group's games, if err says that it has become a supergroup.
// A board or an answer is then posted there. The courier draws the rest again.
func (a *Adapter) followMigration(ctx context.Context, r view.Reply, err error) error {
	m, moved := errors.AsType[migration](err)
	from, _ := split(r.Place)
	if !moved || from == m.to {
		return err
	}
	if a.migrate(ctx, from, m.to) && (r.Match() != 0 || r.Over == "" && r.Tracking.Topic == "") {
		r.Place, r.Over = placeOf(m.to, 0).ID, ""
		a.outbox.Add(a.send, r)
	}
	return &remote.Error{Kind: remote.Moved, Text: err.Error()}
}

// knock is [core.Request.Knock]. It shows "typing" for a moment, since only a call to a chat tells whether it is open.
func (a *Adapter) knock(ctx context.Context, place match.PlaceID, _ text.Text) error {
	to := destinationOf(place)
	if to.direct != "" { // which take no such call
		return nil
	}
	params := to.params()
	params["action"] = tgbotapi.ChatTyping
	return remote.Briefly(ctx, func(ctx context.Context) error { return a.api.call(ctx, "sendChatAction", params, nil) })
}

// privateChat finds out whether a user has started the bot.
func (a *Adapter) privateChat(user int64) func(context.Context) (match.Place, error) {
	return func(ctx context.Context) (match.Place, error) {
		place := placeOf(chatID(user), 0)
		return place, a.knock(ctx, place.ID, nil)
	}
}
