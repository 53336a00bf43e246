package chat

import (
	"context"
	"errors"

	"lolbot/game/match"
)

// An Upkeep does for one platform what no request asks for. It is not safe for
// concurrent use, but several processes may each have one.
type Upkeep struct {
	bot      *Bot
	platform match.Platform
	behind   map[match.ID]lag
}

// A lag is a version that has not been shown, and the rounds that have seen it so.
type lag struct{ version, rounds int }

// lagRounds gives the process that saved a version time to show it.
const lagRounds = 3

// Upkeep returns the upkeep of a platform.
func (b *Bot) Upkeep(platform match.Platform) *Upkeep { return &Upkeep{bot: b, platform: platform} }

// Round ends the games whose time has run out, and returns the boards that are
// due. Call it about once a second.
func (u *Upkeep) Round(ctx context.Context) ([]Reply, error) {
	due, err := u.catchUp(ctx)
	ended, failure := u.bot.matches.Expire(ctx, u.platform)
	for _, m := range ended {
		due = append(due, u.bot.refresh(m)...)
	}
	u.bot.noteCopies(ctx, due)
	return due, errors.Join(err, failure)
}

// catchUp draws the boards between people that a process stored but never showed.
// Against the computer the next press does that, but here the person who is to
// move would not know to press, and would lose on time.
func (u *Upkeep) catchUp(ctx context.Context) (due []Reply, err error) {
	unshown, err := u.bot.config.Store.Unshown(ctx, u.platform)
	before := u.behind
	u.behind = map[match.ID]lag{}
	for _, m := range unshown {
		l := lag{m.Version, 1}
		if before[m.ID].version == m.Version {
			l.rounds += before[m.ID].rounds
		}
		if u.behind[m.ID] = l; l.rounds > lagRounds {
			board, failure := u.claim(ctx, m)
			due, err = append(due, board...), errors.Join(err, failure)
		}
	}
	return due, err
}

// claim returns m's board to just one of the processes that ask.
func (u *Upkeep) claim(ctx context.Context, m match.Match) ([]Reply, error) {
	claimed, err := u.bot.config.Store.NoteShown(ctx, m.ID, m.Version)
	if err != nil || !claimed {
		return nil, err
	}
	m, err = u.bot.matches.Match(ctx, m.ID)
	if err != nil || m.Next != 0 || m.Board == "" && m.Phase != match.Running {
		return nil, err
	}
	r, _ := u.bot.drawBoard(m, drawing{})
	r.Over = m.Board // which is empty after a group has moved, so it is posted
	return []Reply{r}, nil
}
