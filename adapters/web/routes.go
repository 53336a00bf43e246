package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/web/internal/guard"
	"lolbot/adapters/web/internal/page"
	"lolbot/game/match"
)

// maxBody has room for a Mini App's launch data.
const maxBody = 8 << 10

// A handler returns the page that answers a visit. One that has answered by itself returns the zero page.
type handler func(*visit) (page.Page, error)

func (a *Adapter) routes() http.Handler {
	mux := http.NewServeMux()
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.MinSize(0)) // the options are valid
	for pattern, handle := range map[string]handler{
		"GET /{$}":                   a.home,
		"GET /new/{game}":            a.setUp,
		"POST /new/{game}":           a.start,
		"GET /join/{code}":           a.invitation,
		"POST /join/{code}":          a.join,
		"GET /game/{address}":        a.game,
		"POST /game/{address}":       a.pressOnGame,
		"GET /game/{address}/review": a.review,
		"GET /tournament/{address}":  a.tournament,
		"GET /daily":                 a.home, // where a shared result leads
		"POST /daily":                a.dailyCode,
		"GET /privacy":               privacy,
		"GET /{screen}":              a.screen,
		"POST /{screen}":             a.pressOnScreen,
		"POST /enter":                a.enter,
		"POST /leave":                a.leave,
		"/":                          func(*visit) (page.Page, error) { return page.Page{}, errNoPage },
	} {
		mux.Handle(pattern, compress(a.serve(handle)))
	}
	mux.Handle("GET /static/{version}/{file...}", compress(page.Static()))
	mux.Handle("GET /game/{address}/live", a.serve(a.streamGame))
	mux.Handle("GET /tournament/{address}/live", a.serve(a.streamTournament))

	sameSite := http.NewCrossOriginProtection()
	sameSite.SetDenyHandler(a.serve(func(*visit) (page.Page, error) { return page.Page{}, errOtherSite }))
	if a.public.Host != "" { // a proxy may not pass the Host header on
		_ = sameSite.AddTrustedOrigin(a.publicOrigin()) // it is a valid one
	}
	return a.withHeaders(a.underPublicPath(sameSite.Handler(mux)))
}

// underPublicPath serves the same, whether or not a proxy has taken the public URL's path off.
func (a *Adapter) underPublicPath(next http.Handler) http.Handler {
	folder := strings.TrimSuffix(a.public.Path, "/")
	if folder == "" {
		return next
	}
	mux := http.NewServeMux()
	mux.Handle("/", next)
	mux.Handle(folder+"/", http.StripPrefix(folder, next))
	return mux
}

func (a *Adapter) withHeaders(next http.Handler) http.Handler {
	framers := "'none'"
	if a.config.TelegramToken != "" {
		framers = "https://web.telegram.org"
	}
	policy := "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"form-action 'self'; base-uri 'self'; frame-ancestors " + framers
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin") // an address is a secret of sorts
		h.Set("X-Robots-Tag", "noindex")
		h.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// serve admits a visit, and writes its page or what went wrong.
func (a *Adapter) serve(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := a.newVisit(w, r)
		var p page.Page
		defer func(arrived time.Time) { // by its route, since a path may hold a secret
			a.host.Log.Debug("request", "route", r.Pattern, "result", cmp.Or(http.StatusText(p.Status), "ok"), "took", time.Since(arrived).Round(time.Microsecond))
		}(time.Now())
		err := a.admit(v)
		if err == nil {
			p, err = handle(v)
		}
		if err != nil {
			p = a.problem(w, err)
		}
		if p.Body != nil {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			w.WriteHeader(max(p.Status, http.StatusOK))
			_, _ = io.WriteString(w, page.Document(p, v.language, a.public.Path)) // the visitor may have gone
		}
	}
}

func (a *Adapter) admit(v *visit) error {
	if err := a.guard.Spend(v.from, guard.Requests); err != nil {
		return err
	}
	v.Body = http.MaxBytesReader(v.w, v.Body, maxBody)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](v.ParseForm()); tooLarge { // and a field that cannot be read is left out
		return errTooLarge
	}
	return a.identify(v)
}

// redirect answers a post by leading to a page.
func (a *Adapter) redirect(v *visit, to site.Path) (page.Page, error) {
	v.w.Header().Set("Location", a.public.Path+string(to))
	v.w.WriteHeader(http.StatusSeeOther)
	return page.Page{}, nil
}

// A refusal is an error that has a page.
type refusal struct {
	status int
	why    text.Phrase
}

func (r refusal) Error() string { return string(r.why) }

var (
	errNoPage    = refusal{http.StatusNotFound, sayNoPage}
	errOtherSite = refusal{http.StatusForbidden, sayOtherSite}
	errTooLarge  = refusal{http.StatusRequestEntityTooLarge, sayTooLarge}
)

var refusals = map[error]refusal{
	match.ErrNotFound:  {http.StatusNotFound, sayNoGame},
	match.ErrNotPlayer: {http.StatusForbidden, sayOnlyWatching},
	match.ErrDamaged:   {http.StatusInternalServerError, sayDamaged},
	guard.ErrTooMuch:   {http.StatusTooManyRequests, sayTooMuch},
	guard.ErrBusy:      {http.StatusServiceUnavailable, sayBusy},
	context.Canceled:   {http.StatusServiceUnavailable, sayBusy},
}

// problem tells the visitor what to do, and the operator what went wrong.
func (a *Adapter) problem(w http.ResponseWriter, err error) page.Page {
	r, known := errors.AsType[refusal](err)
	for cause, its := range refusals {
		if errors.Is(err, cause) {
			r, known = its, true
		}
	}
	if !known {
		a.host.Log.Error("a page failed", "error", err)
		r = refusal{http.StatusServiceUnavailable, sayFault}
	}
	if r.status == http.StatusTooManyRequests || r.status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "30")
	}
	return page.Page{Status: r.status, Title: siteName, Body: page.Problem{Why: r.why.With()}}
}

var siteName = text.Of("lolbot")
