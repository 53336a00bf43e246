package web

import (
	"context"
	"errors"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/web/internal/page"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

func (a *Adapter) tournamentOf(v *visit) (record.TournamentID, error) {
	id, err := a.kit.Site.Read(v.Context(), site.Tournaments, v.PathValue("address"))
	return record.TournamentID(id), err
}

func (a *Adapter) tournament(v *visit) (page.Page, error) {
	id, err := a.tournamentOf(v)
	if err != nil {
		return page.Page{}, err
	}
	return a.drawTournament(v.Context(), id)
}

// drawTournament shows the boards of the newest round, and links to those of all.
func (a *Adapter) drawTournament(ctx context.Context, id record.TournamentID) (page.Page, error) {
	revisions, err := a.store.TournamentRevisions(ctx, []record.TournamentID{id}) // first, so that it is never newer than the rest
	if err != nil {
		return page.Page{}, err
	}
	gallery, err := a.kit.Gallery(ctx, id)
	if err != nil {
		return page.Page{}, err
	}
	body := page.Tournament{Gallery: gallery}
	for i, round := range gallery.Rounds {
		body.Rounds = append(body.Rounds, page.Round{Title: round.Title})
		for _, meeting := range round.Meetings {
			drawn, err := a.drawMeeting(ctx, meeting, i == 0)
			if err != nil {
				return page.Page{}, err
			}
			body.Rounds[i].Meetings = append(body.Rounds[i].Meetings, drawn)
		}
	}
	path, _ := a.kit.Site.Tournament(ctx, id) // its address has been read, so the key is known
	return page.Page{Title: gallery.Title, Path: path, Live: path + "/live", Revision: revisions[id], Body: body}, nil
}

func (a *Adapter) drawMeeting(ctx context.Context, meeting present.Meeting, withBoard bool) (page.Meeting, error) {
	drawn := page.Meeting{Caption: meeting.Caption}
	if meeting.Match == 0 {
		return drawn, nil
	}
	if drawn.Path, _ = a.kit.Site.Game(ctx, meeting.Match); !withBoard {
		return drawn, nil
	}
	m, err := a.kit.Matches.Match(ctx, meeting.Match)
	if errors.Is(err, match.ErrNotFound) { // it was called off, and a player has been erased
		return page.Meeting{Caption: meeting.Caption}, nil
	} else if err != nil {
		return drawn, err
	}
	if sheet, damage := a.kit.Sheet(ctx, m, game.Onlooker); damage == nil { // or else the others are still shown
		drawn.Board, drawn.Deadline = boardOf(sheet.Message), m.Deadline
	}
	return drawn, nil
}
