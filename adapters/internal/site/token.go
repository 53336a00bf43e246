package site

import (
	"crypto/rand"
	"crypto/sha256"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	// SignInLife is how long a sign-in link works.
	SignInLife = 10 * time.Minute
	// SessionLife is how long a browser that does nothing stays signed in. A guest is then erased.
	SessionLife = 90 * 24 * time.Hour
)

// A Token is a secret that only its holder has. The database has its hash.
type Token string

// NewToken returns one of 128 random bits.
func NewToken() Token { return Token(rand.Text()) }

// IsWellFormed reports whether the token is as long as those of [NewToken].
func (t Token) IsWellFormed() bool { return len(t) >= 26 && len(t) <= 64 }

// Hash returns the name of the token's pass.
func (t Token) Hash() record.PassHash { return record.PassHash(t.digest("pass ")) }

// Guest returns who the token's holder is, unless it stands for someone else. So
// a newcomer can be shown buttons of their own before anything is stored of them.
func (t Token) Guest() match.UserID { return match.UserID(guestPrefix + t.digest("guest ")) }

func (t Token) digest(purpose string) string {
	sum := sha256.Sum256([]byte(purpose + string(t)))
	return letters.EncodeToString(sum[:16])
}

// SignIn returns a page that signs in with a token. That is in the fragment, which no log or link preview sees.
func SignIn(page Path, t Token) Path { return page + "#signin=" + Path(t) }

const guestPrefix = string(match.Web) + ":"

// IsGuest reports whether a user has no account in a chat.
func IsGuest(user match.UserID) bool { return user.Platform() == match.Web }

// PlaceOf returns where a user is on the web board. It is like their private chat.
func PlaceOf(user match.UserID) match.Place {
	id := guestPrefix + string(user)
	return match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}
}
