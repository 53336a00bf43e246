// Package hub tells open pages when what they show has changed, in this process or
// another, and lets those who see the same share one drawing.
package hub

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/web/internal/events"
	"lolbot/game/match"
)

const (
	// lookEvery bounds the wait after a commit whose notice was lost.
	lookEvery = 5 * time.Second
	// After a look, the hub rests for so many times as long. So looking takes a small part of one core, however many pages are open.
	restFactor  = 15
	longestRest = 250 * time.Millisecond
)

// A Hub follows subjects of one kind, such as matches.
type Hub[ID comparable] struct {
	revisions func(context.Context, []ID) (map[ID]int, error)
	leastRest time.Duration
	poked     chan struct{}

	mu    sync.Mutex
	rooms map[ID]*room
}

// A room holds the followers of one subject, and what has been drawn of it since it last changed.
type room struct {
	revision  int
	followers map[chan struct{}]struct{}
	drawings  map[Reader]func() (Drawing, error)
}

// A Reader is all that sets one drawing of a subject apart from another. Watchers have no User.
type Reader struct {
	User     match.UserID
	Language match.Language
	Encoding events.Encoding
	Root     string // of the links to pass on, which is the visitor's own unless the site has a public URL
}

// A Drawing shows one revision of a subject.
type Drawing struct {
	Revision int
	Event    events.Event
}

// New returns a hub that asks for its subjects' revisions after a commit, and then rests. One that is gone has none.
func New[ID comparable](revisions func(context.Context, []ID) (map[ID]int, error), leastRest time.Duration) *Hub[ID] {
	return &Hub[ID]{revisions: revisions, leastRest: leastRest, poked: make(chan struct{}, 1), rooms: map[ID]*room{}}
}

// Poke says that something may have changed. It does not block.
func (h *Hub[ID]) Poke() { signal(h.poked) }

// Tell says that a subject has reached a revision, so that its followers need not wait for the next look.
func (h *Hub[ID]) Tell(id ID, revision int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[id]; r != nil && revision != r.revision {
		r.change(revision)
	}
}

// Run wakes the followers of whatever has changed, until ctx ends.
func (h *Hub[ID]) Run(ctx context.Context) {
	for tick := time.Tick(lookEvery); ; {
		select {
		case <-h.poked:
		case <-tick:
		case <-ctx.Done():
			return
		}
		began := time.Now()
		h.look(ctx)
		remote.Sleep(ctx, max(h.leastRest, min(restFactor*time.Since(began), longestRest)))
	}
}

func (h *Hub[ID]) look(ctx context.Context) {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.rooms))
	h.mu.Unlock()
	revisions, err := h.revisions(ctx, ids)
	if err != nil { // nothing can be changing either, and the next look makes up for it
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, id := range ids {
		if revision, exists := revisions[id]; h.rooms[id] != nil && (!exists || revision != h.rooms[id].revision) {
			h.rooms[id].change(revision)
		}
	}
}

func (r *room) change(revision int) {
	r.revision = revision
	clear(r.drawings)
	for changed := range r.followers {
		signal(changed)
	}
}

// Follow returns a channel that has a mark whenever a subject may have changed, and at first.
func (h *Hub[ID]) Follow(id ID) (changed <-chan struct{}, leave func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[id]
	if r == nil {
		r = &room{revision: -1, followers: map[chan struct{}]struct{}{}, drawings: map[Reader]func() (Drawing, error){}}
		h.rooms[id] = r
	}
	follower := make(chan struct{}, 1)
	r.followers[follower] = struct{}{}
	signal(follower)
	return follower, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(r.followers, follower); len(r.followers) == 0 {
			delete(h.rooms, id)
		}
	}
}

// Draw returns a drawing for one of a subject's followers. Of all who are the same reader, only the first calls draw.
func (h *Hub[ID]) Draw(id ID, reader Reader, draw func() (Drawing, error)) (Drawing, error) {
	h.mu.Lock()
	drawings := h.rooms[id].drawings
	shared := drawings[reader]
	if shared == nil {
		shared = sync.OnceValues(func() (Drawing, error) { return aside(draw) })
		drawings[reader] = shared
	}
	h.mu.Unlock()
	drawing, err := shared()
	if err != nil { // which the next may not meet
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(drawings, reader)
	}
	return drawing, err
}

// aside draws on a goroutine of its own. Drawing takes a deep stack, which thousands of followers must not each be left with.
func aside(draw func() (Drawing, error)) (d Drawing, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil { // which would end the chats too
				err = fmt.Errorf("drawing panicked: %v", cause)
			}
		}()
		d, err = draw()
	}()
	<-done
	return d, err
}

// signal leaves a mark in a channel, unless one is there.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
