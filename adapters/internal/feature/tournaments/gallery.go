package tournaments

import (
	"context"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

// linkToPage returns the button that opens a tournament's page, if there is one to open.
func (d desk) linkToPage(ctx context.Context, t record.Tournament) []view.Pad {
	if !d.Site.IsPublic() || t.Stage == record.Cancelled {
		return nil
	}
	page, err := d.Site.Tournament(ctx, t.ID)
	if err != nil { // the message does without
		return nil
	}
	return []view.Pad{view.PadOf(view.Button{Label: labelWatch.With(), Link: view.Link{URL: d.Site.URL(page)}})}
}

// gallery draws that page, which has room for every player and every round.
func (d desk) gallery(ctx context.Context, id record.TournamentID) (present.Gallery, error) {
	t, err := d.store.Tournament(ctx, id)
	if err != nil {
		return present.Gallery{}, err
	}
	g := present.Gallery{Title: sayTitle.With(d.Games.TitleOf(t.Kind)), Status: present.Clock(t.Clock)}
	switch t.Stage {
	case record.Gathering:
		g.Status = text.Lines(sayJoinInChat.With(), g.Status, lobby(t))
		return g, nil
	case record.Cancelled:
		g.Status = sayCancelled.With()
		return g, nil
	case record.Decided:
		g.Status = verdict(t)
	}
	table := t.Table()
	for round := table.Round(); round > 0; round-- {
		g.Rounds = append(g.Rounds, present.Round{Title: sayRound.With(text.Int(round), text.Int(table.Rounds()))})
	}
	for _, p := range t.Pairings {
		round := &g.Rounds[table.Round()-p.Round]
		round.Meetings = append(round.Meetings, present.Meeting{Caption: meeting(t, p.Pairing), Match: p.Match})
	}
	for _, s := range ranked(t) {
		if t.Entrants[s.Player].Withdrawn {
			s.Rank = 0
		}
		g.Standings = append(g.Standings, present.Standing{Rank: s.Rank, Points: s.Points, Name: nameOf(t, s.Player)})
	}
	g.Footnote = sayRules.With()
	return g, nil
}
