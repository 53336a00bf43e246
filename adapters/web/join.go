package web

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/web/internal/guard"
	"lolbot/adapters/web/internal/page"
	"lolbot/game"
	"lolbot/game/match"
)

var (
	errWrongCode = refusal{http.StatusNotFound, sayWrongCode}
	errNoName    = refusal{http.StatusUnprocessableEntity, sayBadName}
)

// invited returns the match of the code in the path, if its seat is free or the visitor is in it.
func (a *Adapter) invited(v *visit) (m match.Match, seated bool, err error) {
	if err := a.guard.Check(v.from, guard.WrongCodes); err != nil {
		return m, false, err
	}
	// A link is often pasted with the end of its sentence.
	code, possible := match.ParseCode(strings.Trim(v.PathValue("code"), " .,;:!?)>\"'"))
	if !possible {
		return m, false, errWrongCode
	}
	id, err := a.store.WithCode(v.Context(), code)
	if err == nil {
		m, err = a.kit.Matches.Match(v.Context(), id)
	}
	_, seated = m.SeatOf(v.session.Who)
	switch {
	case errors.Is(err, match.ErrNotFound), err == nil && m.Phase != match.Invited && !seated:
		return m, false, cmp.Or(a.guard.Spend(v.from, guard.WrongCodes), error(errWrongCode))
	case err == nil && !seated && !a.mayInvite(v) && site.IsGuest(m.Seats[m.Host].ID): // however they came to invite
		err = errUninvited
	}
	return m, seated, err
}

func (a *Adapter) invitation(v *visit) (page.Page, error) {
	m, seated, err := a.invited(v)
	if err != nil {
		return page.Page{}, err
	} else if seated {
		return a.leadTo(v, m.ID)
	}
	sheet, err := a.kit.Sheet(v.Context(), m, game.Onlooker)
	if err != nil {
		return page.Page{}, err
	}
	body := page.Join{Sheet: sheet, Name: v.nameField()}
	if v.isGuest() && !site.IsGuest(m.Seats[m.Host].ID) {
		body.Code = m.Code
	}
	return page.Page{Title: a.kit.Games.TitleOf(m.Kind), Path: site.Join(m.Code), Body: body}, nil
}

func (a *Adapter) join(v *visit) (page.Page, error) {
	m, seated, err := a.invited(v)
	if err != nil {
		return page.Page{}, err
	} else if seated {
		return a.leadTo(v, m.ID)
	}
	session, err := v.named()
	if err != nil || v.isGuest() && session.Who.Name == "" {
		return page.Page{}, cmp.Or(err, error(errNoName))
	}
	session.Invited = session.Invited || v.isGuest() && !site.IsGuest(m.Seats[m.Host].ID)
	if err := a.enrol(v, session); err != nil {
		return page.Page{}, err
	}
	return a.answer(v, a.handle(v, core.Request{Text: "/join " + string(m.Code)}), 0, a.invitation)
}
