package discord

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

const recentTokens = 4096

// An editRoute edits one message through the interaction that last drew it.
type editRoute struct {
	path  string
	until time.Time
}

// editRoutes are the only way to a message in a channel that the bot cannot reach.
type editRoutes struct {
	cache *lru.Cache[match.MessageID, editRoute]
}

func newEditRoutes() editRoutes {
	cache, _ := lru.New[match.MessageID, editRoute](recentTokens) // fails only on a size below 1
	return editRoutes{cache}
}

func (e editRoutes) to(id match.MessageID) (path string, ok bool) {
	route, ok := e.cache.Get(id)
	return route.path, ok && time.Now().Before(route.until)
}

// keepRoute remembers the path under the exchange's webhook that edits a message.
func (x *exchange) keepRoute(r view.Reply, id match.MessageID, path string) {
	if id != "" && r.AnswersOnly {
		x.routes.cache.Add(id, editRoute{x.webhook() + path, x.arrived.Add(tokenLife)})
	}
}
