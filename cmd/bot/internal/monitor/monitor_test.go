package monitor

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"lolbot/storage"
	"lolbot/storage/storagetest"
)

func TestHealthAndMetrics(t *testing.T) {
	store, err := storage.Open(t.Context(), storagetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	var connection error
	m := New(store)
	m.AddPlatform("pigeon", func() error { return connection })
	m.Meter("pigeon").Action(3 * time.Millisecond)
	m.Meter("pigeon").PlatformError()
	expect := func(path string, status int, lines ...string) {
		t.Helper()
		w := httptest.NewRecorder()
		m.Routes().ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		for _, line := range lines {
			if w.Code != status || !strings.Contains(w.Body.String(), line+"\n") {
				t.Errorf("%s gave %d, and no line %q:\n%s", path, w.Code, line, w.Body)
			}
		}
	}
	expect("/healthz", http.StatusOK, "database: ok", "pigeon: ok")
	expect("/metrics", http.StatusOK, `lolbot_actions_total{platform="pigeon"} 1`, `lolbot_platform_errors_total{platform="pigeon"} 1`,
		`lolbot_action_duration_seconds_bucket{platform="pigeon",le="0.004"} 1`, "lolbot_running_games 0")

	connection = errors.New("lost")
	expect("/healthz", http.StatusServiceUnavailable, "database: ok", "pigeon: down")
	connection, m.checkedAt = store.Close(), time.Time{}
	expect("/healthz", http.StatusServiceUnavailable, "database: down", "pigeon: ok")
}
