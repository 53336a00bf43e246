package telegram

import (
	"context"
	"strconv"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

func (a *Adapter) answerMessage(m *message, response view.Response) {
	if response.Notice != nil {
		// In a group, quoting the command shows whom the notice is for.
		quote := func(ctx context.Context, r view.Reply) (match.MessageID, error) { return a.post(ctx, r, m.ID) }
		if m.Chat.ID > 0 {
			quote = a.send
		}
		a.outbox.AddFor(userID(m.From.ID), quote, view.Reply{Message: view.Message{Text: response.Notice, Language: response.Language}, Place: m.place().ID})
	}
}

// answerPress answers at once, however long the edits have to wait.
func (a *Adapter) answerPress(ctx context.Context, id string, place match.PlaceID, response view.Response) {
	params := tgbotapi.Params{"callback_query_id": id}
	switch {
	case response.Start != "":
		params["url"] = a.startLink() + response.Start
	case response.Notice != nil:
		params["text"], params["show_alert"] = a.styleFor(place, response.Say).toast(response.Notice), "true"
	case response.Toast != nil:
		params["text"] = a.styleFor(place, response.Say).toast(response.Toast)
	}
	a.answers.Go(func() { a.answer(ctx, "answerCallbackQuery", params) })
}

func (a *Adapter) answerInline(ctx context.Context, query *tgbotapi.InlineQuery) {
	type article struct {
		tgbotapi.InlineQueryResultArticle
		Keyboard *markup `json:"reply_markup,omitempty"`
	}
	var results []article
	r := core.Request{Text: query.Query}
	if query.From != nil {
		r.Who, r.Locale = personOf(query.From), query.From.LanguageCode
	}
	for i, offer := range a.bot.Offers(ctx, r) {
		result := tgbotapi.NewInlineQueryResultArticleHTML(strconv.Itoa(i), offer.Title, a.styleFor("", offer.Message.Say).html(offer.Message.Text))
		result.Description = offer.About
		results = append(results, article{result, keyMaker{}.keyboard(offer.Message)})
	}
	// Telegram would otherwise give one person's language to the next.
	a.answer(ctx, "answerInlineQuery", tgbotapi.Params{"inline_query_id": query.ID, "results": toJSON(results), "is_personal": "true"})
}

// answer keeps trying only for the few seconds in which a query can be answered.
func (a *Adapter) answer(ctx context.Context, method string, params tgbotapi.Params) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if err := remote.Persist(ctx, func() error { return a.api.call(ctx, method, params, nil) }); isBadRequest(err) && strings.Contains(err.Error(), "too old") {
		a.host.Log.Debug("a query was too old to answer") // as all are after a stop
	} else if err != nil {
		a.host.Log.Warn("could not answer a query", "error", err)
	}
}
