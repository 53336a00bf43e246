package chat

import (
	"context"
	"strconv"
	"strings"

	"lolbot/game"
	"lolbot/game/match"
)

// load returns the match that a button names, if it belongs where the button was pressed.
func (x *exchange) load(ctx context.Context, field string) (match.Match, error) {
	id, err := parseID(field)
	if err != nil {
		return match.Match{}, sayOldButton.Refuse()
	}
	m, err := x.matches.Match(ctx, id)
	if err != nil {
		return match.Match{}, err
	}
	if m.Place.Community != x.Where.Community {
		return match.Match{}, sayElsewhere.Refuse()
	}
	x.Where = m.Place // a press on a very old message may not know its topic
	return m, nil
}

func (x *exchange) pressBoard(ctx context.Context, p press) error {
	version, err := strconv.Atoi(p.fields[1])
	if err != nil {
		return sayOldButton.Refuse()
	}
	m, err := x.load(ctx, p.fields[0])
	if err != nil {
		return err
	}
	if _, ok := m.SeatOf(x.Who); !ok && p.action != Join {
		return match.ErrNotPlayer
	}
	change, err := x.act(ctx, m, version, p.action)
	if change.After.ID == 0 {
		return err // the action has answered for itself
	}
	return x.showLatest(ctx, change, err)
}

// act does what a board's button asks. It returns a change if the board is to be shown.
func (x *exchange) act(ctx context.Context, m match.Match, version int, action Action) (match.Change, error) {
	unchanged := match.Change{Before: m, After: m}
	switch action {
	case Join:
		return x.matches.Join(ctx, x.Action, m, version)
	case actionDecline:
		return x.matches.Decline(ctx, x.Action, m)
	case actionResign:
		return x.matches.Resign(ctx, x.Action, m)
	case actionRematch:
		if err := x.checkPlace(ctx); err != nil {
			return unchanged, err
		}
		return x.matches.Rematch(ctx, x.Action, m)
	case actionReview:
		if m.Next != 0 && !x.Traits.Whispers {
			return unchanged, match.ErrStale // it would cover the rematch
		}
		return match.Change{}, x.giveReview(ctx, m)
	case actionBoard:
		return match.Change{}, x.showPage(ctx, m, 0)
	}
	if m.Phase == match.Finished {
		return unchanged, match.ErrStale // its board was not brought up to date
	}
	if page, ok := strings.CutPrefix(string(action), prefixPage); ok {
		n, _ := strconv.Atoi(page) // 0 is as good as any
		return match.Change{}, x.showPage(ctx, m, n)
	}
	switch strategy, isAuto := strings.CutPrefix(string(action), prefixStrategy); {
	case action == actionHint:
		return match.Change{}, x.giveHint(ctx, m)
	case action == actionAuto:
		return x.handOver(ctx, m, version, nil)
	case isAuto:
		return x.handOver(ctx, m, version, []string{strategy})
	}
	return x.pressMove(ctx, m, version, action)
}

func (x *exchange) showPage(ctx context.Context, m match.Match, page int) error {
	m, err := x.matches.Latest(ctx, m)
	if err == nil {
		x.addBoard(m, drawing{page: page})
	}
	return err
}

func (x *exchange) pressMove(ctx context.Context, m match.Match, version int, action Action) (match.Change, error) {
	view, err := m.ViewToMove(x.Who, version)
	switch {
	case err != nil:
		return match.Change{Before: m, After: m}, err
	case action == Taken:
		return match.Change{}, sayTaken.Refuse()
	case action == Submit:
		return x.play(ctx, m, view, m.Seats[view.Turn()].Draft)
	case action == Undo || strings.HasPrefix(string(action), prefixAppend):
		return x.editDraft(ctx, m, action)
	}
	return x.play(ctx, m, view, game.Move(action))
}
