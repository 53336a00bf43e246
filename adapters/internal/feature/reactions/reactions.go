// Package reactions lets a player on the web board say a few fixed words to their opponent, wherever that is.
package reactions

import (
	"cmp"
	"context"
	"slices"
	"time"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	mostInMatch = 3 // from each player
	// afterEnd is how long a finished match takes them, so that old games are no store of messages.
	afterEnd = 10 * time.Minute
)

// A Store keeps each player's last reaction, and knows who is looking at a page.
type Store interface {
	Reactions(context.Context, match.ID) ([]record.Reaction, error)
	SaveReaction(context.Context, match.ID, record.Reaction, match.PlaceID) error
	IsLooking(context.Context, record.Look, time.Time) (bool, error)
	Settings(context.Context, match.CommunityID) (record.Settings, error)
}

type reactions struct {
	*core.Kit
	store Store
}

// New returns the feature.
func New(kit *core.Kit, store Store) core.Feature {
	r := reactions{kit, store}
	return core.Feature{
		Buttons: []core.Format{core.On(r.press)},
		Topics:  []courier.Topic{{Name: record.Reactions, PerRound: core.BacklogPerRound, Pace: courier.Patient, Draw: r.drawDue}},
		OnSheet: r.addTo,
	}
}

// A word is stored by its action.
type word struct {
	action view.Action
	label  text.Phrase
}

var (
	duringGame = []word{{"luck", labelGoodLuck}, {"nice", labelNiceMove}, {"oops", labelOops}, {"gg", labelGoodGame}}
	afterGame  = []word{{"gg", labelGoodGame}, {"thanks", labelThanks}}
)

// labelOf returns nil for an action that is no word.
func labelOf[Action ~string](action Action) text.Text {
	for _, w := range slices.Concat(duringGame, afterGame) {
		if string(w.action) == string(action) {
			return w.label.With()
		}
	}
	return nil
}

// onNext is on the reaction that would follow so many from the same player. So a double tap sends one.
type onNext struct {
	Match match.ID
	Sent  int
}

func (b *onNext) Layout() (string, []button.Field) {
	return "5r", []button.Field{button.ID(&b.Match), button.Number(&b.Sent)}
}

// received returns the last reaction that each seat has had.
func (r reactions) received(ctx context.Context, m match.Match) (bySeat [2]record.Reaction, err error) {
	all, err := r.store.Reactions(ctx, m.ID)
	for _, reaction := range all {
		if seat, plays := m.SeatOf(match.Person{ID: reaction.To}); plays {
			bySeat[seat] = reaction
		}
	}
	return bySeat, err
}

// isOpen reports whether a match takes reactions. It must have two people who have sat down, and not have been ended by a ban.
func (r reactions) isOpen(m match.Match) bool {
	absent := func(p match.Player) bool { return p.Touched.IsZero() || p.ID == match.Forgotten }
	justEnded := m.Phase == match.Finished && m.Ending != match.Voided && m.Ending != match.Declined && r.Now().Sub(m.MovedAt) < afterEnd
	return (m.Phase == match.Running || justEnded) && !m.Solo() && !slices.ContainsFunc(m.Seats[:], absent)
}

func (r reactions) addTo(ctx context.Context, m match.Match, reader game.Seat, sheet *present.Sheet) error {
	if !r.isOpen(m) {
		return nil
	}
	received, err := r.received(ctx, m)
	for i, sitter := range sheet.Sitters {
		if sitter.Seat == reader || !r.People.Preferences(ctx, m.Seats[reader].ID).NoPings {
			sheet.Sitters[i].Said = labelOf(received[sitter.Seat.Other()].Word)
		}
	}
	offered := duringGame
	if m.Phase == match.Finished {
		offered = afterGame
	}
	if sent := received[reader.Other()].Count; sent < mostInMatch {
		for _, w := range offered {
			sheet.Reactions = append(sheet.Reactions, view.OwnKey(w.label.With(), button.Write(&onNext{m.ID, sent}), w.action))
		}
	}
	return err
}

func (r reactions) press(ctx context.Context, ask core.Ask, b onNext, action view.Action) (core.Answer, error) {
	m, err := r.Matches.Match(ctx, b.Match)
	seat, plays := m.SeatOf(ask.Who)
	switch {
	case err != nil:
		return core.Answer{}, err
	case !plays:
		return core.Answer{}, match.ErrNotPlayer
	case labelOf(action) == nil || !ask.Traits.Pages || b.Sent < 0:
		return core.Answer{}, core.ErrOldButton
	case !r.isOpen(m) || b.Sent >= mostInMatch:
		return core.Answer{}, sayNoMore.Refuse()
	}
	opponent := m.Seats[seat.Other()]
	board, _ := m.BoardIn(opponent.Place)
	if err := r.CheckNotBanned(ctx, board.Place.Community, ask.Who.ID); err != nil {
		return core.Answer{}, err
	} else if board.Place.Platform() == match.Web {
		board.Place.ID = "" // their page shows it
	}
	return core.Answer{}, r.store.SaveReaction(ctx, m.ID, record.Reaction{To: opponent.ID, Word: string(action), Count: b.Sent + 1}, board.Place.ID)
}

// drawDue posts a reaction in a chat, without a mention. It is dropped where a ping would be.
func (r reactions) drawDue(ctx context.Context, p record.Parcel) (view.View, error) {
	m, err := r.Matches.Match(ctx, match.ID(p.ID))
	if err != nil {
		return view.View{}, err
	}
	seat, plays := m.SeatOf(match.Person{ID: p.User})
	board, _ := m.BoardIn(p.Place.ID)
	received, unread := r.received(ctx, m)
	settings, unset := r.store.Settings(ctx, board.Place.Community)
	looking, unknown := r.store.IsLooking(ctx, record.Look{User: p.User, Match: m.ID}, r.Now())
	if err := cmp.Or(unread, unset, unknown); err != nil {
		return view.View{}, err
	} else if !plays || p.AnswersOnly || looking || settings.NoNudges || r.People.Preferences(ctx, p.User).NoPings {
		return view.View{}, courier.ErrObsolete
	}
	said := sayReaction.With(text.PlayerName(m.Seats[seat.Other()].Person), text.PlayerName(m.Seats[seat].Person), labelOf(received[seat].Word))
	return view.At(p.Place.ID, "", view.Message{Text: said, Language: r.Languages.Of(ctx, board)}), nil
}
