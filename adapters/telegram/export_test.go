package telegram

import "time"

// WatchOften spares a test the wait between probes. Call it before Run.
func (a *Adapter) WatchOften() { a.watchInterval = 10 * time.Millisecond }
