package chat

import "lolbot/storage"

// The bot finds these by assertion, so only this notices a signature that has drifted.
var _ interface {
	boardStore
	nameStore
	shareStore
} = (*storage.Store)(nil)
