// Package crew runs tasks side by side, and outlives their panics.
package crew

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// linger is how long a goroutine waits for another task. Reusing one spares
// growing a new stack down to SQLite or net/http for every move.
const linger = time.Second

// A Crew is a set of running tasks.
type Crew struct {
	log     *slog.Logger
	idle    chan func()
	running sync.WaitGroup
}

// New returns a crew that logs the panics of its tasks.
func New(log *slog.Logger) *Crew { return &Crew{log: log, idle: make(chan func())} }

// Go starts a task at once.
func (c *Crew) Go(task func()) {
	c.running.Add(1)
	select {
	case c.idle <- task:
	default:
		go c.work(task)
	}
}

func (c *Crew) work(task func()) {
	for bored := time.NewTimer(linger); ; {
		c.Guard(task)
		c.running.Done()
		bored.Reset(linger)
		select {
		case task = <-c.idle:
		case <-bored.C:
			return
		}
	}
}

// Wait returns when no task is running.
func (c *Crew) Wait() { c.running.Wait() }

// Guard runs a step in the caller's goroutine, and logs its panic in place of ending the program.
func (c *Crew) Guard(step func()) {
	defer func() {
		if cause := recover(); cause != nil {
			c.log.Error("a handler panicked", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
	}()
	step()
}
