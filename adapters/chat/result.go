package chat

import (
	"context"
	"errors"

	"lolbot/adapters/internal/text"
	"lolbot/game/match"
)

// A result is what a handler has come to. Nil is silence.
type result interface{ isResult() }

// The results.
type (
	// An answer is a handler's own response, with no board.
	answer Response
	// A current asks for the board of a match as it stands.
	current struct {
		match match.Match
		page  int
	}
	// A stale press is one on a board that has moved on. It gets the current
	// board and no scolding, since most are double taps.
	stale struct{ match match.Match }
	// A repeat is an event that was handled before, perhaps by a process that
	// died before it could show the result.
	repeat struct{ match match.Match }
	// A changed match has just been saved.
	changed struct {
		match.Change
		replaced match.Match // given up for this one
		secret   bool        // the command held a secret, so a public answer would show it
	}
)

func (answer) isResult()  {}
func (current) isResult() {}
func (stale) isResult()   {}
func (repeat) isResult()  {}
func (changed) isResult() {}

// resultOf names what an operation on a match came to.
func resultOf(c match.Change, err error) (result, error) {
	if errors.Is(err, match.ErrStale) {
		return stale{c.After}, nil
	}
	return changed{Change: c}, err
}

func (x *exchange) repeated(ctx context.Context) (result, error) {
	m, err := x.matches.ChangedBy(ctx, x.Event)
	if errors.Is(err, match.ErrNotFound) {
		return nil, nil // its player has been forgotten since
	}
	return repeat{m}, err
}

// present draws a result, retires the board that it replaces, and notifies whom it concerns.
func (x *exchange) present(ctx context.Context, r result) (Response, error) {
	switch r := r.(type) {
	case answer:
		return Response(r), nil
	case current:
		m, err := x.matches.Latest(ctx, r.match)
		return x.board(m, drawing{page: r.page}), err
	case stale:
		m, err := x.matches.Latest(ctx, r.match)
		response := x.board(m, drawing{})
		response.Toast = text.Sentences(sayStale.With(), response.Toast)
		return response, err
	case repeat:
		m, err := x.matches.Latest(ctx, r.match)
		response := x.board(m, drawing{})
		response.Replies[0].Over = m.Board
		return response, err
	case changed:
		return x.presentChange(ctx, r), nil
	}
	return Response{}, nil
}

func (x *exchange) presentChange(ctx context.Context, c changed) Response {
	var response Response
	if c.secret {
		response = Response{Notice: saySecretSet.With(), Confidential: true}
		if c.After.Place.ID == x.Where.ID { // any other board is left to the upkeep
			response.Replies = x.painter.refresh(c.After)
		}
	} else {
		// A repeated invitation is shown again, but pings nobody.
		response = x.board(c.After, drawing{ping: c.Before.ID == 0})
	}
	response.Replies = append(response.Replies, x.painter.refresh(c.replaced)...)
	response.Replies = append(response.Replies, retired(c.Change, sayMovedAway)...)
	response.Replies = append(response.Replies, x.notify(ctx, c.Change)...)
	return response
}

// board answers with a match's board: on the pressed message, or else as a new one.
func (x *exchange) board(m match.Match, how drawing) Response {
	how.draft = !x.Traits.Toasts
	r, toast := x.painter.board(m, how)
	r.Over, r.shows.needed = x.Pressed, true
	return Response{Toast: toast, Replies: []Reply{r}}
}
