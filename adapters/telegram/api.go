package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters"
	"lolbot/adapters/internal/remote"
)

const callTimeout = 5 * time.Second

// api adds what the library lacks: contexts, deadlines, and errors without the token.
type api struct {
	token, endpoint string
	client          *http.Client
	meter           adapters.Meter
}

func newAPI(config Config, meter adapters.Meter) api {
	// The endpoint is a format string.
	return api{config.Token, strings.ReplaceAll(config.APIURL, "%", "%%") + "/bot%s/%s", remote.NewClient(), meter}
}

// boundClient gives the library's requests a context.
type boundClient struct {
	ctx    context.Context
	client *http.Client
}

func (c boundClient) Do(r *http.Request) (*http.Response, error) {
	return c.client.Do(r.WithContext(c.ctx))
}

// call runs a method and decodes its result, unless that is nil.
func (a api) call(ctx context.Context, method string, params tgbotapi.Params, result any) error {
	return a.callWithin(ctx, callTimeout, method, params, result)
}

func (a api) callWithin(ctx context.Context, timeout time.Duration, method string, params tgbotapi.Params, result any) error {
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	bot := tgbotapi.BotAPI{Token: a.token, Client: boundClient{bounded, a.client}}
	bot.SetAPIEndpoint(a.endpoint)
	response, err := bot.MakeRequest(method, params)
	switch {
	case err == nil && result == nil:
		return nil
	case err == nil:
		return remote.Decode(response.Result, result)
	case strings.Contains(err.Error(), "message is not modified"):
		return nil
	case ctx.Err() == nil:
		a.meter.PlatformError()
	}
	return a.classify(err)
}

// A migration is the refusal of a call to a group that has become a supergroup.
type migration struct{ to chatID }

func (migration) Error() string { return "the group has become a supergroup" }

func (a api) classify(err error) error {
	refusal, ok := errors.AsType[*tgbotapi.Error](err)
	if !ok {
		return remote.Unanswered(err)
	}
	e := &remote.Error{
		Code: refusal.Code, RetryAfter: time.Duration(refusal.RetryAfter) * time.Second,
		Text: strings.ReplaceAll(refusal.Message, a.token, "[token]"), // a proxy may quote the URL
	}
	switch {
	case refusal.MigrateToChatID != 0:
		return migration{chatID(refusal.MigrateToChatID)}
	case e.Code == http.StatusUnauthorized || e.Code == http.StatusNotFound: // 404 is for a malformed token
		e.Kind, e.Text = remote.BadToken, "Telegram rejected the token: get it again from @BotFather (/mybots, API Token), and set TELEGRAM_TOKEN"
	case e.Code == http.StatusTooManyRequests || e.Code >= http.StatusInternalServerError || e.Code == 0:
		e.Kind = remote.Busy
	case strings.Contains(e.Text, "message to edit not found"):
		e.Kind = remote.Gone
	}
	return e
}

// toJSON encodes one of our own values, none of which can fail to encode.
func toJSON[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}
