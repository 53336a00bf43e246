package courier

import (
	"context"
	"errors"
	"time"

	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// parcelOf returns what a reply stands for, where it has ended up.
func parcelOf(r view.Reply) record.Parcel {
	p := r.Tracking.Parcel
	p.Place.ID, p.Message = r.Place, r.Over
	return p
}

// Delivered is told that a reply is now showing as message id, and returns the edits that follow from that.
func (c *Courier) Delivered(ctx context.Context, r view.Reply, id match.MessageID) []view.Reply {
	if r.Match() == 0 && id != "" && id == r.Over { // it may have covered a board
		c.Note(r, id)
	}
	var edits []view.View
	var err error
	switch t := c.topic(r.Tracking.Topic); {
	case t.Delivered != nil:
		edits, err = t.Delivered(ctx, r, id)
	case t.Name != "":
		edits, err = c.settle(ctx, receipt{r, id})
	}
	if err != nil && !errors.Is(err, match.ErrNotFound) {
		c.log.Warn("could not note a delivered message", "error", err)
	}
	for i := range edits {
		edits[i].AnswersOnly = r.AnswersOnly
	}
	return render(edits)
}

// Refused is told that a reply's place is closed to the bot, or its message is gone. Unless
// that was the last resort, what it stood for stays due, and the courier has its own try.
func (c *Courier) Refused(ctx context.Context, r view.Reply) { c.giveUp(ctx, r, true) }

// pauses come between the tries at a message that is turned down, on top of its claim.
var pauses = [...]time.Duration{0, 10 * time.Second, time.Minute, 5 * time.Minute, 15 * time.Minute}

// TurnedDown is told of any other refusal, such as that of a topic which is locked
// for now. That may pass, so a message is tried a few more times before it is given up.
func (c *Courier) TurnedDown(ctx context.Context, r view.Reply) {
	p := parcelOf(r)
	tries, _ := c.rebuffs.Get(addressOf(p))
	if !r.Tracking.Final || tries == len(pauses) {
		c.rebuffs.Remove(addressOf(p))
		c.giveUp(ctx, r, false)
		return
	}
	c.rebuffs.Add(addressOf(p), tries+1)
	if err := c.store.Renew(ctx, []record.Parcel{p}, c.now().Add(pauses[tries])); err != nil {
		c.log.Warn("could not put off a refused message", "error", err)
	}
}

func (c *Courier) giveUp(ctx context.Context, r view.Reply, placeIsClosed bool) {
	if r.Tracking.Final && r.Match() != 0 {
		c.ledger.forget(match.BoardID{Match: r.Match(), Place: r.Place}, r.Over)
	}
	var err error
	switch t := c.topic(r.Tracking.Topic); {
	case r.Tracking.Undo != nil:
		err = r.Tracking.Undo(ctx)
	case !r.Tracking.Final:
	case t.Refused != nil:
		err = t.Refused(ctx, parcelOf(r), placeIsClosed)
	default:
		err = c.Drop(ctx, parcelOf(r))
	}
	if err != nil {
		c.log.Warn("could not note a refused message", "error", err)
	}
}

// Obsolete reports whether a post that has had to wait has nothing left to say, and then settles it.
func (c *Courier) Obsolete(ctx context.Context, r view.Reply) bool {
	if r.Tracking.Topic == "" || r.Match() != 0 || r.Over != "" { // a newer edit or board takes an older one's place
		return false
	}
	views, err := c.Draw(ctx, parcelOf(r))
	return views == nil && err == nil
}

// Renew keeps the replies that are still on their way from being sent twice. Call it at least every other second.
func (c *Courier) Renew(ctx context.Context, sending []view.Reply) error {
	var parcels []record.Parcel
	for _, r := range sending {
		if r.Tracking.Topic != "" {
			parcels = append(parcels, parcelOf(r))
		}
	}
	return c.store.Renew(ctx, parcels, c.now())
}
