package discord

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/remote"
)

// maxAge bounds how long a captured request could be replayed, and allows for a clock that is off.
const maxAge = 5 * time.Minute

// ServeHTTP takes a signed interaction. It responds through the callback route,
// as for the gateway, so that a failure can be retried and a board's ID is learnt.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	signedAt, err := strconv.ParseInt(r.Header.Get("X-Signature-Timestamp"), 10, 64)
	if err != nil || time.Since(time.Unix(signedAt, 0)).Abs() > maxAge || a.config.PublicKey == nil {
		http.Error(w, "missing or outdated signature", http.StatusUnauthorized)
		return
	}
	body, ok := remote.ReadBody(w, r)
	if !ok {
		return
	}
	if r.Body = io.NopCloser(bytes.NewReader(body)); !discordgo.VerifyInteraction(r, a.config.PublicKey) {
		http.Error(w, "wrong signature", http.StatusUnauthorized)
		return
	}
	var in interaction
	if err := json.Unmarshal(body, &in); err != nil {
		http.Error(w, "not an interaction", http.StatusBadRequest)
		return
	}
	if in.Type == discordgo.InteractionPing {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(discordgo.InteractionResponse{Type: discordgo.InteractionResponsePong}) // Discord asks again
		return
	}
	<-a.accept(r.Context(), &in)
	w.WriteHeader(http.StatusAccepted)
}
