package chat

import (
	"context"
	"errors"

	"lolbot/adapters/internal/text"
	"lolbot/game"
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
		how   drawing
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
		replaced match.Match     // given up for this one
		secret   bool            // the command held a secret, so a public answer would show it
		inPlace  bool            // the board is edited where it is, though it was not pressed
		keypad   match.MessageID // the private message on which that secret was built
	}
	// A drafted move has grown or shrunk, in the open.
	drafted struct{ match.Change }
)

func (answer) isResult()  {}
func (current) isResult() {}
func (stale) isResult()   {}
func (repeat) isResult()  {}
func (changed) isResult() {}
func (drafted) isResult() {}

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
		return x.board(ctx, m, r.how), err
	case stale:
		m, err := x.matches.Latest(ctx, r.match)
		response := x.board(ctx, m, drawing{})
		response.Toast = text.Sentences(sayStale.With(), response.Toast)
		return response, err
	case repeat:
		m, err := x.matches.Latest(ctx, r.match)
		board, here := m.BoardIn(x.Where.ID)
		if x.Pressed = board.Message; !here { // such as a secret that was typed in private
			return Response{}, err
		}
		response := x.board(ctx, m, drawing{})
		return response, err
	case changed:
		return x.presentChange(ctx, r), nil
	case drafted:
		response := x.board(ctx, r.After, drawing{})
		for i := range response.Replies {
			board := &response.Replies[i]
			board.shows.minor, response.Toast = !x.Traits.Alone, board.shows.draftShown
		}
		response.Replies = append(response.Replies, retired(r.Change)...)
		return response, nil
	}
	return Response{}, nil
}

func (x *exchange) presentChange(ctx context.Context, c changed) Response {
	if c.After.Rated() && !c.Before.Rated() {
		if rated, err := x.matches.Match(ctx, c.After.ID); err == nil { // or else the ratings are left out
			c.After.Ratings, c.After.RatingShift = rated.Ratings, rated.RatingShift
		}
	}
	var response Response
	switch {
	case c.secret:
		response = x.presentSecret(ctx, c)
	case c.inPlace:
		response.Replies = x.keeper.refresh(ctx, c.After, x.Where.ID)
	default:
		// A repeated invitation is shown again, but pings nobody.
		response = x.board(ctx, c.After, drawing{ping: c.Before.ID == 0})
	}
	if old := c.replaced; old.Board != "" && old.Outcome == game.Undecided && old.Away == nil {
		response.Replies = append(response.Replies, retirement(old.Place.ID, old.Board))
	} else {
		response.Replies = append(response.Replies, x.keeper.refresh(ctx, old, x.Where.ID)...)
	}
	response.Replies = append(response.Replies, retired(c.Change)...)
	response.Replies = append(response.Replies, x.notify(ctx, c.Change)...)
	return response
}

func (x *exchange) presentSecret(ctx context.Context, c changed) Response {
	response := Response{Notice: saySecretSet.With(), Confidential: true}
	if c.keypad != "" {
		done := Reply{Message: Message{Text: response.Notice}, Place: x.Where.ID, Over: c.keypad}
		response = Response{Replies: []Reply{done}}
	}
	response.Replies = append(response.Replies, x.keeper.refresh(ctx, c.After, x.Where.ID)...)
	return response
}

// board answers with a match's board here: on the pressed message, or else as a
// new one. Its other boards are left to the upkeep.
func (x *exchange) board(ctx context.Context, m match.Match, how drawing) Response {
	how.place = x.Where.ID
	r, toast := x.keeper.draw(ctx, m, how)
	if x.Traits.Muted && !m.Solo() && x.Pressed == "" { // the opponent would not see a new one
		return Response{Notice: toast, Replies: x.keeper.refresh(ctx, m, x.Where.ID)}
	}
	r.Over, r.shows.needed, r.shows.minor = x.Pressed, true, false
	return Response{Toast: toast, Replies: []Reply{r}}
}
