package chat

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

func toMove(m match.Match, who match.Person) bool {
	_, err := m.ViewToMove(who, m.Version)
	return err == nil
}

// listGames lists the sender's running games: those with people before those with
// the computer, their turn first, and then the least time left.
func (x *exchange) listGames(ctx context.Context, _ call) (result, error) {
	const mostListed, buttonsInRow = 20, 4
	open, err := x.matches.Open(ctx, x.Who)
	if err != nil {
		return nil, err
	}
	running := slices.DeleteFunc(open, func(m match.Match) bool { return m.Phase != match.Running })
	if len(running) == 0 {
		return nil, sayNoRunningGames.Refuse()
	}
	urgency := func(m match.Match) int {
		switch {
		case m.Solo():
			return 1
		case toMove(m, x.Who):
			return 0
		}
		return 2
	}
	slices.SortStableFunc(running, func(a, b match.Match) int {
		return cmp.Or(urgency(a)-urgency(b), a.Deadline.Compare(b.Deadline))
	})
	lines, buttons := []text.Text{sayGames.With(text.NameOf(x.Who))}, []Button{}
	for i, m := range running[:min(len(running), mostListed)] {
		number := text.Int(i + 1)
		lines = append(lines, x.describeGame(number, m))
		buttons = append(buttons, ownButton(labelOpen.With(number).String(), &button.Listed{Match: m.ID}, actionOpen))
		if urgency(m) == 0 {
			buttons[i].Look = Success
		}
	}
	if more := len(running) - mostListed; more > 0 {
		lines = append(lines, sayMoreGames.With(text.Int(more)))
	}
	list := Message{Text: text.Lines(lines...)}
	for row := range slices.Chunk(buttons, buttonsInRow) {
		list.Pads = append(list.Pads, padOf(row...))
	}
	x.Pressed = ""
	return x.aside(list), nil
}

func (x *exchange) describeGame(number text.Text, m match.Match) text.Text {
	title := x.listedTitle(m)
	if m.Solo() {
		return sayListedSolo.With(number, title)
	}
	seat, _ := m.SeatOf(x.Who)
	opponent := text.PlayerName(m.Seats[seat.Other()].Person)
	if !x.Traits.Whispers && !hasBoardIn(m, x.Where.ID) { // whom they play elsewhere is not this group's business
		opponent = sayFriendElsewhere.With()
	}
	phrase := sayListedWaiting
	if toMove(m, x.Who) {
		phrase = sayListedToMove
	}
	return phrase.With(number, title, opponent, sayDuration(m.Deadline.Sub(x.config.Now())))
}

// openByID opens a match that has no board where it was asked for.
func (x *exchange) openByID(ctx context.Context, id match.ID) (result, error) {
	m, err := x.matches.Match(ctx, id)
	if err != nil {
		return nil, err
	}
	return x.open(ctx, m)
}

// open gives the sender a private board of their match.
func (x *exchange) open(ctx context.Context, m match.Match) (result, error) {
	m, err := x.matches.Latest(ctx, m)
	if err != nil {
		return nil, err
	}
	if _, ok := m.SeatOf(x.Who); !ok {
		return nil, match.ErrNotPlayer
	}
	if x.isPrivate() {
		x.Pressed = "" // the list stays
		return resultOf(x.matches.OpenHere(ctx, x.Action, m))
	}
	there, reachable := x.moveToPrivate(ctx)
	if !reachable {
		return answer{Notice: sayNoPrivateChat.With(), Start: startOpen + strconv.FormatInt(int64(m.ID), 36)}, nil
	}
	change, err := x.matches.OpenInPrivate(ctx, m, x.Who, there.Where)
	return answer{Notice: saySentInPrivate.With(), Replies: retired(change)}, err
}

// A missedStore knows which boards a person could not be shown.
type missedStore interface {
	Missed(context.Context, match.UserID) ([]match.BoardID, error)
	NoteCaughtUp(context.Context, match.BoardID) error
}

// catchUp returns the games that the sender of a command has missed, apart from
// those that answer it. The command has been served, so a fault is only logged.
func (x *exchange) catchUp(ctx context.Context, answering []Reply) (replies []Reply) {
	store, ok := x.config.Store.(missedStore)
	if !ok {
		return nil
	}
	missed, err := store.Missed(ctx, x.Who.ID)
	for _, b := range missed {
		var m match.Match
		if m, err = x.matches.Match(ctx, b.Match); err != nil {
			break
		}
		board, _ := x.keeper.draw(ctx, m, drawing{place: x.Where.ID})
		switch {
		case slices.ContainsFunc(answering, func(r Reply) bool { return r.Match() == m.ID }):
		case b.Place == x.Where.ID && !x.Traits.Muted:
			replies = append(replies, board)
		case x.Traits.Whispers && (!hasBoardIn(m, x.Where.ID) || x.Traits.Muted): // it has no board here, so it gets no buttons
			glimpse := Message{Text: text.Lines(board.Text, sayMissed.With()), Accent: board.Accent, Image: board.Image}
			replies = append(replies, x.whisper(glimpse).Replies...)
			err = store.NoteCaughtUp(ctx, b)
		}
	}
	if err != nil {
		x.config.Log.Warn("could not look for missed boards", "error", err)
	}
	return replies
}
