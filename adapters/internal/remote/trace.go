package remote

import (
	"log/slog"
	"time"
)

// Trace logs a call that has sent something, for debugging. Its name must hold no token, and no ID of a person or a chat.
func Trace(log *slog.Logger, call string, began time.Time, err error) {
	result := "ok"
	if err != nil {
		result = err.Error()
	}
	log.Debug("delivery", "call", call, "result", result, "took", time.Since(began).Round(time.Microsecond))
}
