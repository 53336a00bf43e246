package telegram

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"regexp"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters"
	"lolbot/adapters/internal/remote"
)

const (
	callTimeout = 5 * time.Second
	// Near a flood limit Telegram holds a message for up to 8 s and then sends
	// it, so giving up sooner would post it twice.
	sendTimeout = 30 * time.Second
)

// api adds what the library lacks: contexts, deadlines, and errors without the token.
type api struct {
	token, endpoint string
	client          *http.Client
	meter           adapters.Meter
	log             *slog.Logger
}

func newAPI(config Config, host adapters.Host) api {
	// The endpoint is a format string.
	return api{config.Token, strings.ReplaceAll(config.APIURL, "%", "%%") + "/bot%s/%s", remote.NewClient(), host.Meter, host.Log}
}

// boundClient gives the library's requests a context, and keeps what the library drops of the answer.
type boundClient struct {
	ctx    context.Context
	client *http.Client

	status     int // 0 if no answer came
	retryAfter time.Duration
	success    []byte // the whole answer, if it is one
}

// successPrefix starts every successful answer. Most are not needed, and the
// library would decode each twice, so it is given only this much.
const successPrefix = `{"ok":true`

func (c *boundClient) Do(r *http.Request) (*http.Response, error) {
	response, err := c.client.Do(r.WithContext(c.ctx))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	c.status, c.retryAfter = response.StatusCode, remote.RetryAfter(response.Header)
	body, err := io.ReadAll(response.Body)
	if err == nil && bytes.HasPrefix(body, []byte(successPrefix)) && bytes.HasSuffix(bytes.TrimSpace(body), []byte("}")) {
		c.success, body = body, []byte(successPrefix+"}")
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, err
}

// call runs a method and decodes its result, unless that is nil.
func (a api) call(ctx context.Context, method string, params tgbotapi.Params, result any) error {
	timeout := callTimeout
	if strings.HasPrefix(method, "send") || strings.HasPrefix(method, "edit") {
		timeout = sendTimeout
	}
	return a.callWithin(ctx, timeout, method, params, result)
}

func (a api) callWithin(ctx context.Context, timeout time.Duration, method string, params tgbotapi.Params, result any, files ...tgbotapi.RequestFile) (err error) {
	if !strings.HasPrefix(method, "get") {
		defer func(began time.Time) { remote.Trace(a.log, method, began, err) }(time.Now())
	}
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	client := &boundClient{ctx: bounded, client: a.client}
	bot := tgbotapi.BotAPI{Token: a.token, Client: client}
	bot.SetAPIEndpoint(a.endpoint)
	var response *tgbotapi.APIResponse
	if files == nil {
		response, err = bot.MakeRequest(method, params)
	} else {
		response, err = bot.UploadFiles(method, params, files)
		if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok {
			refusal.Code = response.ErrorCode // which the library leaves out after an upload
		}
	}
	switch {
	case err == nil && result == nil:
		return nil
	case err == nil && client.success != nil:
		return remote.Decode(client.success, &struct{ Result any }{result})
	case err == nil:
		return remote.Decode(response.Result, result)
	case strings.Contains(err.Error(), "message is not modified"):
		return nil
	case ctx.Err() == nil:
		a.meter.PlatformError()
	}
	return a.classify(err, client)
}

// A migration is the refusal of a call to a group that has become a supergroup.
type migration struct{ to chatID }

func (migration) Error() string { return "the group has become a supergroup" }

func (a api) classify(err error, answer *boundClient) error {
	refusal, ok := errors.AsType[*tgbotapi.Error](err)
	switch {
	case answer.status == 0:
		return remote.Unanswered(err)
	case !ok && answer.status == http.StatusOK:
		return &remote.Error{Kind: remote.Lost, Text: "the answer was cut short, or was not Telegram's"}
	case !ok || refusal.Code == 0: // a proxy's page, which may quote the URL
		text := fmt.Sprintf("the answer was not Telegram's: %d %s", answer.status, http.StatusText(answer.status))
		return &remote.Error{Kind: remote.Busy, Text: text, RetryAfter: answer.retryAfter}
	}
	e := &remote.Error{
		Code: refusal.Code, RetryAfter: time.Duration(refusal.RetryAfter) * time.Second,
		Text: cmp.Or(a.redact(refusal.Message), fmt.Sprint("error ", refusal.Code)),
	}
	switch {
	case refusal.MigrateToChatID != 0:
		return migration{chatID(refusal.MigrateToChatID)}
	case e.Code == http.StatusUnauthorized || e.Code == http.StatusNotFound: // 404 is for a malformed token
		e.Kind, e.Text = remote.BadToken, "Telegram rejected the token: get it again from @BotFather (/mybots, API Token), and set TELEGRAM_TOKEN"
	case e.Code == http.StatusTooManyRequests || e.Code == http.StatusConflict || e.Code >= http.StatusInternalServerError:
		e.Kind = remote.Busy
	case messageIsGone.MatchString(e.Text):
		e.Kind = remote.Gone
	default:
		e.Closed = e.Code == http.StatusForbidden || chatIsClosed.MatchString(e.Text)
	}
	return e
}

// Telegram tells its refusals apart only by their words.
var (
	messageIsGone = regexp.MustCompile(`message to (edit|delete) not found|message can't be edited|MESSAGE_ID_INVALID`)
	chatIsClosed  = regexp.MustCompile(`(chat|thread) not found|can't initiate|deactivated| rights|` +
		`CHAT_WRITE_FORBIDDEN|CHAT_SEND_PLAIN_FORBIDDEN|CHAT_RESTRICTED|CHANNEL_PRIVATE|PEER_ID_INVALID|TOPIC_DELETED`)
)

// redact takes the token out of a server's words, which may quote a URL.
func (a api) redact(s string) string { return strings.ReplaceAll(s, a.token, "[token]") }

// toJSON encodes one of our own values, none of which can fail to encode.
func toJSON[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}
