package fake

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/url"
	"time"
)

// Launch returns the data with which Telegram opens a bot's Mini App for a user. Start may be empty.
func Launch(botToken string, u User, at time.Time, start string) string {
	fields := [][2]string{ // in the order of their names
		{"auth_date", fmt.Sprint(at.Unix())}, {"query_id", rand.Text()}, {"signature", "for-third-parties"}, {"start_param", start},
		{"user", fmt.Sprintf(`{"id":%d,"first_name":%q,"username":%q,"language_code":%q}`, u.ID, u.Name, u.Handle, u.Locale)},
	}
	data, signed := url.Values{}, ""
	for _, f := range fields {
		if f[1] != "" {
			data.Set(f[0], f[1])
			signed += "\n" + f[0] + "=" + f[1]
		}
	}
	key := hmac.New(sha256.New, []byte("WebAppData"))
	key.Write([]byte(botToken))
	hash := hmac.New(sha256.New, key.Sum(nil))
	hash.Write([]byte(signed[1:]))
	data.Set("hash", fmt.Sprintf("%x", hash.Sum(nil)))
	return data.Encode()
}
