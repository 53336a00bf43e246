package web

import (
	"cmp"
	"context"
	"strconv"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/adapters/web/internal/page"
	"lolbot/game"
	"lolbot/game/match"
)

// matchOf returns the match at the address in the path, and the visitor's seat in it.
func (a *Adapter) matchOf(v *visit) (match.Match, game.Seat, error) {
	id, err := a.kit.Site.Read(v.Context(), site.Games, v.PathValue("address"))
	if err != nil {
		return match.Match{}, game.Onlooker, err
	}
	m, err := a.kit.Matches.Match(v.Context(), match.ID(id))
	seat := seatOf(m, v.user())
	if err == nil && !present.MayRead(m, seat) {
		err = match.ErrNotFound
	}
	return m, seat, err
}

// seatOf goes by the ID alone: a user name in a challenge is for its chat to judge.
func seatOf(m match.Match, user match.UserID) game.Seat {
	seat, _ := m.SeatOf(match.Person{ID: user})
	return seat
}

func (a *Adapter) leadTo(v *visit, id match.ID) (page.Page, error) {
	path, err := a.kit.Site.Game(v.Context(), id)
	if err != nil {
		return page.Page{}, err
	}
	return a.redirect(v, path)
}

func (a *Adapter) game(v *visit) (page.Page, error) {
	m, seat, err := a.matchOf(v)
	if err != nil {
		return page.Page{}, err
	}
	return a.drawGame(v.Context(), m, seat, a.rootFor(v))
}

// drawGame draws a match for a seat. Its links start with root.
func (a *Adapter) drawGame(ctx context.Context, m match.Match, seat game.Seat, root string) (page.Page, error) {
	sheet, err := a.sheetOf(ctx, m, seat)
	if err != nil {
		return page.Page{}, err
	}
	path, _ := a.kit.Site.Game(ctx, m.ID) // its address has been read, so the key is known
	p := page.Page{Title: sheet.Title, Path: path, Live: path + "/live", Revision: m.Revision, Step: sheet.Step, Tab: sheet.Status}
	if p.Said = text.Lines(sheet.News, sheet.Status); sheet.News == nil { // a game begins
		p.Said = text.Lines(sheet.Terms, sheet.Text, sheet.Status)
	} else if seat != game.Onlooker && m.Next == 0 && m.Seats[seat.Other()].WantsRematch {
		p.Tab = sheet.News
	}
	if m.Next != 0 {
		p.Next, _ = a.kit.Site.Game(ctx, m.Next)
	}
	if sheet.Sitters == nil {
		p.Title, p.Body = a.kit.Games.TitleOf(m.Kind), a.invitationBody(m, seat, sheet, root)
	} else {
		p.Body = matchBody(m, seat, sheet, p, root)
	}
	return p, nil
}

func (a *Adapter) invitationBody(m match.Match, seat game.Seat, sheet present.Sheet, root string) page.Invitation {
	body := page.Invitation{Sheet: sheet, InChats: a.kit.Site.IsPublic(), Controls: controlsOf(sheet.Subject, sheet.Pads, nil)}
	if seat == m.Host && m.Phase == match.Invited && m.Code != "" {
		body.Code, body.Share = m.Code, &page.Share{Link: root + string(site.Join(m.Code))}
	}
	return body
}

func matchBody(m match.Match, seat game.Seat, sheet present.Sheet, on page.Page, root string) page.Match {
	body := page.Match{Table: tableOf(sheet, on.Path, seat), Path: on.Path}
	body.Rematch = on.Next
	if m.Phase == match.Finished && present.CanReview(m) {
		body.Previous = stepPath(on.Path, len(present.StepsOf(m))-2)
	}
	if present.MayRead(m, game.Onlooker) {
		body.Share = &page.Share{Link: root + string(on.Path)}
	}
	for _, earlier := range sheet.Before {
		table := tableOf(earlier, on.Path, seat)
		table.Share = body.Share
		body.Before = append(body.Before, table)
	}
	return body
}

// sheetOf counts a game that the computer has played out as thinking: each of its turns is drawn, with what it knew then.
func (a *Adapter) sheetOf(ctx context.Context, m match.Match, seat game.Seat) (sheet present.Sheet, err error) {
	if !m.Solo() || m.Phase != match.Finished {
		return a.kit.Sheet(ctx, m, seat)
	}
	busy := a.guard.Think(ctx, func() { sheet, err = a.kit.Sheet(ctx, m, seat) })
	return sheet, cmp.Or(busy, err)
}

func tableOf(sheet present.Sheet, path site.Path, seat game.Seat) page.Table {
	return page.Table{
		Sheet: sheet, Board: boardOf(sheet.Message), Watching: seat == game.Onlooker,
		Controls: controlsOf(sheet.Subject, sheet.Pads, map[view.Action]site.Path{present.Review: stepPath(path, 0)}),
		Words:    controlsOf("", []view.Pad{view.PadOf(sheet.Reactions...)}, nil),
	}
}

func stepPath(game site.Path, at int) site.Path {
	return game + "/review?at=" + site.Path(strconv.Itoa(at))
}

func (a *Adapter) pressOnGame(v *visit) (page.Page, error) {
	m, seat, err := a.matchOf(v)
	if err != nil {
		return page.Page{}, err
	} else if seat == game.Onlooker {
		return page.Page{}, match.ErrNotPlayer
	}
	press, err := pressOf(v)
	if err == nil {
		err = a.letPlay(v)
	}
	if err != nil {
		return page.Page{}, err
	}
	var response view.Response
	if isBetweenPeople(m, press.Data) { // which must never wait for someone else's computer
		response = a.handle(v, press)
	} else if response, err = a.ask(v, press); err != nil {
		return page.Page{}, err
	}
	return a.answer(v, response, m.ID, a.game)
}

func isBetweenPeople(m match.Match, data string) bool {
	var on present.OnBoard
	_, ok := button.Read(data, &on)
	return ok && on.Match == m.ID && m.Phase == match.Running && !m.Solo()
}
