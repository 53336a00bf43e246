package discord

import (
	"context"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"lolbot/adapters/internal/remote"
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

var errOutOfReach = &remote.Error{Text: "only an interaction can reach that message, and there is no recent one", Closed: true}

func (a *Adapter) canEdit(r view.Reply) bool {
	_, ok := a.routes.to(r.Over)
	return ok || !r.AnswersOnly
}

func (a *Adapter) editByRoute(ctx context.Context, r view.Reply) error {
	path, ok := a.routes.to(r.Over)
	if !ok {
		return errOutOfReach
	}
	_, err := a.sendBy(ctx, http.MethodPatch, path, r, "")
	if remote.Is(err, remote.Refused) && !r.Delete { // calls to a dead webhook count towards a ban
		a.routes.cache.Remove(r.Over)
		return errOutOfReach
	} else if remote.Is(err, remote.Gone) && isStandIn(r.Over) { // its reader has dismissed it
		return errOutOfReach
	}
	return err
}
