package endtoend

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/browser"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

// A site is "bot web" at an address that outlasts a kill, with some platforms beside it.
type site struct {
	t         testing.TB
	url       string
	database  string
	platforms []fake.Platform
	env       []string
	*process
}

func newSite(t testing.TB, platforms ...fake.Platform) *site {
	return newSiteOn(t, storagetest.SQLite(t), nil, platforms...)
}

func newSiteOn(t testing.TB, database string, env []string, platforms ...fake.Platform) *site {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()
	_ = free.Close() // the bot says so if it cannot have it
	s := &site{t: t, url: "http://" + address, database: database, platforms: platforms}
	s.env = append([]string{"LOLBOT_WEB_LISTEN=" + address, "LOLBOT_WEB_URL=" + s.url}, env...)
	for _, p := range platforms {
		s.env = append(s.env, envFor(p)...)
	}
	s.start()
	return s
}

func (s *site) start() {
	s.t.Helper()
	for _, p := range s.platforms {
		p.Disconnect()
	}
	s.process = start(s.t, "web", s.database, s.env...)
	for deadline := time.Now().Add(time.Minute); !strings.Contains(s.log.String(), "The web board is at "+s.url); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) || strings.Contains(s.log.String(), "bot: ") {
			s.t.Fatalf("the web board did not start:\n%s", s.log)
		}
	}
	for _, p := range s.platforms {
		p.AwaitReady()
	}
}

// behindProxy returns a reverse proxy for the site, which has yet to be started.
func (s *site) behindProxy(change func(*httputil.ProxyRequest)) *httptest.Server {
	target, _ := url.Parse(s.url) // it is one
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		change(r)
	}})
	s.t.Cleanup(func() {
		proxy.CloseClientConnections()
		proxy.Close()
	})
	return proxy
}

// play opens a game against the computer, from the query of a set-up.
func (s *site) play(tab *browser.Tab, setup string) {
	s.t.Helper()
	tab.Open(s.url + "/new/" + setup)
	tab.Press("play")
	tab.Await(".sitters")
}

// invite returns the link of a new invitation, whose page the tab is on.
func (s *site) invite(tab *browser.Tab, setup string) string {
	s.t.Helper()
	tab.Open(s.url + "/new/" + setup)
	tab.Press("invite")
	return s.url + "/join/" + tab.Attribute("[data-code]", "data-code")
}

func join(tab *browser.Tab, link, name string) {
	tab.Open(link)
	tab.Tap("input[name=name]")
	tab.Eval(`document.activeElement.select()`)
	tab.Type(name)
	tab.Press("join")
	tab.Await(".sitters")
}

// write makes a move of LOL, such as "3L".
func write(tab *browser.Tab, move string) {
	tab.Tap(fmt.Sprintf("[data-square=%q][data-question]", move[:len(move)-1]), browser.Action(move))
}

func guess(tab *browser.Tab, code string) {
	for _, digit := range code {
		tab.Tap(fmt.Sprintf(`[data-color="%c"]`, digit))
	}
	tab.Press("submit")
}

// playOut makes moves until a game against the computer is over.
func playOut(tab *browser.Tab, move func()) {
	for {
		tab.Until(`document.querySelector("[data-action=rematch]") || !document.querySelector(".sent") && document.title.startsWith("Your move")`)
		if tab.Has(browser.Action("rematch")) {
			return
		}
		move()
	}
}

func shows(tab *browser.Tab, board string) { tab.Await(fmt.Sprintf("[data-board=%q]", board)) }

var joinLink = regexp.MustCompile(`http://[\d.:]+/join/\w+`)

func opensPage(m fake.Message) bool {
	return m.App != "" || slices.ContainsFunc(m.Links, func(link string) bool { return strings.HasPrefix(link, "http://") })
}

// addressIn returns what opens when a player presses a message's button to the web board.
func addressIn(m fake.Message, p fake.Player) string {
	if m.App == "" {
		return m.Links[0]
	}
	return m.App + "#tgWebAppData=" + url.QueryEscape(fake.Launch(p.Token(), p.User, time.Now(), ""))
}
