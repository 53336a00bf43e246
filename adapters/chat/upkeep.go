package chat

import (
	"context"
	"errors"
	"slices"

	"lolbot/game/match"
)

// Delivered is told that a reply is now showing as message id, and returns the
// edits that follow from that.
func (b *Bot) Delivered(ctx context.Context, r Reply, id match.MessageID) []Reply {
	edits, err := b.keeper.delivered(ctx, r, id)
	if err == nil && r.shows.drafts && r.Over == id {
		edits, err = b.keeper.redrawDraft(ctx, r)
	}
	if store, ok := b.config.Store.(pingStore); ok && r.calls.Who != "" && id != "" {
		ping := match.Delivery{BoardID: r.calls.BoardID, Message: id, Version: r.calls.Version, At: r.calls.at}
		err = store.NotePing(ctx, ping, r.calls.Who)
	}
	if r.bulletin.id != 0 && id != "" {
		edits, err = b.nights.delivered(ctx, r, id)
	}
	if err != nil && !errors.Is(err, match.ErrNotFound) {
		b.config.Log.Warn("could not check that a board is current", "error", err)
	}
	for i := range edits {
		edits[i].AnswersOnly = r.AnswersOnly
	}
	return translateAll(edits)
}

// Refused is told that the platform will not take a reply. Once the upkeep has
// had its try, a board is not sent again until someone acts there, and its clock runs as usual.
func (b *Bot) Refused(ctx context.Context, r Reply) {
	var err error
	if r.shows.lastResort {
		err = b.keeper.store.NoteUnreachable(ctx, r.boardID())
	} else if r.undo != nil {
		err = r.undo(ctx)
	}
	if err != nil {
		b.config.Log.Warn("could not note a refused message", "error", err)
	}
}

// An Upkeep does for one platform what no request asks for. Several processes
// may each have one. Renew may run beside Round.
type Upkeep struct {
	bot      *Bot
	platform match.Platform
}

// Upkeep returns the upkeep of a platform.
func (b *Bot) Upkeep(platform match.Platform) *Upkeep { return &Upkeep{bot: b, platform: platform} }

// Round records what was delivered, ends the games whose time has run out, and
// returns some of the boards that are due. Call it a few times a second.
func (u *Upkeep) Round(ctx context.Context) ([]Reply, error) {
	edits, err := u.bot.keeper.record(ctx, u.platform)
	if err != nil {
		return nil, err // what seems due may have been delivered
	}
	bulletins, err := u.expire(ctx)
	due, failure := u.bot.keeper.due(ctx, u.platform)
	pings, unpinged := u.bot.tendPings(ctx, u.platform)
	replies, err := slices.Concat(edits, due, bulletins, pings), errors.Join(err, failure, unpinged)
	if len(replies) > 0 || err != nil { // the daily messages give way to all else
		return translateAll(replies), err
	}
	replies, err = u.bot.dailyMessages(ctx, u.platform)
	return translateAll(replies), err
}

// expire ends the games whose time has run out, and lets the tournaments go on.
func (u *Upkeep) expire(ctx context.Context) (bulletins []Reply, err error) {
	nights := u.bot.nights
	if nights == nil {
		_, err = u.bot.matches.Expire(ctx, u.platform)
		return nil, err
	}
	if err := nights.store.NoteServed(ctx, u.platform, nights.Now()); err != nil {
		return nil, err // an outage must forfeit nobody
	}
	_, err = u.bot.matches.Expire(ctx, u.platform)
	bulletins, failure := nights.due(ctx, u.platform)
	return bulletins, errors.Join(err, failure)
}

// Renew keeps the boards among some replies from being sent twice. Call it at
// least every other second, with the replies that are still on their way.
func (u *Upkeep) Renew(ctx context.Context, sending []Reply) (err error) {
	var boards []match.BoardID
	for _, r := range sending {
		if r.Match() != 0 {
			boards = append(boards, r.boardID())
		} else if r.bulletin.id != 0 {
			err = errors.Join(err, u.bot.nights.store.RenewTournament(ctx, r.bulletin.id, u.bot.config.Now()))
		}
	}
	if boards == nil {
		return err
	}
	return errors.Join(err, u.bot.keeper.store.RenewClaims(ctx, boards, u.bot.config.Now()))
}

// Close records the last deliveries, which would otherwise be made again after a restart.
func (u *Upkeep) Close(ctx context.Context) error {
	_, err := u.bot.keeper.record(ctx, u.platform)
	return err
}
