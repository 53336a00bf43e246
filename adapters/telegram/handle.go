package telegram

import (
	"cmp"
	"context"
	"math"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// A receipt tracks an update until all that it changes is stored.
type receipt struct {
	done    chan struct{}
	unsaved bool // read it only after done
}

// progress says how far an event has got.
type progress int

const (
	unseen  progress = iota
	delayed          // the player has been told that it will be tried again
	settled
)

// accept starts on an update. With willRetry, Telegram will send it again if it is unsaved.
func (a *Adapter) accept(ctx context.Context, u update, willRetry bool) *receipt {
	ctx = context.WithoutCancel(ctx) // a move in hand is finished
	rec := &receipt{done: make(chan struct{})}
	arrived := time.Now()
	defer a.taken.Add(1)
	inLane := func(who match.UserID, settle func() bool) *receipt {
		queued := a.lanes.Go(who, func() {
			defer close(rec.done)
			rec.unsaved = !settle()
		})
		if !queued {
			rec.unsaved = true
			close(rec.done)
		}
		return rec
	}
	queue := func(r core.Request, answer func(view.Response)) *receipt {
		return inLane(r.Who.ID, func() bool {
			defer func() { a.host.Meter.Action(time.Since(arrived)) }()
			return a.handle(ctx, r, willRetry, answer)
		})
	}
	switch m, events := u.Message, u.events(); {
	case events != nil: // behind what that member has sent, or else what was last heard of the group
		return inLane(cmp.Or(events[0].Who.ID, match.UserID(events[0].Where.Community)), func() bool { return a.hear(ctx, events) })
	case u.Press != nil && u.Press.ID != "":
		r := a.pressRequest(u.Press)
		return queue(r, func(response view.Response) { a.answerPress(ctx, u.Press.ID, r.Where.ID, response) })
	case u.InlineQuery != nil:
		a.lanes.Go(match.UserID(u.InlineQuery.ID), func() { a.answerInline(ctx, u.InlineQuery) })
	case m == nil:
	case m.MigrateTo != 0: // here and now, so that no later update overtakes it
		rec.unsaved = !a.migrate(ctx, m.Chat.ID, m.MigrateTo)
	case m.MigrateFrom != 0:
		rec.unsaved = !a.migrate(ctx, m.MigrateFrom, m.Chat.ID)
	default:
		if r, ok := a.messageRequest(m); ok {
			return queue(r, func(response view.Response) { a.answerMessage(m, response) })
		}
	}
	close(rec.done)
	return rec
}

// handle runs a request, answers it once however often it comes, and reports whether it is settled.
func (a *Adapter) handle(ctx context.Context, r core.Request, willRetry bool, answer func(view.Response)) bool {
	before, _ := a.answered.Get(r.Event)
	if before == settled {
		return true
	}
	response, now := a.bot.Handle(ctx, r), settled
	if response.Unsaved && willRetry { // told to try again, a player would move twice
		response.Notice, now = response.Say(sayDelayed.With()), delayed
	}
	a.answered.Add(r.Event, now)
	if r.Data != "" && len(response.Replies) > 0 && !response.Replies[0].CanWait() {
		response.Toast = text.Sentences(response.Say(lagNotice(a.outbox.Lag(r.Who.ID, response.Replies[0]))), response.Toast)
	}
	if before == unseen || now == settled && r.Data == "" { // a press takes only one answer
		answer(response)
	}
	a.outbox.AddFor(r.Who.ID, a.send, a.apart(response.Replies)...)
	return now == settled
}

// lagNotice warns of a wait that would look like a fault.
func lagNotice(lag time.Duration) text.Text {
	const noticeable = 3 * time.Second
	if lag < noticeable {
		return nil
	}
	return sayLagging.With(text.Int(int(math.Ceil(lag.Seconds()))))
}

// migrate follows a group that has become a supergroup, and reports whether it
// could. It runs for every sign of the change, since a game may have begun in
// the old group between two of them.
func (a *Adapter) migrate(ctx context.Context, from, to chatID) bool {
	if err := a.bot.MoveCommunity(ctx, placeOf(from, 0), placeOf(to, 0)); err != nil {
		a.host.Log.Error("could not move a group's games to its supergroup", "error", err)
		return false
	}
	a.moved.Add(from, to)
	return true
}
