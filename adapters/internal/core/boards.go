package core

import (
	"context"
	"errors"
	"slices"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
)

// linkLife is how long a start link is offered after its platform was last served.
const linkLife = 3 * time.Hour

// A boardStore knows what a board needs beyond its match.
type boardStore interface {
	NoteUnreachable(context.Context, match.BoardID) error
	Missed(context.Context, match.UserID) ([]match.BoardID, error)
	NoteCaughtUp(context.Context, match.BoardID) error
	StartLink(ctx context.Context, since time.Time) (string, error)
}

// Boards answers with the board of a match, and keeps every board current.
type Boards struct {
	kit     *Kit
	store   boardStore
	courier *courier.Courier
}

// paint draws a match as its players like to read it.
func (b *Boards) paint(ctx context.Context, m match.Match, how present.Drawing) present.Painting {
	people := b.kit.People
	how.InWords = people.WantWords(ctx, m)
	if m.Phase == match.Invited {
		host, guest := m.Seats[m.Host].Person, m.Seats[m.Host.Other()].Person
		how.Ping = how.Ping && !people.PreferencesOf(ctx, m.Place.Platform(), guest).NoPings && !people.Declined(ctx, host.ID, guest)
		if m.Owner == "" { // a private chat has no ratings
			how.HostRating = people.Rating(ctx, m.Place.Community, host.ID)
		}
		if m.Code != "" {
			how.StartLink, _ = b.store.StartLink(ctx, b.kit.Now().Add(-linkLife)) // the code works without
			how.JoinLink = b.kit.Site.URL(site.Join(m.Code))
		}
	} else if how.Ping && how.Place == m.Place.ID && !m.Solo() {
		for _, player := range m.Seats {
			if !people.Preferences(ctx, player.ID).NoPings {
				how.Called = append(how.Called, text.PingOf(player.Person))
			}
		}
	}
	board, _ := m.BoardIn(how.Place)
	for _, player := range m.Seats {
		if m.Phase == match.Finished && player.ID != "" && (board.Owner == "" || board.Owner == player.ID) {
			how.Sequels = append(how.Sequels, b.kit.Sequels(ctx, player.Person, m, 0)...)
		}
	}
	how.Extras = b.kit.extras(ctx, m)
	painting := b.kit.Painter.Paint(m, how)
	painting.Language = b.kit.Languages.Of(ctx, board)
	return painting
}

// Refresh returns the edit that brings a match's board in a place up to date, if it has one there.
func (b *Boards) Refresh(ctx context.Context, m match.Match, place match.PlaceID) []view.View {
	return b.edit(ctx, m, present.Drawing{Place: place})
}

func (b *Boards) edit(ctx context.Context, m match.Match, how present.Drawing) []view.View {
	board, ok := m.BoardIn(how.Place)
	if !ok || board.Message == "" {
		return nil
	}
	edit := b.paint(ctx, m, how).View
	edit.Over = board.Message
	return []view.View{edit}
}

// drawingFor returns how to draw a board in answer to a request.
func drawingFor(ask Ask, how present.Drawing) present.Drawing {
	how.Place, how.Typed = ask.Where.ID, ask.Traits.OneKeyboard
	return how
}

// show answers with a match's board here: on the pressed message, or else as a
// new one. Its other boards are left to the courier.
func (b *Boards) show(ctx context.Context, ask Ask, m match.Match, how present.Drawing) (Answer, present.Painting) {
	if ask.Traits.Pages { // which need to know only which match it is
		return Show(view.View{Tracking: present.TrackingOf(m)}), present.Painting{}
	}
	p := b.paint(ctx, m, drawingFor(ask, how))
	if ask.Traits.Muted && !m.Solo() && ask.Pressed == "" { // the opponent would not see a new one
		return Answer{Notice: p.Summary, Views: b.Refresh(ctx, m, ask.Where.ID)}, p
	}
	p.Over, p.Tracking.Needed, p.Tracking.Patient = ask.Pressed, true, false
	return Answer{Toast: p.Summary, Views: []view.View{p.View}}, p
}

// current answers with the board of a match, or of its latest rematch, as it stands.
func (b *Boards) current(ctx context.Context, ask Ask, m match.Match, how present.Drawing) (Answer, error) {
	m, err := b.kit.Matches.Latest(ctx, m)
	if err != nil {
		return Answer{}, err
	}
	answer, _ := b.show(ctx, ask, m, how)
	return answer, nil
}

// stale answers a press on a board that has moved on. It gets the current board
// and no scolding, since most are double taps.
func (b *Boards) stale(ctx context.Context, ask Ask, m match.Match) (Answer, error) {
	answer, err := b.current(ctx, ask, m, present.Drawing{})
	answer.Toast = text.Sentences(sayStale.With(), answer.Toast)
	return answer, err
}

// repeat answers an event that was handled before, perhaps by a process that died before it could show the result.
func (b *Boards) repeat(ctx context.Context, ask Ask) (Answer, error) {
	m, err := b.kit.Matches.ChangedBy(ctx, ask.Event)
	if errors.Is(err, match.ErrNotFound) {
		return Answer{}, nil // its player has been forgotten since
	} else if err == nil {
		m, err = b.kit.Matches.Latest(ctx, m)
	}
	board, here := m.BoardIn(ask.Where.ID)
	if err != nil || !here { // such as a secret that was typed in private
		return Answer{}, err
	}
	ask.Pressed = board.Message
	return b.current(ctx, ask, m, present.Drawing{})
}

// After returns what answers an operation on a match that was made for ask.
func (b *Boards) After(ctx context.Context, ask Ask) func(match.Change, error) (Answer, error) {
	return func(c match.Change, err error) (Answer, error) {
		if errors.Is(err, match.ErrStale) {
			return b.stale(ctx, ask, c.After)
		} else if err != nil {
			return Answer{}, err
		}
		return b.changed(ctx, ask, c, present.Drawing{}), nil
	}
}

// changed answers with a match that has just been saved.
func (b *Boards) changed(ctx context.Context, ask Ask, c match.Change, how present.Drawing) Answer {
	how.Ping = c.Before.ID == 0 // a repeated invitation is shown again, but pings nobody
	answer, _ := b.show(ctx, ask, b.withRatings(ctx, c), how)
	return answer.with(b.aftermath(ctx, ask, c)...)
}

// changedInPlace is changed for a board that is edited where it is, though it was not pressed.
func (b *Boards) changedInPlace(ctx context.Context, ask Ask, c match.Change) []view.View {
	return append(b.edit(ctx, b.withRatings(ctx, c), drawingFor(ask, present.Drawing{})), b.aftermath(ctx, ask, c)...)
}

func (b *Boards) withRatings(ctx context.Context, c match.Change) match.Match {
	if c.After.Rated() && !c.Before.Rated() {
		if rated, err := b.kit.Matches.Match(ctx, c.After.ID); err == nil { // or else the ratings are left out
			c.After.Ratings, c.After.RatingShift = rated.Ratings, rated.RatingShift
		}
	}
	return c.After
}

// aftermath retires the boards that a change has replaced, and sends its ping if that is for this place.
func (b *Boards) aftermath(ctx context.Context, ask Ask, c match.Change) []view.View {
	wanted, ok := c.Ping()
	if !ok || wanted.Place != ask.Where.ID {
		return retired(c)
	}
	var ping []view.View
	var err error
	if p := parcelOf(wanted, b.kit.Now()); ask.Traits.EditsOnly {
		err = b.courier.Drop(ctx, p)
	} else {
		ping, err = b.courier.Draw(ctx, p)
	}
	if err != nil { // the change is saved, and the ping stays due
		b.kit.log.Warn("could not draw a ping", "error", err)
	}
	return append(retired(c), ping...)
}

// retired returns the deletions of the boards that have been shown anew.
func retired(c match.Change) (deletions []view.View) {
	for _, old := range c.Before.Boards() {
		if now, _ := c.After.BoardIn(old.Place.ID); old.Message != "" && old.Message != now.Message && c.Before.ID == c.After.ID {
			deletions = append(deletions, view.Deletion(old.Place.ID, old.Message))
		}
	}
	return deletions
}

// cover puts a message in a board's place, where no other can be posted.
func (b *Boards) cover(ctx context.Context, ask Ask, m match.Match, message view.Message) Answer {
	board, _ := m.BoardIn(ask.Where.ID)
	message.Language = b.kit.Languages.Of(ctx, board)
	v := view.Update(message)
	v.Tracking = present.TrackingOf(m)
	return Show(v)
}

// catchUp returns the games that the sender of a command has missed, apart from
// those that answer it. The command has been served, so a fault is only logged.
func (b *Boards) catchUp(ctx context.Context, ask Ask, answering []view.Reply) (games []Answer) {
	missed, err := b.store.Missed(ctx, ask.Who.ID)
	for _, id := range missed {
		var m match.Match
		if m, err = b.kit.Matches.Match(ctx, id.Match); err != nil {
			break
		}
		refused, _ := m.BoardIn(id.Place)
		board := b.paint(ctx, m, drawingFor(ask, present.Drawing{}))
		switch {
		case slices.ContainsFunc(answering, func(r view.Reply) bool { return r.Match() == m.ID }):
		case id.Place == ask.Where.ID && !ask.Traits.Muted:
			games = append(games, Show(board.View))
		case !ask.Traits.Whispers || hasBoardIn(m, ask.Where.ID) && !ask.Traits.Muted:
		case ask.Traits.Alone && m.Phase == match.Running:
			opened, failure := b.After(ctx, ask)(b.kit.Matches.OpenHere(ctx, match.Action{Who: ask.Who, Where: ask.Where, Private: true}, m))
			games, err = append(games, opened), failure
		case ask.StandsIn != nil && refused.Owner == ask.Who.ID:
			there := ask.standingIn(refused.Place)
			own, _ := b.show(ctx, there, m, present.Drawing{})
			games = append(games, own.For(there))
		default: // it has no board here, so it gets no buttons
			glimpse := view.Message{Text: board.Text, Accent: board.Accent, Image: board.Image, Board: board.Board}
			if m.Phase == match.Running {
				glimpse.Text = text.Lines(glimpse.Text, sayMissed.With())
			}
			games = append(games, Show(view.View{Message: glimpse, Audience: view.AskerOnly, Placing: view.Passing}))
			err = b.store.NoteCaughtUp(ctx, id)
		}
	}
	if err != nil {
		b.kit.log.Warn("could not look for missed boards", "error", err)
	}
	return games
}
