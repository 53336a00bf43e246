// Package lanes runs each person's requests in the order in which they came,
// and different people's side by side.
package lanes

import (
	"context"
	"log/slog"
	"sync"

	"lolbot/adapters/internal/crew"
	"lolbot/game/match"
)

// The most tasks that may wait, for one person and for all.
const (
	maxInLane = 200
	maxInAll  = 10_000
)

// Lanes hold the tasks that are waiting or running.
type Lanes struct {
	running *crew.Crew

	mu     sync.Mutex
	queues map[match.UserID][]func() // the first of each is running
	total  int
	closed bool
}

// New returns empty lanes, which log a task's panic and go on.
func New(log *slog.Logger) *Lanes {
	return &Lanes{running: crew.New(log), queues: map[match.UserID][]func(){}}
}

// Go queues a task. It reports false if the lanes are full or closed.
func (l *Lanes) Go(who match.UserID, task func()) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	queue := l.queues[who]
	if l.closed || len(queue) >= maxInLane || l.total >= maxInAll {
		return false
	}
	l.queues[who] = append(queue, task)
	l.total++
	if len(queue) == 0 {
		l.running.Go(func() {
			for ; task != nil; task = l.next(who) {
				l.running.Guard(task)
			}
		})
	}
	return true
}

func (l *Lanes) next(who match.UserID) func() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total--
	if queue := l.queues[who][1:]; len(queue) > 0 {
		l.queues[who] = queue
		return queue[0]
	}
	delete(l.queues, who)
	return nil
}

// Flush waits until the tasks that have been queued so far are done.
func (l *Lanes) Flush(ctx context.Context) error {
	l.mu.Lock()
	busy := len(l.queues)
	done := make(chan struct{}, busy)
	for who, queue := range l.queues {
		l.queues[who] = append(queue, func() { done <- struct{}{} })
	}
	l.total += busy
	l.mu.Unlock()
	for range busy {
		select {
		case <-done:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// Close refuses new tasks and waits for the rest.
func (l *Lanes) Close() {
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	l.running.Wait()
}
