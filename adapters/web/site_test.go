package web_test

import (
	"bufio"
	"context"
	"database/sql"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/adapters"
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/web"
	"lolbot/storage"
)

const botToken = "1:secret"

// A site is the web board of a room's bot, behind a proxy on this machine.
type site struct {
	*room.Room
	url   string
	ahead *atomic.Int64 // of noon, which only the test moves by much
}

type setup struct {
	web.Config
	bot     []func(*room.Config)
	limits  bool
	folder  string
	private bool // so it has no public URL
}

type noMeter struct{}

func (noMeter) Action(time.Duration) {}
func (noMeter) PlatformError()       {}

func newSite(t *testing.T, changes ...func(*setup)) site {
	o := setup{Config: web.Config{TelegramToken: botToken, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}}
	for _, change := range changes {
		change(&o)
	}
	server := httptest.NewUnstartedServer(nil)
	s := site{url: "http://" + server.Listener.Addr().String() + o.folder, ahead: new(atomic.Int64)}
	s.Room = room.New(t, "discord", append(o.bot, func(c *room.Config) {
		noon := c.Now()
		if c.Random = nil; !o.private {
			c.WebURL = s.url
		}
		c.Now = func() time.Time { return noon.Add(time.Duration(s.ahead.Add(int64(time.Microsecond)))) }
	})...)
	board := web.New(o.Config, adapters.Host{Bot: (*chat.Bot)(s.Bot), Log: s.Config.Log, Meter: noMeter{}, NoPacing: !o.limits}, s.Config.Store.(*storage.Store))
	server.Config.Handler = board
	server.Start()
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { _ = board.Run(ctx) })
	t.Cleanup(func() {
		stop()
		running.Wait()
		server.Close()
	})
	return s
}

func (s site) wait(d time.Duration) { s.ahead.Add(int64(d)) }

func (s site) until(what string, holds func() bool) {
	s.T.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.T.Fatal("gave up waiting for ", what)
		}
	}
}

// link returns the newest link on a button in the chat.
func (s site) link() string {
	return s.Shown[len(s.Shown)-1].Buttons()[0].Link.URL
}

// signedIn returns a browser that has followed the link which an input in the chat gives.
func (s site) signedIn(input string) *visitor {
	s.T.Helper()
	s.After(input)
	page, token, _ := strings.Cut(s.link(), "#signin=")
	v := s.visitor()
	return v.post("/enter", "signin", token).expect(http.StatusNoContent).get(page)
}

// A visitor is a browser that runs no script, on the page that it last got.
type visitor struct {
	site   site
	client *http.Client
	header http.Header

	status   int
	at, body string
	answer   http.Header
}

func (s site) visitor() *visitor {
	jar, _ := cookiejar.New(nil)
	return &visitor{site: s, client: &http.Client{Jar: jar}, header: http.Header{}}
}

func (v *visitor) from(address string) *visitor {
	v.header.Set("X-Forwarded-For", address)
	return v
}

// tab returns the visitor in another tab, on the same page.
func (v *visitor) tab() *visitor { return new(*v) }

func (v *visitor) send(ctx context.Context, method, page string, body io.Reader) *http.Response {
	v.site.T.Helper()
	if strings.HasPrefix(page, "/") {
		page = v.site.url + page
	}
	request, err := http.NewRequestWithContext(ctx, method, page, body)
	if err != nil {
		v.site.T.Fatal(err)
	}
	request.Header = v.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := v.client.Do(request)
	if err != nil {
		v.site.T.Fatal(err)
	}
	return response
}

func (v *visitor) load(method, page string, body io.Reader) *visitor {
	v.site.T.Helper()
	response := v.send(v.site.T.Context(), method, page, body)
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body) // what is cut short matches nothing
	v.status, v.at, v.body, v.answer = response.StatusCode, response.Request.URL.String(), string(content), response.Header
	return v
}

func (v *visitor) get(page string) *visitor { return v.load(http.MethodGet, page, nil) }
func (v *visitor) reload() *visitor         { return v.get(v.at) }

// post sends fields, each a name and then its value.
func (v *visitor) post(page string, fields ...string) *visitor {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return v.load(http.MethodPost, page, strings.NewReader(form.Encode()))
}

var templates = regexp.MustCompile(`<template.*</template>`)

// all returns the first group of each match of a pattern, in the page as it finally stands.
func (v *visitor) all(pattern string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(templates.ReplaceAllString(v.body, ""), -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func (v *visitor) find(pattern string) string {
	v.site.T.Helper()
	found := v.all(pattern)
	if found == nil {
		v.site.T.Fatalf("nothing is like %s on\n%s", pattern, v.body)
	}
	return found[0]
}

func (v *visitor) board() string { return v.find(`data-board="(.*?)"`) }

// data returns what the control of an action posts. A script makes that for a move of LOL or Mastermind.
func (v *visitor) data(action string) string {
	v.site.T.Helper()
	if found := v.all(`data-action="` + action + `"[^>]* value="(.*?)"`); found != nil {
		return found[0]
	}
	return v.find(`data-prefix="(.*?)"`) + action
}

func (v *visitor) press(actions ...string) *visitor {
	v.site.T.Helper()
	for _, action := range actions {
		v.post(v.at, "data", v.data(action))
	}
	return v
}

func (v *visitor) follow(action string) *visitor {
	v.site.T.Helper()
	return v.get("/" + v.find(`data-action="`+action+`" href="(.*?)"`))
}

func (v *visitor) play(game string, fields ...string) *visitor {
	v.site.T.Helper()
	return v.post("/new/"+game, fields...).expect(http.StatusOK, "sitters")
}

// invite returns the code of a new invitation.
func (v *visitor) invite(game string, fields ...string) string {
	v.site.T.Helper()
	return v.post("/new/"+game, append(fields, "invite", "yes")...).find(`data-code="(.*?)"`)
}

func (v *visitor) join(code, name string) *visitor { return v.post("/join/"+code, "name", name) }

func (v *visitor) expect(status int, words ...string) *visitor {
	v.site.T.Helper()
	if room.Expect(v.site.T, html.UnescapeString(v.body), words...); v.status != status {
		v.site.T.Fatalf("%s has the status %d, want %d:\n%s", v.at, v.status, status, v.body)
	}
	return v
}

func (v *visitor) sees(words ...string) *visitor {
	v.site.T.Helper()
	return v.expect(http.StatusOK, words...)
}

func (v *visitor) seesNone(words ...string) *visitor {
	v.site.T.Helper()
	room.ExpectNone(v.site.T, v.body, words...)
	return v
}

// A stream is that of a visitor's page.
type stream struct {
	t      testing.TB
	status int
	lines  *bufio.Reader
	close  func()
	heard  string // all so far
}

// listen returns once the stream has begun.
func (v *visitor) listen() *stream {
	v.site.T.Helper()
	ctx, cancel := context.WithTimeout(v.site.T.Context(), time.Minute)
	response := v.send(ctx, http.MethodGet, "/"+v.find(`data-live="(.*?)"`)+"?revision="+v.find(`data-revision="(.*?)"`), nil) //nolint:bodyclose // by its context
	return &stream{t: v.site.T, status: response.StatusCode, lines: bufio.NewReader(response.Body), close: cancel}
}

// until returns the first event that has some words.
func (s *stream) until(words string) string {
	s.t.Helper()
	for {
		line, err := s.lines.ReadString('\n')
		if s.heard += line; strings.Contains(line, words) {
			return line
		} else if err != nil {
			s.t.Fatalf("the stream ended without %q: %v\n%s", words, err, s.heard)
		}
	}
}

// pair returns two guests in a single game, of whom the first has the first seat.
func (s site) pair(game string, fields ...string) (first, second *visitor) {
	s.T.Helper()
	first = s.visitor()
	second = s.visitor().join(first.invite(game, append([]string{"name", "Gail", "format", "single"}, fields...)...), "Gus").sees("sitters")
	return first.reload(), second
}

// alternate has two visitors move in turn.
func alternate(first, second *visitor, moves string) {
	for i, move := range strings.Fields(moves) {
		[]*visitor{first, second}[i%2].reload().press(move)
	}
}

func keptIn(t *testing.T, source string) func(*setup) {
	return func(o *setup) { o.bot = append(o.bot, room.KeptIn(t, source)) }
}

// dump returns every row of a SQLite file.
func dump(t *testing.T, file string) (all string) {
	t.Helper()
	db, err := sql.Open("sqlite", file)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	text := func(query string) (value string) {
		if err := db.QueryRow(query).Scan(&value); err != nil {
			t.Fatal(err)
		}
		return value
	}
	for query := range strings.Lines(text(`SELECT string_agg(format('SELECT COALESCE(string_agg(concat_ws(" ", "%s", %s), char(10)), "") FROM %s', t.name,
		(SELECT string_agg(name, ', ') FROM pragma_table_info(t.name)), t.name), char(10)) FROM sqlite_schema AS t WHERE type = 'table'`)) {
		all += text(strings.ReplaceAll(query, `"`, `'`)) + "\n"
	}
	return all
}
