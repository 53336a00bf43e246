package courier

import (
	"sync"
	"sync/atomic"
	"time"

	"lolbot/game/match"
)

// outageAfter is the gap in a platform's service that counts as a break.
const outageAfter = 5 * time.Second

// A Duty tells a job how well its platform has been served.
type Duty struct {
	// Since is when this process began to serve it without a break.
	Since time.Time
	// Heard reports whether the platform has answered since a time, and all that people
	// sent before then has been handled. If not, it has that looked into for a later
	// round. It is nil where there is no connection to ask.
	Heard func(time.Time) bool
}

// Passed reports whether a deadline is known to have passed with nothing still on its way.
func (d Duty) Passed(deadline time.Time) bool { return d.Heard == nil || d.Heard(deadline) }

// A shift is one process's service of one platform. It is kept in memory, since a restart is a break.
type shift struct {
	mended atomic.Pointer[time.Time] // when its boards last were

	mu          sync.Mutex
	since, seen time.Time
}

func (c *Courier) shiftOf(platform match.Platform) *shift {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shifts[platform] == nil {
		c.shifts[platform] = new(shift)
	}
	return c.shifts[platform]
}

// attend notes that people can play now, and returns since when they could.
func (s *shift) attend(now time.Time) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	now = now.Round(0) // only the wall clock runs while the machine sleeps
	if now.Sub(s.seen) >= outageAfter {
		s.since = now
	}
	s.seen = now
	return s.since
}

// Interrupt notes that someone on a platform could not be served just now.
func (c *Courier) Interrupt(platform match.Platform) {
	s := c.shiftOf(platform)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seen = time.Time{}
}
