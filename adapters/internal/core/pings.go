package core

import (
	"cmp"
	"context"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

const pingsPerRound = 5

// pings tells the player who is not looking, since an edit notifies nobody, and takes each ping down again.
type pings struct {
	*Kit
	store pingStore
}

type pingStore interface {
	IsLooking(context.Context, record.Look, time.Time) (bool, error)
	QueueCall(context.Context, match.Call) error
	Settle(context.Context, record.Parcel, match.MessageID) (match.MessageID, error)
}

func (p pings) topics() []courier.Topic {
	return []courier.Topic{
		{Name: record.Pings, PerRound: pingsPerRound, Draw: p.draw, Refused: p.refused},
		{Name: record.SpentPings, PerRound: BacklogPerRound, Pace: courier.Patient, Draw: drawSpent},
	}
}

func parcelOf(c match.Call, now time.Time) record.Parcel {
	return record.Parcel{Topic: record.Pings, ID: int64(c.Match), User: c.Who, Place: match.Place{ID: c.Place}, Version: c.Version, Reason: c.Reason, At: now}
}

var pingPhrases = map[match.Reason]text.Phrase{
	match.Accepted: sayAccepted, match.YourTurn: sayNudge, match.GameOver: sayNudgeOver,
	match.RematchAsked: sayRematchAsked, match.TimeIsShort: sayTimeIsShort,
}

// draw finds a ping obsolete if the match has moved on, its player is looking at its page, or they or their community want none.
func (p pings) draw(ctx context.Context, ping record.Parcel) (view.View, error) {
	m, err := p.Matches.Match(ctx, match.ID(ping.ID))
	if err != nil {
		return view.View{}, err
	}
	seat, plays := m.SeatOf(match.Person{ID: ping.User})
	if ping.AnswersOnly && hasLeftHome(m, seat, ping.Place) {
		ping.Place.ID, ping.AnswersOnly = m.Place.ID, false
	}
	chosen := p.People.Preferences(ctx, ping.User)
	// An opponent's quick first move brings no ping of its own.
	movedOn := m.Version != ping.Version && (ping.Reason != match.Accepted || m.Version > ping.Version+1 || !toMove(m, match.Person{ID: ping.User}))
	if movedOn || ping.AnswersOnly || !plays || chosen.NoPings {
		return view.View{}, courier.ErrObsolete
	}
	if looking, err := p.store.IsLooking(ctx, record.Look{User: ping.User, Match: m.ID}, p.Now()); looking || err != nil {
		return view.View{}, cmp.Or(err, courier.ErrObsolete)
	}
	player, opponent := m.Seats[seat].Person, m.Seats[seat.Other()].Person
	if ping.Reason == match.RematchAsked && (chosen.NoChallenges || p.People.Declined(ctx, opponent.ID, player)) {
		return view.View{}, courier.ErrObsolete
	}
	note := pingPhrases[ping.Reason].With(text.PingOf(player), text.PlayerName(opponent), p.Games.TitleOf(m.Kind), text.Duration(m.Deadline.Sub(p.Now())))
	board, _ := m.BoardIn(ping.Place.ID)
	if ping.Reason != match.Accepted && ping.Reason != match.RematchAsked {
		switch settings, err := p.settings.Settings(ctx, board.Place.Community); {
		case err != nil:
			return view.View{}, err
		case settings.NoNudges && ping.Reason != match.TimeIsShort:
			return view.View{}, courier.ErrObsolete
		case settings.NoNudges:
			note = note.WithoutPings()
		}
	}
	v := view.At(ping.Place.ID, "", view.Message{Text: note, Language: p.Languages.Of(ctx, board)})
	v.Tracking.Parcel, v.Tracking.Patient = ping, ping.Reason == match.TimeIsShort // nobody has just acted
	return v, nil
}

// refused tries again elsewhere, if the player can be reached there.
func (p pings) refused(ctx context.Context, ping record.Parcel, _ bool) error {
	m, err := p.Matches.Match(ctx, match.ID(ping.ID))
	if seat, plays := m.SeatOf(match.Person{ID: ping.User}); err == nil && plays && m.Version == ping.Version {
		call := m.PingTo(seat, ping.Reason)
		if call.Place, err = p.elsewhere(ctx, m, seat, ping.Place); err != nil {
			return err
		} else if call.Place != "" {
			return p.store.QueueCall(ctx, call)
		}
	}
	_, err = p.store.Settle(ctx, ping, "")
	return err
}

// elsewhere returns where the match began, if the player is there too. For a page, which takes no
// ping, it is their private chat, and that gets a board first. It is empty if there is no such place.
func (p pings) elsewhere(ctx context.Context, m match.Match, seat game.Seat, refusing match.Place) (match.PlaceID, error) {
	if hasLeftHome(m, seat, refusing) {
		return m.Place.ID, nil
	} else if refusing.Platform() != match.Web {
		return "", nil
	}
	player := m.Seats[seat].Person
	private, err := p.PrivateChatOf(ctx, match.CommunityID(player.ID), player.ID)
	if err == nil && private.ID != "" && !hasBoardIn(m, private.ID) {
		_, err = p.Matches.OpenInPrivate(ctx, m, player, private)
	}
	return private.ID, err
}

// hasLeftHome reports whether a place is the private chat of a player who is also where the match began.
func hasLeftHome(m match.Match, seat game.Seat, place match.Place) bool {
	board, _ := m.BoardIn(place.ID)
	return board.Owner != "" && m.Owner == "" && place.Platform() == m.Place.Platform() && m.Phase == match.Running && (m.Code == "" || seat == m.Host)
}

func drawSpent(_ context.Context, ping record.Parcel) (view.View, error) {
	deletion := view.Deletion(ping.Place.ID, ping.Message)
	deletion.AnswersOnly = ping.AnswersOnly
	return deletion, nil
}
