// Package feature is the one list of features. Each is a package below it, and none imports another.
package feature

import (
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/feature/daily"
	"lolbot/adapters/internal/feature/forget"
	"lolbot/adapters/internal/feature/guests"
	"lolbot/adapters/internal/feature/history"
	"lolbot/adapters/internal/feature/moderation"
	"lolbot/adapters/internal/feature/practice"
	"lolbot/adapters/internal/feature/presence"
	"lolbot/adapters/internal/feature/reactions"
	"lolbot/adapters/internal/feature/settings"
	"lolbot/adapters/internal/feature/stats"
	"lolbot/adapters/internal/feature/subscriptions"
	"lolbot/adapters/internal/feature/top"
	"lolbot/adapters/internal/feature/tournaments"
	"lolbot/adapters/internal/feature/weblinks"
)

// A Store is all that the bot needs of a database.
type Store interface {
	core.Store
	daily.Store
	practice.Store
	history.Store
	stats.Store
	top.Store
	tournaments.Store
	subscriptions.Store
	settings.Store
	moderation.Store
	presence.Store
	weblinks.Store
	reactions.Store
	guests.Store
}

// NewBot returns the bot with every feature, in menu order.
func NewBot(config core.Config, store Store) *core.Bot {
	return core.New(config, store, func(kit *core.Kit) []core.Feature {
		return []core.Feature{
			daily.New(kit, store),
			practice.New(kit, store),
			history.New(kit, store),
			stats.New(kit, store),
			top.New(kit, store),
			tournaments.New(kit, store),
			subscriptions.New(kit, store),
			weblinks.New(kit, store),
			reactions.New(kit, store),
			guests.New(kit, store),
			settings.New(kit, store),
			moderation.New(kit, store),
			presence.New(kit, store),
			forget.New(kit),
		}
	})
}
