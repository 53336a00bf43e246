package courier

import (
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"lolbot/game/match"
)

// OutageAfter is the gap in a platform's service that counts as a break.
const OutageAfter = 5 * time.Second

// LongestGrace is how long after a break a job may still make up for it.
const LongestGrace = time.Hour

// A Duty tells a job how well its platform has been served.
type Duty struct {
	// Since returns when this process began to serve a place there without a break.
	Since func(match.PlaceID) time.Time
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
	stuck       map[match.PlaceID]time.Time // when each last had a message that would not go
}

func (c *Courier) shiftOf(platform match.Platform) *shift {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shifts[platform] == nil {
		c.shifts[platform] = &shift{stuck: map[match.PlaceID]time.Time{}}
	}
	return c.shifts[platform]
}

// attend notes that people can play now, and returns [Duty.Since].
func (s *shift) attend(now time.Time) func(match.PlaceID) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	now = now.Round(0) // only the wall clock runs while the machine sleeps
	if now.Sub(s.seen) >= OutageAfter {
		s.since = now
	}
	s.seen = now
	return s.servedSince
}

func (s *shift) servedSince(place match.PlaceID) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stuck := s.stuck[place]; stuck.After(s.since) {
		return stuck
	}
	return s.since
}

// noteStuck records a break for some places alone.
func (s *shift) noteStuck(places []match.PlaceID, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.stuck, func(_ match.PlaceID, at time.Time) bool { return now.Sub(at) > LongestGrace })
	for _, place := range places {
		s.stuck[place] = now
	}
}

// Interrupt notes that someone on a platform could not be served just now.
func (c *Courier) Interrupt(platform match.Platform) {
	s := c.shiftOf(platform)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seen = time.Time{}
}
