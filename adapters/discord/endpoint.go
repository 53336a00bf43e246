package discord

import (
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/remote"
)

const (
	// maxAge bounds how long a captured request could be replayed, and allows for a clock that is off.
	maxAge = 5 * time.Minute
	// maxInteraction is several times a real one with its message, since it is read before it can be verified.
	maxInteraction = 256 << 10
)

// ServeHTTP takes a signed interaction. It responds through the callback route,
// as for the gateway, so that a failure can be retried and a board's ID is learnt.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	timestamp := r.Header.Get("X-Signature-Timestamp")
	signature, err := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if err != nil || len(signature) != ed25519.SignatureSize || !isRecent(timestamp) || a.config.PublicKey == nil {
		remote.RefuseUnread(w, "missing or outdated signature", http.StatusUnauthorized)
		return
	}
	body, ok := remote.ReadBody(w, r, maxInteraction)
	if !ok {
		return
	}
	if !ed25519.Verify(a.config.PublicKey, slices.Concat([]byte(timestamp), body), signature) {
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

func isRecent(timestamp string) bool {
	signedAt, err := strconv.ParseInt(timestamp, 10, 64)
	return err == nil && time.Since(time.Unix(signedAt, 0)).Abs() <= maxAge
}
