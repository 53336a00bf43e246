package chat

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"lolbot/adapters/internal/text"
	"lolbot/game"
	"lolbot/game/match"
)

const (
	// expiredPerRound keeps a backlog of expiries to about half of what a platform takes.
	expiredPerRound = 3
	// maxUnrecorded bounds the deliveries that wait for an upkeep which never runs.
	maxUnrecorded = 10_000
)

// A boardStore keeps what each board shows. Its methods are described in package storage.
type boardStore interface {
	ClaimBoards(ctx context.Context, platform match.Platform, now time.Time, maxExpired int) ([]match.DueBoard, error)
	RenewClaims(ctx context.Context, boards []match.BoardID, now time.Time) error
	NoteUnreachable(context.Context, match.BoardID) error
	NoteDeliveries(context.Context, []match.Delivery) (strays []match.Delivery, err error)
	OverdueAndSeen(context.Context, match.Platform, time.Time) ([]match.Match, error)
}

// fairClocks is a store in which no turn runs out before it has been shown.
type fairClocks struct {
	match.Store
	boards boardStore
}

func (s fairClocks) Overdue(ctx context.Context, platform match.Platform, now time.Time) ([]match.Match, error) {
	return s.boards.OverdueAndSeen(ctx, platform, now)
}

// A keeper decides which messages are out of date. Deliveries are recorded late
// and in batches: losing some costs one needless edit each.
type keeper struct {
	store     boardStore
	matches   *match.Service
	painter   painter
	people    *people
	languages *languages
	codes     codeStore // may be nil
	process   int64     // as in [match.Delivery]
	now       func() time.Time

	mu         sync.Mutex
	unrecorded map[match.MessageID]match.Delivery
}

// A showing says which moment of which match a board was drawn from.
type showing struct {
	match      match.ID
	slot       match.Slot
	version    int
	timed      bool // as in [match.Delivery]
	needed     bool // as in [Reply.Needed]
	lastResort bool // no other message could show it
	minor      bool // as in [Reply.CanWait]

	drafts     bool // the move is built a piece at a time, in the open
	draft      game.Move
	draftShown text.Text
}

func (r Reply) boardID() match.BoardID { return match.BoardID{Match: r.shows.match, Place: r.Place} }

// draw paints a match as its players like to read it.
func (k *keeper) draw(ctx context.Context, m match.Match, how drawing) (Reply, text.Text) {
	how.inWords = k.people.wantWords(ctx, m)
	if m.Phase == match.Invited {
		host, guest := m.Seats[m.Host].Person, m.Seats[m.Host.Other()].Person
		how.ping = how.ping && !k.people.preferencesOf(ctx, m.Place.Platform(), guest).NoPings && !k.people.declined(ctx, host.ID, guest)
		if m.Owner == "" { // a private chat has no ratings
			how.hostRating = k.people.rating(ctx, m.Place.Community, host.ID)
		}
		if k.codes != nil && m.Code != "" {
			how.startLink, _ = k.codes.StartLink(ctx, k.now().Add(-linkLife)) // the code works without
		}
	}
	for _, player := range m.Seats {
		if m.Round > 0 && how.ping && how.place == m.Place.ID && !k.people.preferences(ctx, player.ID).NoPings {
			how.called = append(how.called, text.PingOf(player.Person))
		}
	}
	r, toast := k.painter.board(m, how)
	board, _ := m.BoardIn(how.place)
	r.language = k.languages.of(ctx, board)
	return r, toast
}

// refresh returns the edit that brings a match's board in a place up to date, if it has one there.
func (k *keeper) refresh(ctx context.Context, m match.Match, place match.PlaceID) []Reply {
	board, ok := m.BoardIn(place)
	if !ok || board.Message == "" {
		return nil
	}
	r, _ := k.draw(ctx, m, drawing{place: place})
	r.Over = board.Message
	return []Reply{r}
}

// delivered notes that r is showing as message id, and returns the edits that follow at once.
func (k *keeper) delivered(ctx context.Context, r Reply, id match.MessageID) (edits []Reply, err error) {
	posted, current := id != r.Over, true
	switch {
	case id == "" || posted && r.Match() == 0:
		return nil, nil
	case posted:
		if edits, current, err = k.adopt(ctx, r, id); err != nil {
			return nil, err
		}
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	// A post came before every edit of its message, however late it is reported.
	if _, edited := k.unrecorded[id]; len(k.unrecorded) < maxUnrecorded && current && (!posted || !edited) {
		k.unrecorded[id] = match.Delivery{
			BoardID: r.boardID(), Message: id, Version: r.shows.version, At: k.now(),
			By: k.process, Timed: r.shows.timed, AnswersOnly: r.AnswersOnly,
		}
	}
	return edits, nil
}

// adopt makes a new message the match's board, in place of the old one, and reports whether it shows the match's version.
func (k *keeper) adopt(ctx context.Context, r Reply, id match.MessageID) (edits []Reply, current bool, err error) {
	c, err := k.matches.SetBoardIn(ctx, r.boardID(), id)
	if err != nil {
		return nil, false, err
	}
	edits, current = retired(c), c.After.Version == r.shows.version
	before, _ := c.Before.BoardIn(r.Place)
	if pressedAlready := before.Message == id; !pressedAlready && !current {
		edits = append(edits, k.refresh(ctx, c.After, r.Place)...)
	}
	return edits, current, nil
}

// redrawDraft returns the edit that brings a delivered draft up to date. A
// draft has no version, so the store cannot tell when two have crossed.
func (k *keeper) redrawDraft(ctx context.Context, r Reply) ([]Reply, error) {
	m, err := k.matches.Match(ctx, r.Match())
	if board, _ := m.BoardIn(r.Place); err != nil || board.Message != r.Over || m.Version != r.shows.version {
		return nil, err
	}
	again, _ := k.draw(ctx, m, drawing{place: r.Place})
	if again.shows.draft == r.shows.draft {
		return nil, nil
	}
	again.Over, again.shows.minor = r.Over, r.shows.minor
	return []Reply{again}, nil
}

// record stores a platform's deliveries, and retires the messages that a late edit has revived.
func (k *keeper) record(ctx context.Context, platform match.Platform) ([]Reply, error) {
	elsewhere := func(d match.Delivery) bool { return match.Place{ID: d.Place}.Platform() != platform }
	k.mu.Lock()
	batch := slices.DeleteFunc(slices.Collect(maps.Values(k.unrecorded)), elsewhere)
	k.mu.Unlock()
	if len(batch) == 0 {
		return nil, nil
	}
	strays, err := k.store.NoteDeliveries(ctx, batch)
	if err != nil {
		return nil, err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	var edits []Reply
	for _, d := range strays {
		if k.unrecorded[d.Message] == d { // or else it has been retired since
			edits = append(edits, retirement(d.Place, d.Message))
			edits[len(edits)-1].AnswersOnly = d.AnswersOnly
		}
	}
	for _, d := range batch {
		if k.unrecorded[d.Message] == d {
			delete(k.unrecorded, d.Message)
		}
	}
	return edits, nil
}

// due claims and draws the boards that nobody is sending.
func (k *keeper) due(ctx context.Context, platform match.Platform) (replies []Reply, err error) {
	boards, err := k.store.ClaimBoards(ctx, platform, k.now(), expiredPerRound)
	for _, b := range boards {
		m, failure := k.matches.Match(ctx, b.Match)
		if failure != nil {
			if !errors.Is(failure, match.ErrNotFound) { // erased just now
				err = failure
			}
			continue
		}
		if b.StartsClock && !m.Deadline.IsZero() { // so the board should say when that will run out
			m.Deadline = m.Deadline.Add(k.now().Sub(m.MovedAt))
		}
		r, _ := k.draw(ctx, m, drawing{place: b.Place, ping: b.Message == ""})
		r.Over, r.AnswersOnly, r.shows.lastResort = b.Message, b.AnswersOnly, true
		r.shows.needed = !m.Solo() && !r.shows.minor && m.Outcome != game.Undecided
		replies = append(replies, r)
	}
	return replies, err
}

// retired returns the deletions of the boards that have been shown anew.
func retired(c match.Change) (deletions []Reply) {
	for _, old := range c.Before.Boards() {
		if now, _ := c.After.BoardIn(old.Place.ID); old.Message != "" && old.Message != now.Message && c.Before.ID == c.After.ID {
			deletions = append(deletions, retirement(old.Place.ID, old.Message))
		}
	}
	return deletions
}

func retirement(place match.PlaceID, message match.MessageID) Reply {
	return Reply{Message: Message{Text: sayRetired.With()}, Place: place, Over: message, Delete: true}
}
