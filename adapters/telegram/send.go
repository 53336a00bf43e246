package telegram

import (
	"context"
	"errors"
	"strconv"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/outbox"
	"lolbot/game/match"
)

// chatOf puts a chat's topics together, since they share its allowance.
func chatOf(r chat.Reply) outbox.Chat {
	if c, _ := split(r.Place); c != 0 {
		return outbox.Chat(c.String())
	}
	return outbox.Chat(r.Over)
}

// send is the adapter's [outbox.Sender].
func (a *Adapter) send(ctx context.Context, r chat.Reply) (match.MessageID, error) {
	if r.Over == "" {
		return a.post(ctx, r, 0)
	}
	params := a.content(r)
	if c, id := split(r.Over); c == 0 {
		params["inline_message_id"] = id
	} else {
		params["chat_id"], params["message_id"] = c.String(), id
	}
	return r.Over, a.followMigration(ctx, r, a.api.call(ctx, "editMessageText", params, nil))
}

// post sends a new message, which quotes another unless that is 0.
func (a *Adapter) post(ctx context.Context, r chat.Reply, quote int) (match.MessageID, error) {
	to := destinationOf(r.Place)
	c := to.chat
	if c == 0 {
		return "", nil // the bot is not in the chat of an inline message
	}
	params := a.content(r)
	params["chat_id"] = c.String()
	params.AddNonEmpty("message_thread_id", to.topic)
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
	err := a.api.call(ctx, "sendMessage", params, &sent)
	return messageID(c, sent.ID), a.followMigration(ctx, r, err)
}

func (a *Adapter) content(r chat.Reply) tgbotapi.Params {
	params := tgbotapi.Params{"text": a.styleFor(r.Place).html(r.Text), "parse_mode": tgbotapi.ModeHTML}
	if markup := keyboard(r.Message); markup != nil {
		params["reply_markup"] = toJSON(markup)
	}
	return params
}

// followMigration posts a reply again in the supergroup, if err says that there is one.
func (a *Adapter) followMigration(ctx context.Context, r chat.Reply, err error) error {
	if m, ok := errors.AsType[migration](err); ok {
		from, _ := split(r.Place)
		if from != m.to && a.migrate(ctx, from, m.to) && (r.Over == "" || r.Match() != 0) {
			r.Place, r.Over = placeOf(m.to, 0).ID, ""
			a.outbox.Add(a.send, r)
		}
	}
	return err
}
