package fake

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"
)

// updates are Telegram's queue, and the two ways out of it.
type updates struct {
	nextUpdate    int64
	queue         []queued
	polls, drops  int
	lastOffset    int64
	lastPoll      time.Time
	polling       bool
	rivalled      bool
	webhook, mask string // the URL that the bot set, and the one that a test routes to
	secret        string
	allowed       string    // the kinds of update that the last poll asked for
	impatient     bool      // polls are answered at once
	lastError     time.Time // of a delivery to the webhook
}

type queued struct {
	id   int64
	body json.RawMessage
}

func (f *Telegram) getUpdates(w http.ResponseWriter, r *http.Request) {
	if r.FormValue("allowed_updates") == "" {
		f.t.Error("a poll without allowed_updates inherits those of another program")
	}
	offset := number(r.FormValue("offset"))
	f.mu.Lock()
	if f.webhook != "" || f.rivalled {
		f.polls++
		f.unlock()
		refuse(w, http.StatusConflict, "Conflict")
		return
	}
	if offset <= f.nextUpdate {
		f.queue = slices.DeleteFunc(f.queue, func(u queued) bool { return u.id < offset })
	}
	f.polls, f.polling, f.allowed = f.polls+1, true, r.FormValue("allowed_updates")
	drops, limit, impatient := f.drops, 100, f.impatient
	if offset == f.lastOffset && time.Since(f.lastPoll) < 500*time.Millisecond {
		limit = 1 // as Telegram's own server does
	}
	f.lastOffset, f.lastPoll = offset, time.Now()
	f.unlock()

	batch, dropped := []json.RawMessage{}, false
	f.wait(r.Context().Done(), time.Duration(number(r.FormValue("timeout")))*time.Second, func() bool {
		for _, u := range f.queue[:min(len(f.queue), limit)] {
			batch = append(batch, u.body)
		}
		dropped = f.drops != drops
		return len(batch) > 0 || dropped || impatient
	})
	if dropped {
		panic(http.ErrAbortHandler)
	}
	succeed(w, batch)
}

// setWebhook takes any URL but one that ends in /refused.
func (f *Telegram) setWebhook(w http.ResponseWriter, r *http.Request) {
	if strings.HasSuffix(r.FormValue("url"), "/refused") {
		refuse(w, http.StatusBadRequest, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")
		return
	}
	f.mu.Lock()
	defer f.unlock()
	f.webhook, f.secret = r.FormValue("url"), r.FormValue("secret_token")
	succeed(w, true)
}

func (f *Telegram) getWebhookInfo(w http.ResponseWriter, _ *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	info := object{"url": f.webhook, "pending_update_count": len(f.queue)}
	if !f.lastError.IsZero() {
		info["last_error_date"], info["last_error_message"] = f.lastError.Unix(), "Wrong response from the webhook"
	}
	succeed(w, info)
}

// Webhook returns the URL that the bot has set.
func (f *Telegram) Webhook() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.webhook
}

// publish numbers an update and sends it on its way. A webhook gets it until it succeeds.
func (f *Telegram) publish(update object) {
	f.mu.Lock()
	defer f.unlock()
	id := f.nextUpdate
	f.nextUpdate++
	update["update_id"] = id
	body, _ := json.Marshal(update) // it holds only plain values
	f.queue = append(f.queue, queued{id, body})
	if f.webhook == "" {
		return
	}
	go func(url string) {
		for f.Post(url, body) != http.StatusOK && f.t.Context().Err() == nil {
			time.Sleep(20 * time.Millisecond)
			f.mu.Lock()
			url, f.lastError = cmp.Or(f.mask, f.webhook), time.Now()
			f.mu.Unlock()
		}
		f.mu.Lock()
		defer f.unlock()
		f.queue = slices.DeleteFunc(f.queue, func(u queued) bool { return u.id == id })
	}(cmp.Or(f.mask, f.webhook))
}

// Post sends any body to a webhook with the right secret, and returns the status.
func (f *Telegram) Post(url string, body []byte) int {
	request, _ := http.NewRequest(http.MethodPost, url, bytes.NewReader(body)) // the URL is a test's own
	f.mu.Lock()
	request.Header.Set("X-Telegram-Bot-Api-Secret-Token", f.secret)
	f.mu.Unlock()
	return post(request)
}

// AwaitReady implements [Platform].
func (f *Telegram) AwaitReady() {
	f.t.Helper()
	f.expect("a poll or a webhook", func() bool { return f.polling || f.webhook != "" })
}

// Disconnect implements [Platform].
func (f *Telegram) Disconnect() {
	f.mu.Lock()
	defer f.unlock()
	f.drops, f.polling = f.drops+1, false
}

// RouteTo implements [Platform], as a load balancer behind the webhook would.
func (f *Telegram) RouteTo(url string) {
	f.mu.Lock()
	defer f.unlock()
	f.mask = url
}

// Queue counts the updates that the bot has not confirmed, and its polls so far.
func (f *Telegram) Queue() (unconfirmed, polls int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.queue), f.polls
}

// Renumber gives the next update an ID, which may be lower than the last.
func (f *Telegram) Renumber(next int64) {
	f.mu.Lock()
	defer f.unlock()
	f.nextUpdate = next
}

// SetRival makes every poll fail as if another program were polling too.
func (f *Telegram) SetRival(on bool) {
	f.mu.Lock()
	defer f.unlock()
	f.rivalled = on
}

// IgnoreTimeout answers every poll at once, as a broken server would.
func (f *Telegram) IgnoreTimeout() {
	f.mu.Lock()
	defer f.unlock()
	f.impatient = true
}

// RepeatQueue puts each waiting update in the queue a second time, under the same ID.
func (f *Telegram) RepeatQueue() {
	f.mu.Lock()
	defer f.unlock()
	f.queue = slices.Repeat(f.queue, 2)
}

// ReplaceWebhook acts as another program with the same token.
func (f *Telegram) ReplaceWebhook(url string) {
	f.mu.Lock()
	defer f.unlock()
	f.webhook = url
}
