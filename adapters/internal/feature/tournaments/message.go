package tournaments

import (
	"context"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

var duelOccasion = present.Occasion{
	Covers: func(m match.Match) bool { return m.Round > 0 },
	Frame: func(_ *present.Game, m match.Match, _ present.Scene) present.Frame {
		return present.Frame{Banner: sayDuelOfRound.With(text.Int(m.Round)), CalledOff: sayDuelCancelled.With()}
	},
}

// draw returns a tournament's message, in place of another or else as a new one.
func (d desk) draw(ctx context.Context, t record.Tournament, over match.MessageID) view.View {
	m := view.Message{
		Text: describe(t, d.Games.TitleOf(t.Kind)), Accent: view.Over,
		Subject: button.Write(&onTournament{ID: t.ID}), Language: d.Languages.Shared(ctx, t.Place.Community, t.Language),
	}
	join, leave, cancel := view.Key(labelJoin, view.Join).In(view.Success), view.Key(labelLeave, actionLeave), view.Key(labelCancel, actionCancel)
	rules, place := view.Key(labelRules, view.Rules), view.Key(labelOwnPlace, actionOwnPlace)
	switch t.Stage {
	case record.Gathering:
		start := view.Key(labelStart, actionStart).In(view.Primary)
		var games []view.Button
		for _, g := range d.Games {
			games = append(games, view.Key(g.Guide.Title, view.Action(g.Rules.Kind)).TickedIf(g.Rules.Kind == t.Kind))
		}
		more := view.PadOf(view.Key(labelStartTime, actionSchedule), view.Key(labelRemove, actionRemove), rules, cancel)
		m.Accent, m.Pads = view.Waiting, []view.Pad{view.PadOf(join, leave, start), view.PadOf(games...), present.ClockPad(t.Clock), more}
	case record.Playing:
		m.Accent, m.Pads = view.Playing, []view.Pad{view.PadOf(place, rules), view.PadOf(leave, cancel)}
		if t.Table().TakesLateEntries() {
			m.Pads[1] = view.PadOf(join, leave, cancel)
		}
	case record.Decided:
		m.Pads = []view.Pad{view.PadOf(view.Key(labelPlayAgain, actionPlayAgain).In(view.Success)), view.PadOf(place, rules)}
	case record.Cancelled:
		m.Pads = []view.Pad{view.PadOf(present.MenuKey())}
	}
	m.Pads = append(m.Pads, d.linkToPage(ctx, t)...)
	v := view.At(t.Place.ID, over, m)
	v.Tracking.Parcel = record.Parcel{Topic: record.TournamentMessages, ID: int64(t.ID), Version: t.Version}
	return v
}

// editable returns the message that can show t, if one can. The result is a new post, at the foot of the chat.
func editable(t record.Tournament) match.MessageID {
	if t.Stage == record.Decided {
		return ""
	}
	return t.Message
}

// edit leaves a message that has yet to be posted to whoever has claimed it.
func (d desk) edit(ctx context.Context, t record.Tournament) []view.View {
	if editable(t) == "" {
		return nil
	}
	return []view.View{d.draw(ctx, t, t.Message)}
}

func (d desk) drawDue(ctx context.Context, p record.Parcel) (view.View, error) {
	t, err := d.store.Tournament(ctx, record.TournamentID(p.ID))
	if err != nil {
		return view.View{}, err
	}
	return d.draw(ctx, t, editable(t)), nil
}
