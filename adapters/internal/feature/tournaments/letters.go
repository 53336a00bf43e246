package tournaments

import (
	"context"
	"slices"
	"time"

	"lolbot/adapters/internal/courier"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/game/tournament"
)

// drawLetter tells of a start that is near, or of the end.
func (d desk) drawLetter(ctx context.Context, p record.Parcel) (view.View, error) {
	t, err := d.store.Tournament(ctx, record.TournamentID(p.ID))
	if err != nil {
		return view.View{}, err
	}
	player, entered := t.PlayerOf(p.User)
	var words text.Text
	switch title := d.Games.TitleOf(t.Kind); {
	case p.User == "":
		return d.callInPlace(ctx, t, p)
	case !entered:
	case t.Stage == record.Decided:
		words = text.Paragraphs(describe(t, title), ownPlace(t, player))
	case t.Stage == record.Cancelled:
		words = describe(t, title)
	default:
		if call := d.call(ctx, t, t.Entrants[player:player+1]); call != nil {
			words = text.Lines(sayTitle.With(title), call)
		}
	}
	if words == nil {
		return view.View{}, courier.ErrObsolete
	}
	letter := present.Done(words)
	letter.Language = d.Languages.Of(ctx, match.Board{Place: p.Place, Owner: p.User})
	return view.At(p.Place.ID, "", letter), nil
}

// callInPlace posts the tournament's message anew, with a ping for those who play there.
func (d desk) callInPlace(ctx context.Context, t record.Tournament, p record.Parcel) (view.View, error) {
	call := d.call(ctx, t, slices.DeleteFunc(slices.Clone(t.Entrants), func(e record.Entrant) bool { return e.Private.ID != "" }))
	if call == nil {
		return view.View{}, courier.ErrObsolete
	}
	v := d.draw(ctx, t, "")
	v.Text, v.Tracking.Parcel = text.Paragraphs(call, v.Text), p
	return v, nil
}

// call pings those of some entrants who allow it, while the start is near. Otherwise it returns nil.
func (d desk) call(ctx context.Context, t record.Tournament, entrants []record.Entrant) text.Text {
	var pings []text.Text
	for _, e := range entrants {
		if !d.People.Preferences(ctx, e.ID).NoPings {
			pings = append(pings, text.PingOf(e.Person))
		}
	}
	if pings == nil || t.Stage != record.Gathering || t.Schedule != record.Announced {
		return nil
	}
	call := sayAboutToStart.With(text.Join(", ", pings...), text.Duration(t.Deadline.Sub(d.Now()).Round(time.Minute)))
	if len(t.Entrants) < tournament.MinPlayers {
		return text.Sentences(call, sayTooFew.With(text.Int(tournament.MinPlayers)))
	}
	return call
}
