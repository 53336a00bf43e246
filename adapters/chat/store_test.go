package chat

import "lolbot/storage"

// The bot finds these by assertion, so only this notices a signature that has drifted.
var _ interface {
	boardStore
	peopleStore
	pingStore
	codeStore
	focusStore
	missedStore
	targetStore
	ratingStore
	dailyStore
	historyStore
	practiceStore
	subscriptionStore
	tournamentStore
	seasonStore
} = (*storage.Store)(nil)
