package web

import (
	"cmp"
	"net/http"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/web/internal/guard"
	"lolbot/adapters/web/internal/page"
	"lolbot/game/match"
	"lolbot/game/record"
)

const (
	cookieName = "lolbot"
	cookieLife = 400 * 24 * time.Hour // the most that browsers allow; the session decides
	renewAfter = time.Hour
	maxName    = 32 // characters
)

// A visit is one request, and who has made it.
type visit struct {
	*http.Request
	w        http.ResponseWriter
	from     guard.Visitor
	language *locale.Language
	token    site.Token
	// session has no Kind for a newcomer, of whom nothing is stored, and no name for a guest who has given none.
	session record.Pass
}

func (v *visit) user() match.UserID { return v.session.Who.ID }
func (v *visit) isGuest() bool      { return site.IsGuest(v.user()) }
func (v *visit) isNew() bool        { return v.session.Kind == 0 }

// person returns the visitor as others see them.
func (v *visit) person() match.Person {
	who := v.session.Who
	if v.isGuest() {
		who.Name = cmp.Or(who.Name, v.language.Plain(labelGuest))
	}
	return who
}

func (a *Adapter) newVisit(w http.ResponseWriter, r *http.Request) *visit {
	v := &visit{Request: r, w: w, from: a.guard.VisitorOf(r), language: a.kit.Languages.Fallback}
	accepted := r.Header.Get("Accept-Language")
	const enough = 200                                                                  // bytes
	wanted, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), enough)]) // what cannot be read is no wish
	for _, tag := range wanted {
		if l := locale.Find(tag.String()); l != nil {
			v.language = l
			break
		}
	}
	return v
}

// identify finds the visitor's session. A Mini App sends its token in a header, since its frame may get no cookies.
func (a *Adapter) identify(v *visit) error {
	if bearer := v.Header.Get(sessionHeader); bearer != "" {
		v.token = site.Token(bearer)
	} else if cookie, err := v.Cookie(cookieName); err == nil {
		v.token = site.Token(cookie.Value)
	}
	if v.token.IsWellFormed() {
		switch pass, err := a.store.Pass(v.Context(), v.token.Hash(), a.kit.Now()); {
		case err != nil:
			return err
		case pass.Kind == record.Session:
			v.session = pass
			a.chooseLanguage(v)
			return nil
		case pass.Kind == 0:
			v.session.Who.ID = v.token.Guest()
			return nil
		}
	}
	v.token = site.NewToken()
	if v.session.Who.ID = v.token.Guest(); isFirstHand(v.Request) {
		a.setCookie(v, v.token)
	}
	return nil
}

// isFirstHand reports whether the browser would have sent its cookie, if it had one. If not, a new one would replace that.
func isFirstHand(r *http.Request) bool {
	return r.Header.Get("Sec-Fetch-Site") != "cross-site" || r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
}

// chooseLanguage prefers what a person has chosen, and then their chat app's, to the browser's.
func (a *Adapter) chooseLanguage(v *visit) {
	v.language = cmp.Or(locale.Find(a.kit.Languages.Spoken(v.Context(), v.user(), "")), v.language)
}

func (a *Adapter) setCookie(v *visit, token site.Token) {
	v.w.Header().Del("Set-Cookie")
	http.SetCookie(v.w, &http.Cookie{
		Name: cookieName, Value: string(token), Path: a.public.Path, MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: a.isSecure(v),
	})
}

func (a *Adapter) isSecure(v *visit) bool {
	atPublicURL := v.Host == a.public.Host || v.Header.Get("Origin") == a.publicOrigin()
	return v.Header.Get("X-Forwarded-Proto") == "https" || a.public.Scheme == "https" && atPublicURL
}

func (a *Adapter) publicOrigin() string { return a.public.Scheme + "://" + a.public.Host }

// rootFor returns the URL that starts a link which the visitor may pass on.
func (a *Adapter) rootFor(v *visit) string {
	scheme := "http://"
	if a.isSecure(v) {
		scheme = "https://"
	}
	return cmp.Or(a.kit.Site.URL(""), scheme+v.Host+"/")
}

var errUninvited = refusal{http.StatusForbidden, sayUninvited}

// mayPlay and mayInvite apply [Config.InvitedOnly].
func (a *Adapter) mayPlay(v *visit) bool   { return a.mayInvite(v) || v.session.Invited }
func (a *Adapter) mayInvite(v *visit) bool { return !a.config.InvitedOnly || !v.isGuest() }

// enrol stores a newcomer as a guest, or else any change to the visitor's session. It also keeps that from going idle.
func (a *Adapter) enrol(v *visit, changed record.Pass) error {
	renewed := a.kit.Now().Add(site.SessionLife)
	if changed == v.session && renewed.Sub(changed.Expires) < renewAfter {
		return nil
	} else if v.isNew() {
		if err := a.guard.Spend(v.from, guard.NewGuests); err != nil {
			return err
		}
	}
	changed.Kind, changed.Expires = record.Session, renewed
	if _, err := a.store.SavePass(v.Context(), v.token.Hash(), changed); err != nil {
		return err
	}
	v.session = changed
	a.setCookie(v, v.token)
	return nil
}

// nameField asks a guest for their name in the games to come.
func (v *visit) nameField() *page.Name {
	if !v.isGuest() {
		return nil
	}
	return &page.Name{Value: v.session.Who.Name, Most: maxName}
}

// named returns the visitor's session, and a guest's under the name that they have posted.
func (v *visit) named() (record.Pass, error) {
	session := v.session
	apart := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	name := strings.Join(strings.FieldsFunc(strings.ToValidUTF8(v.PostForm.Get("name"), ""), apart), " ")
	if !v.isGuest() || name == "" {
		return session, nil
	} else if utf8.RuneCountInString(name) > maxName || !text.Draws(name) {
		return session, refusal{http.StatusUnprocessableEntity, sayBadName}
	}
	session.Who.Name = name
	return session, nil
}
