package chat

import (
	"context"
	"errors"
	"time"

	"lolbot/adapters/chat/internal/button"
	"lolbot/adapters/chat/internal/night"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A tournamentStore also keeps what each tournament's message shows.
type tournamentStore interface {
	night.Store
	NoteServed(context.Context, match.Platform, time.Time) error
	ClaimTournaments(context.Context, match.Platform, time.Time) ([]record.TournamentID, error)
	RenewTournament(context.Context, record.TournamentID, time.Time) error
	NoteTournamentEdited(ctx context.Context, id record.TournamentID, message match.MessageID, version int) error
	NoteTournamentPosted(ctx context.Context, id record.TournamentID, message match.MessageID, version int) (old match.MessageID, err error)
	Titles(context.Context, match.UserID) (int, error)
}

// nights runs tournaments, and keeps the one message of each current.
type nights struct {
	night.Organiser
	store     tournamentStore
	games     offerings
	languages *languages
}

// newNights returns nil if the store keeps no tournaments.
func newNights(config Config, matches *match.Service, games offerings, languages *languages) *nights {
	store, ok := config.Store.(tournamentStore)
	if !ok {
		return nil
	}
	return &nights{night.Organiser{Store: store, Matches: matches, Now: config.Now}, store, games, languages}
}

// A bulletin says which version of which tournament a message was drawn from.
type bulletin struct {
	id      record.TournamentID
	version int
}

// draw returns a tournament's message. The last one is a new post, since a text cannot become a picture.
func (n *nights) draw(ctx context.Context, t record.Tournament) Reply {
	r := Reply{Place: t.Place.ID, Over: t.Message, bulletin: bulletin{t.ID, t.Version}}
	r.Text = night.Describe(t, n.games.titleOf(t.Kind), sayClock.With(sayDuration(t.Clock)))
	r.language = n.languages.shared(ctx, t.Place.Community, t.Language)
	r.subject = button.Write(&button.Tournament{ID: t.ID})
	leave, cancel := Button{labelLeave, actionLeave, Usual}, Button{labelCancel, actionCancel, Usual}
	rules, place := Button{labelRules, actionRules, Usual}, Button{labelOwnPlace, actionOwnPlace, Usual}
	switch t.Stage {
	case record.Gathering:
		r.Accent, r.Pads = Waiting, []Pad{padOf(Button{labelJoin, Join, Success}, leave, Button{labelStart, actionStart, Primary}), padOf(rules, cancel)}
	case record.Playing:
		r.Accent, r.Pads = Playing, []Pad{padOf(place, rules), padOf(leave, cancel)}
	case record.Decided:
		r.Accent, r.Pads = Over, []Pad{padOf(Button{labelPlayAgain, actionPlayAgain, Success}), padOf(place, rules)}
		r.Image.Picture, r.Image.Description = night.Picture(t)
		r.Over = ""
	case record.Cancelled:
		r.Accent = Over
	}
	return r
}

// edit is draw, but leaves a message that has yet to be posted to whoever has claimed it.
func (n *nights) edit(ctx context.Context, t record.Tournament) []Reply {
	if r := n.draw(ctx, t); r.Over != "" {
		return []Reply{r}
	}
	return nil
}

// due advances a platform's tournaments, and claims and draws the messages that nobody is sending.
func (n *nights) due(ctx context.Context, platform match.Platform) (replies []Reply, err error) {
	stuck := n.Advance(ctx, platform)
	ids, err := n.store.ClaimTournaments(ctx, platform, n.Now())
	for _, id := range ids {
		t, failure := n.store.Tournament(ctx, id)
		if err = errors.Join(err, failure); failure == nil {
			r := n.draw(ctx, t)
			// If it is refused or has been deleted, it waits for the next change.
			r.undo = func(ctx context.Context) error { return n.store.NoteTournamentEdited(ctx, id, r.Over, t.Version) }
			replies = append(replies, r)
		}
	}
	return replies, errors.Join(stuck, err)
}

// delivered notes that r is showing as message id, and returns the deletion of the message that it replaces.
func (n *nights) delivered(ctx context.Context, r Reply, id match.MessageID) ([]Reply, error) {
	if id == r.Over {
		return nil, n.store.NoteTournamentEdited(ctx, r.bulletin.id, id, r.bulletin.version)
	}
	old, err := n.store.NoteTournamentPosted(ctx, r.bulletin.id, id, r.bulletin.version)
	if err != nil || old == "" || old == id {
		return nil, err
	}
	return []Reply{retirement(r.Place, old)}, nil
}
