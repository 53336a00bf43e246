package outbox

import (
	"slices"
	"time"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// yieldTime is how long a patient message gives way to live play, in a chat that is never quiet.
const yieldTime = time.Minute

// A job is a reply on its way.
type job struct {
	reply view.Reply
	send  Sender
	who   match.UserID // whose request it answers; empty for the courier's
	added time.Time
}

func (j job) isBoard() bool { return j.reply.Match() != 0 }

func (j job) canWait() bool { return j.reply.CanWait() && time.Since(j.added) < yieldTime }

// A queue holds one chat's jobs. With fair set, people take turns, and each
// one's boards take turns with their other messages. Without, the order is
// strict: Discord relies on that, and nothing piles up there.
type queue struct {
	fair    bool
	jobs    []job
	sending *job
	last    *job // taken
}

// merge reports whether j has taken the place of an older job.
func (q *queue) merge(j job) bool {
	for i, older := range q.jobs {
		if merged, ok := j.reply.Merge(older.reply); ok {
			if q.jobs[i].reply = merged; j.who != "" { // a request's sender can reach more
				q.jobs[i].send, q.jobs[i].added = j.send, j.added
			}
			return true
		}
	}
	return false
}

// putBack makes a failed job the next, unless a newer one does for it.
func (q *queue) putBack(j job) (added bool) {
	q.sending = nil
	for i, newer := range q.jobs {
		if merged, ok := newer.reply.Merge(j.reply); ok {
			q.jobs[i].reply = merged
			return false
		}
	}
	q.jobs, q.last = slices.Insert(q.jobs, 0, j), nil
	return true
}

// dropChatter drops the oldest message that is no board, from whoever has most waiting.
func (q *queue) dropChatter() bool {
	waiting, drop := map[match.UserID]int{}, -1
	for _, j := range q.jobs {
		waiting[j.who]++
	}
	for i, j := range q.jobs {
		if !j.isBoard() && (drop < 0 || waiting[j.who] > waiting[q.jobs[drop].who]) {
			drop = i
		}
	}
	if drop >= 0 {
		q.jobs = slices.Delete(q.jobs, drop, drop+1)
	}
	return drop >= 0
}

func (q *queue) onlyPatient() bool {
	return !slices.ContainsFunc(q.jobs, func(j job) bool { return !j.canWait() })
}

// deletion returns the index of a job that needs none of the chat's allowance, or -1.
func (q *queue) deletion() int {
	return slices.IndexFunc(q.jobs, func(j job) bool { return j.reply.Delete })
}

func (q *queue) take() job {
	i := 0
	if q.fair {
		if i = q.deletion(); i < 0 {
			i = q.nextInTurn()
		}
	}
	j := q.jobs[i]
	q.jobs, q.sending, q.last = slices.Delete(q.jobs, i, i+1), &j, &j
	return j
}

// nextInTurn moves the jobs of whoever was served last behind everyone else's, and picks the next.
func (q *queue) nextInTurn() int {
	rank := func(j job) int {
		switch {
		case j.canWait():
			return 2
		case q.last != nil && j.who == q.last.who:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(q.jobs, func(a, b job) int { return rank(a) - rank(b) })
	first := q.jobs[0]
	if q.last != nil && q.last.who == first.who && q.last.isBoard() {
		return 0
	}
	return max(0, slices.IndexFunc(q.jobs, func(j job) bool { return j.who == first.who && j.isBoard() && !j.canWait() }))
}

// ahead counts the people who will be served before who.
func (q *queue) ahead(who match.UserID) int {
	others := map[match.UserID]bool{}
	for _, j := range q.jobs {
		if j.who == who {
			break
		}
		if !j.canWait() {
			others[j.who] = true
		}
	}
	return len(others)
}
