package telegram

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"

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
	if remote.Is(err, remote.Refused) {
		return fmt.Errorf("the webhook was refused, so correct TELEGRAM_WEBHOOK_URL, or unset it to poll: %w", err)
	}
	return err
}

// ServeHTTP takes an update by webhook. It acknowledges only what is stored;
// Telegram sends anything else again.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !hmac.Equal([]byte(r.Header.Get("X-Telegram-Bot-Api-Secret-Token")), []byte(a.webhookSecret())) {
		http.Error(w, "wrong or missing secret", http.StatusUnauthorized)
		return
	}
	body, ok := remote.ReadBody(w, r)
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
	rec := a.accept(r.Context(), u, true)
	if <-rec.done; rec.unsaved {
		http.Error(w, "not saved", http.StatusServiceUnavailable)
	}
}
