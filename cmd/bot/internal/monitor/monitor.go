// Package monitor serves /healthz and /metrics. Neither holds anything about a user.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"lolbot/adapters"
	"lolbot/storage"
)

const (
	queryTimeout = 5 * time.Second
	// checkLife spares the disk: the check writes, and anyone may ask for it.
	checkLife = 250 * time.Millisecond
)

// A Database is what the monitor asks of the store.
type Database interface {
	Check(context.Context) error
	Running(context.Context) (int, error)
}

// A Monitor watches one process.
type Monitor struct {
	database Database
	parts    []part
	registry *prometheus.Registry
	actions  *prometheus.CounterVec
	latency  *prometheus.HistogramVec
	errors   *prometheus.CounterVec

	mu        sync.Mutex
	checkedAt time.Time
	checked   error
}

type part struct {
	name   string
	health func() error
}

// New returns a monitor of the database and, as yet, no platform.
func New(database Database) *Monitor {
	m := &Monitor{database: database, registry: prometheus.NewRegistry()}
	m.parts = []part{{"database", m.checkDatabase}}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics, byPlatform := promauto.With(m.registry), []string{"platform"}
	m.actions = metrics.NewCounterVec(prometheus.CounterOpts{
		Name: "lolbot_actions_total", Help: "Commands and presses handled.",
	}, byPlatform)
	m.latency = metrics.NewHistogramVec(prometheus.HistogramOpts{
		Name: "lolbot_action_duration_seconds", Help: "Time from an action's arrival to its being stored.",
		Buckets: prometheus.ExponentialBuckets(0.001, 2, 13),
	}, byPlatform)
	m.errors = metrics.NewCounterVec(prometheus.CounterOpts{
		Name: "lolbot_platform_errors_total", Help: "Calls to a platform that failed.",
	}, byPlatform)
	metrics.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "lolbot_running_games", Help: "Games being played, in the whole database.",
	}, m.countRunning)
	return m
}

// AddPlatform makes health part of /healthz. Call it before serving.
func (m *Monitor) AddPlatform(name string, health func() error) {
	m.parts = append(m.parts, part{name, health})
}

// Meter returns the meter of a platform.
func (m *Monitor) Meter(platform string) adapters.Meter {
	return meter{m.actions.WithLabelValues(platform), m.errors.WithLabelValues(platform), m.latency.WithLabelValues(platform)}
}

type meter struct {
	actions, errors prometheus.Counter
	latency         prometheus.Observer
}

func (m meter) Action(took time.Duration) {
	m.actions.Inc()
	m.latency.Observe(took.Seconds())
}

func (m meter) PlatformError() { m.errors.Inc() }

// Routes returns a new mux with /healthz and /metrics.
func (m *Monitor) Routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", m.serveHealth)
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	return mux
}

// serveHealth names what is down, but quotes no error, since the port may be public.
func (m *Monitor) serveHealth(w http.ResponseWriter, _ *http.Request) {
	status, report := http.StatusOK, ""
	for _, p := range m.parts {
		state, err := "ok", p.health()
		if err != nil {
			status, state = http.StatusServiceUnavailable, "down"
		}
		if report += p.name + ": " + state + "\n"; errors.Is(err, storage.ErrNewerFormat) {
			report += "format: newer than this release, so upgrade the bot\n"
		}
	}
	w.WriteHeader(status)
	_, _ = fmt.Fprint(w, report) // the status is what counts
}

func (m *Monitor) checkDatabase() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Since(m.checkedAt) > checkLife {
		m.checked, m.checkedAt = m.database.Check(context.Background()), time.Now()
	}
	return m.checked
}

func (m *Monitor) countRunning() float64 {
	ctx, cancel := context.WithTimeout(context.Background(), queryTimeout)
	defer cancel()
	n, err := m.database.Running(ctx)
	if err != nil {
		return math.NaN()
	}
	return float64(n)
}
