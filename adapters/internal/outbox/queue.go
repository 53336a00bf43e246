package outbox

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// yieldTime is how long a patient message gives way to live play, in a chat that is never quiet.
const yieldTime = time.Minute

// A job is a reply on its way.
type job struct {
	Route
	reply view.Reply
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
	last    *job      // taken
	trying  time.Time // since when calls have had no proper answer, if one is being made or has failed
}

// merge reports whether j has taken the place of an older job.
func (q *queue) merge(j job) bool {
	for i, older := range q.jobs {
		if merged, ok := j.reply.Merge(older.reply); ok {
			if q.jobs[i].reply = merged; j.Who != "" { // a request's sender can reach more
				q.jobs[i].Send, q.jobs[i].added = j.Send, j.added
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
		waiting[j.Who]++
	}
	for i, j := range q.jobs {
		if !j.isBoard() && (drop < 0 || waiting[j.Who] > waiting[q.jobs[drop].Who]) {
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
	j.reply.Nonce = cmp.Or(j.reply.Nonce, nonceOf(j.reply))
	q.jobs, q.sending, q.last = slices.Delete(q.jobs, i, i+1), &j, &j
	return j
}

// nonceOf gives the courier's messages the same nonce in every process. A board may
// rightly be posted twice at one version, so it gets a new one, as an answer does.
func nonceOf(r view.Reply) view.Nonce {
	p := r.Tracking.Parcel
	if !r.Tracking.Final || r.Match() != 0 {
		return view.NewNonce(p.Version)
	}
	h := fnv.New64a()
	fmt.Fprintln(h, p.Topic, p.ID, p.User, r.Place, p.Version, p.Reason)
	return view.Nonce{ID: h.Sum64(), Version: p.Version}
}

// dropOutdated drops the edits that r is about to outdate, and counts them.
func (q *queue) dropOutdated(r view.Reply) int {
	before := len(q.jobs)
	q.jobs = slices.DeleteFunc(q.jobs, func(j job) bool {
		return j.isBoard() && j.reply.Over != "" && j.reply.Over == r.Over && j.reply.Match() == r.Match() && j.reply.Tracking.Version <= r.Tracking.Version
	})
	return before - len(q.jobs)
}

// nextInTurn moves the jobs of whoever was served last behind everyone else's, and picks the next.
func (q *queue) nextInTurn() int {
	rank := func(j job) int {
		switch {
		case j.canWait():
			return 2
		case q.last != nil && j.Who == q.last.Who:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(q.jobs, func(a, b job) int { return rank(a) - rank(b) })
	first := q.jobs[0]
	if q.last != nil && q.last.Who == first.Who && q.last.isBoard() {
		return 0
	}
	return max(0, slices.IndexFunc(q.jobs, func(j job) bool { return j.Who == first.Who && j.isBoard() && !j.canWait() }))
}

// ahead counts the people who will be served before who.
func (q *queue) ahead(who match.UserID) int {
	others := map[match.UserID]bool{}
	for _, j := range q.jobs {
		if j.Who == who {
			break
		}
		if !j.canWait() {
			others[j.Who] = true
		}
	}
	return len(others)
}
