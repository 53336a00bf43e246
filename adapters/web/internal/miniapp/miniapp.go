// Package miniapp reads the data with which Telegram launches a Mini App.
package miniapp

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"lolbot/game/match"
)

// Life is how long launch data is believed. Telegram sets no limit.
const Life = time.Hour

// ErrForged refuses data that Telegram has not signed for this bot.
var ErrForged = errors.New("the launch data is not signed by Telegram")

// A Launch is one opening of the Mini App.
type Launch struct {
	Who     match.Person
	Locale  string
	Start   string // what followed startapp in its link
	Hash    string // tells it from any other
	Expires time.Time
}

// Read checks the data's signature, but not whether it has expired or been used.
func Read(data, botToken string) (Launch, error) {
	fields, err := url.ParseQuery(data)
	if err != nil || botToken == "" {
		return Launch{}, ErrForged
	}
	hash := sign(fields, botToken)
	var user struct {
		ID        int64  `json:"id"`
		FirstName string `json:"first_name"`
		LastName  string `json:"last_name"`
		UserName  string `json:"username"`
		Language  string `json:"language_code"`
	}
	signed, err := strconv.ParseInt(fields.Get("auth_date"), 10, 64)
	if !hmac.Equal([]byte(fields.Get("hash")), []byte(hash)) || err != nil || json.Unmarshal([]byte(fields.Get("user")), &user) != nil || user.ID == 0 {
		return Launch{}, ErrForged
	}
	who := match.Person{
		ID:   match.UserID("telegram:" + strconv.FormatInt(user.ID, 10)),
		Name: strings.TrimSpace(user.FirstName + " " + user.LastName), Handle: strings.ToLower(user.UserName),
	}
	return Launch{who, user.Language, fields.Get("start_param"), hash, time.Unix(signed, 0).Add(Life)}, nil
}

// sign returns the hash that Telegram gives the other fields.
func sign(fields url.Values, botToken string) string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if name != "hash" {
			lines = append(lines, name+"="+fields.Get(name))
		}
	}
	return hex.EncodeToString(mac(mac([]byte("WebAppData"), botToken), strings.Join(lines, "\n")))
}

func mac(key []byte, message string) []byte {
	h := hmac.New(sha256.New, key)
	h.Write([]byte(message))
	return h.Sum(nil)
}
