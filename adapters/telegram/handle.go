package telegram

import (
	"context"
	"strconv"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/remote"
	"lolbot/game/match"
)

// A receipt tracks an update until all that it changes is stored.
type receipt struct {
	done    chan struct{}
	unsaved bool // read it only after done
}

// accept starts on an update. With willRetry, Telegram will send it again if it is unsaved.
func (a *Adapter) accept(ctx context.Context, u update, willRetry bool) *receipt {
	ctx = context.WithoutCancel(ctx) // a move in hand is finished
	rec := &receipt{done: make(chan struct{})}
	arrived := time.Now()
	handle := func(r chat.Request, answer func(chat.Response)) {
		queued := a.lanes.Go(r.Who.ID, func() {
			defer close(rec.done)
			if a.handled.Contains(r.Event) {
				return
			}
			response := a.host.Bot.Handle(ctx, r)
			a.host.Meter.Action(time.Since(arrived))
			if rec.unsaved = response.Unsaved; !rec.unsaved {
				a.handled.Add(r.Event, struct{}{})
			}
			answer(response)
		})
		if !queued {
			rec.unsaved = true
			close(rec.done)
		}
	}
	switch m := u.Message; {
	case u.Press != nil && u.Press.ID != "":
		r := a.pressRequest(u.Press)
		handle(r, func(response chat.Response) { a.answerPress(ctx, u.Press.ID, r.Where.ID, response) })
		return rec
	case u.InlineQuery != nil:
		a.lanes.Go(match.UserID(u.InlineQuery.ID), func() { a.answerInline(ctx, u.InlineQuery) })
	case m == nil:
	case m.MigrateTo != 0: // here and now, so that no later update overtakes it
		rec.unsaved = !a.migrate(ctx, m.Chat.ID, m.MigrateTo)
	case m.MigrateFrom != 0:
		rec.unsaved = !a.migrate(ctx, m.MigrateFrom, m.Chat.ID)
	default:
		if r, ok := a.messageRequest(m); ok {
			handle(r, func(response chat.Response) {
				// Told to try again, a player would make the move a second time.
				if !response.Unsaved || !willRetry {
					a.answerMessage(m, response)
				}
			})
			return rec
		}
	}
	close(rec.done)
	return rec
}

// migrate follows a group that has become a supergroup, and reports whether it
// could. It runs for every sign of the change, since a game may have begun in
// the old group between two of them.
func (a *Adapter) migrate(ctx context.Context, from, to chatID) bool {
	if err := a.host.Bot.MoveCommunity(ctx, placeOf(from, 0), placeOf(to, 0)); err != nil {
		a.host.Log.Error("could not move a group's games to its supergroup", "error", err)
		return false
	}
	a.moved.Add(from, to)
	return true
}

func (a *Adapter) answerMessage(m *message, response chat.Response) {
	if response.Notice != nil {
		// In a group, quoting the command shows whom the notice is for.
		quote := func(ctx context.Context, r chat.Reply) (match.MessageID, error) { return a.post(ctx, r, m.ID) }
		if m.Chat.ID > 0 {
			quote = a.send
		}
		a.outbox.Add(quote, chat.Reply{Message: chat.Message{Text: response.Notice}, Place: m.place().ID})
	}
	a.outbox.Add(a.send, response.Replies...)
}

// answerPress answers at once, however long the edits have to wait.
func (a *Adapter) answerPress(ctx context.Context, id string, place match.PlaceID, response chat.Response) {
	params := tgbotapi.Params{"callback_query_id": id}
	if response.Notice != nil {
		params["text"], params["show_alert"] = a.styleFor(place).toast(response.Notice), "true"
	} else if response.Toast != nil {
		params["text"] = a.styleFor(place).toast(response.Toast)
	}
	a.answers.Go(func() { a.answer(ctx, "answerCallbackQuery", params) })
	a.outbox.Add(a.send, response.Replies...)
}

func (a *Adapter) answerInline(ctx context.Context, query *tgbotapi.InlineQuery) {
	var results []tgbotapi.InlineQueryResultArticle
	for i, offer := range a.host.Bot.Offers(query.Query) {
		article := tgbotapi.NewInlineQueryResultArticleHTML(strconv.Itoa(i), offer.Title, a.styleFor("").html(offer.Message.Text))
		article.Description, article.ReplyMarkup = offer.About, keyboard(offer.Message)
		results = append(results, article)
	}
	// The offers hold nothing personal, so Telegram may cache and share them.
	a.answer(ctx, "answerInlineQuery", tgbotapi.Params{"inline_query_id": query.ID, "results": toJSON(results)})
}

// answer keeps trying only for the few seconds in which a query can be answered.
func (a *Adapter) answer(ctx context.Context, method string, params tgbotapi.Params) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if err := remote.Persist(ctx, func() error { return a.api.call(ctx, method, params, nil) }); err != nil {
		a.host.Log.Warn("could not answer a query", "error", err)
	}
}
