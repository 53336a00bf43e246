package telegram

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters/internal/remote"
)

// webhookSecret comes from the token, so that replicas agree on it unasked.
func (a *Adapter) webhookSecret() string {
	mac := hmac.New(sha256.New, []byte(a.config.Token))
	mac.Write([]byte("lolbot webhook"))
	return hex.EncodeToString(mac.Sum(nil))
}

func (a *Adapter) setWebhook(ctx context.Context) error {
	params := tgbotapi.Params{"url": a.config.WebhookURL, "secret_token": a.webhookSecret(), "allowed_updates": allowedUpdates}
	err := a.api.call(ctx, "setWebhook", params, nil)
	if !remote.Is(err, remote.Refused) {
		return err
	}
	refusal := &remote.Error{Kind: remote.BadSetting, Text: "the webhook was refused, so correct TELEGRAM_WEBHOOK_URL, or unset it to poll: " + err.Error()}
	switch {
	case strings.Contains(refusal.Text, "Temporary failure"): // of Telegram's DNS
		return &remote.Error{Kind: remote.Busy, Text: err.Error()}
	case strings.Contains(refusal.Text, "resolve host"): // the name may be new, so a restart can help
		refusal.Kind = remote.Refused
	}
	return refusal
}

// webhookInfo counts the updates that are waiting, also if there is no webhook.
func (a *Adapter) webhookInfo(ctx context.Context) (hook tgbotapi.WebhookInfo, err error) {
	err = a.api.call(ctx, "getWebhookInfo", nil, &hook)
	return hook, err
}

var errWebhookLost = &remote.Error{
	Text: "the webhook has been replaced or removed: stop any other program that uses this token, and restart the bot",
}

// probeWebhook fails unless Telegram answers, and can deliver to the webhook.
func (a *Adapter) probeWebhook(ctx context.Context) error {
	// Telegram keeps its last error after a recovery, and retries at least every two minutes.
	const errorLife = 5 * time.Minute
	hook, err := a.webhookInfo(ctx)
	if err != nil {
		return err
	}
	switch heard := a.heard.Swap(false); {
	case hook.URL != a.config.WebhookURL:
		return errWebhookLost
	case !heard && hook.PendingUpdateCount > 0 && time.Since(time.Unix(int64(hook.LastErrorDate), 0)) < errorLife:
		return &remote.Error{Text: a.adviceUndelivered(hook)}
	}
	return nil
}

func (a *Adapter) adviceUndelivered(hook tgbotapi.WebhookInfo) string {
	return "Telegram cannot deliver to the webhook (" + a.api.redact(hook.LastErrorMessage) + "): make TELEGRAM_WEBHOOK_URL lead to /telegram on LOLBOT_LISTEN"
}

// ServeHTTP takes an update by webhook. It acknowledges only what is stored;
// Telegram sends anything else again.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !hmac.Equal([]byte(r.Header.Get("X-Telegram-Bot-Api-Secret-Token")), []byte(a.webhookSecret())) {
		remote.RefuseUnread(w, "wrong or missing secret", http.StatusUnauthorized)
		return
	}
	const maxUpdate = 1 << 20 // far above any real one, since Telegram would send that again and again
	body, ok := remote.ReadBody(w, r, maxUpdate)
	if !ok {
		return
	}
	var u update
	if err := remote.Decode(body, &u); err != nil {
		http.Error(w, "not an update", http.StatusBadRequest)
		return
	}
	if a.me.Load() == nil {
		http.Error(w, "starting", http.StatusServiceUnavailable)
		return
	}
	a.heard.Store(true)
	rec := a.accept(r.Context(), u, true)
	if <-rec.done; rec.unsaved {
		http.Error(w, "not saved", http.StatusServiceUnavailable)
	}
}
