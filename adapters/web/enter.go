package web

import (
	"cmp"
	"net/http"
	"net/url"

	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/web/internal/miniapp"
	"lolbot/adapters/web/internal/page"
	"lolbot/game/match"
	"lolbot/game/record"
)

// The script keeps a session that it gets in the first of these, and goes to the page in the second.
const sessionHeader, pageHeader = "Lolbot-Session", "Lolbot-Page"

var (
	errOldLink   = refusal{http.StatusForbidden, sayOldLink}
	errOldLaunch = refusal{http.StatusForbidden, sayOldLaunch}
)

// enter signs a browser in, with the token of a link or the launch data of a Mini App.
func (a *Adapter) enter(v *visit) (page.Page, error) {
	if v.PostForm.Has("launch") {
		return a.enterFromTelegram(v)
	}
	hash := site.Token(v.PostForm.Get("signin")).Hash()
	pass, err := a.store.Pass(v.Context(), hash, a.kit.Now())
	if err != nil || pass.Kind != record.SignIn {
		return page.Page{}, cmp.Or(err, error(errOldLink))
	} else if question, asks := switchQuestion(v, "signin", pass.Who); asks {
		return question, nil
	}
	if first, err := a.store.DropPass(v.Context(), hash); !first {
		return page.Page{}, cmp.Or(err, error(errOldLink))
	}
	return page.Page{}, a.openSession(v, pass.Who, false)
}

func (a *Adapter) enterFromTelegram(v *visit) (page.Page, error) {
	launch, err := miniapp.Read(v.PostForm.Get("launch"), a.config.TelegramToken)
	if err != nil {
		return page.Page{}, errOldLaunch
	}
	if launch.Who.ID != v.user() { // or else the app has only been reloaded
		if !launch.Expires.After(a.kit.Now()) {
			return page.Page{}, errOldLaunch
		} else if question, asks := switchQuestion(v, "launch", launch.Who); asks {
			return question, nil
		}
	}
	first, err := a.store.SavePass(v.Context(), site.Token(launch.Hash).Hash(), record.Pass{Kind: record.Spent, Expires: launch.Expires})
	if err != nil || !first && launch.Who.ID != v.user() {
		return page.Page{}, cmp.Or(err, error(errOldLaunch))
	}
	a.kit.Languages.RememberApp(v.Context(), launch.Who, launch.Locale)
	if launch.Start != "" {
		v.w.Header().Set(pageHeader, string(site.Games)+url.PathEscape(launch.Start))
	}
	return page.Page{}, a.openSession(v, launch.Who, true)
}

// switchQuestion asks before another player takes a browser over. Or else a stranger's link could do that.
func switchQuestion(v *visit, field string, to match.Person) (_ page.Page, asks bool) {
	if v.isNew() || v.user() == to.ID || v.PostForm.Has("sure") {
		return page.Page{}, false
	}
	question := saySwitch.With(text.NameOf(v.person()), text.NameOf(to))
	if v.isGuest() {
		question = text.Paragraphs(question, sayGuestIsLeft.With())
	}
	return page.Page{Title: siteName, Body: page.Switch{Question: question, Field: field, Value: v.PostForm.Get(field)}}, true
}

// openSession gives a person a new token, unless the browser is theirs already. Only a Mini App's script gets to see it.
func (a *Adapter) openSession(v *visit, who match.Person, forScript bool) error {
	if who.ID != v.user() {
		if !v.isGuest() {
			if _, err := a.store.DropPass(v.Context(), v.token.Hash()); err != nil {
				return err
			}
		}
		v.token, v.session = site.NewToken(), record.Pass{Kind: record.Session}
	}
	if err := a.enrol(v, record.Pass{Who: who}); err != nil {
		return err
	}
	if forScript {
		v.w.Header().Set(sessionHeader, string(v.token))
	}
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

// leave signs out someone from a chat. A guest would lose their games, and can only erase themselves.
func (a *Adapter) leave(v *visit) (page.Page, error) {
	if !v.isGuest() {
		if _, err := a.store.DropPass(v.Context(), v.token.Hash()); err != nil {
			return page.Page{}, err
		}
	}
	return a.redirect(v, "")
}
