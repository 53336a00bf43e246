package endtoend

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lolbot/adapters/internal/testkit/browser"
)

// A tally counts the bytes that are sent through a listener.
type tally struct {
	net.Listener
	bytes *atomic.Int64
}

type talliedConn struct {
	net.Conn
	bytes *atomic.Int64
}

func (l tally) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	return talliedConn{c, l.bytes}, err
}

func (c talliedConn) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.Conn.Write(p)
}

// BenchmarkFirstGame reports all that a new browser is sent, from the start page to the end of a default game of LOL.
func BenchmarkFirstGame(b *testing.B) {
	first, s := browser.New(b), newSite(b)
	var sent atomic.Int64
	proxy := s.behindProxy(func(*httputil.ProxyRequest) {})
	proxy.Listener = tally{proxy.Listener, &sent}
	proxy.Start()
	var most int64
	for b.Loop() {
		tab := first.Stranger()
		sent.Store(0)
		tab.Open(proxy.URL)
		tab.Press("lol", "play")
		playOut(tab, func() { tab.Tap("[data-question]", ".letters .O") })
		most = max(most, sent.Load())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(most)/1000, "most-KB")
}

var thought = flag.Duration("thought", 2*time.Second, "the mean time between two moves of a game in BenchmarkCrowd")

// A surfer is a browser that runs no script.
type surfer struct {
	*http.Client
	page, prefix string
}

var (
	codeOnPage   = regexp.MustCompile(`data-code="(\w+)"`)
	prefixOnPage = regexp.MustCompile(`data-prefix="(1m:\w+:)`)
)

func (u *surfer) post(page string, form url.Values) (string, error) {
	response, err := u.PostForm(page, form)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if u.page = response.Request.URL.String(); response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", u.page, response.Status)
	}
	return string(body), err
}

// follow returns once a page's stream has sent its first event, and then marks the time of each.
func (u *surfer) follow(page string) (<-chan time.Time, error) {
	response, err := u.Get(page + "/live") //nolint:bodyclose // the bot is killed
	if err != nil {
		return nil, err
	} else if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("a stream: %s", response.Status)
	}
	events := make(chan time.Time, 2*crowdMoves)
	go func() {
		defer close(events)
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if len(lines.Bytes()) > len(":") {
				events <- time.Now()
			}
		}
	}()
	<-events
	return events, nil
}

const crowdGames, watchersEach, crowdMoves = 500, 4, 14

// A stage is a game of LOL between two guests, with the streams of both and then of its watchers.
type stage struct {
	players [2]*surfer
	streams []<-chan time.Time
}

func (s *site) newStage(transport http.RoundTripper) (t stage, err error) {
	newSurfer := func() *surfer {
		jar, _ := cookiejar.New(nil)
		return &surfer{Client: &http.Client{Jar: jar, Transport: transport}}
	}
	t.players = [2]*surfer{newSurfer(), newSurfer()}
	page, err := t.players[0].post(s.url+"/new/lol", url.Values{"invite": {"yes"}, "format": {"single"}, "size": {fmt.Sprint(crowdMoves)}})
	if err == nil {
		page, err = t.players[1].post(s.url+"/join/"+codeOnPage.FindStringSubmatch(page)[1], url.Values{"name": {"Gus"}})
	}
	if err != nil {
		return t, err
	}
	t.players[0].prefix = prefixOnPage.FindStringSubmatch(page)[1]
	for _, u := range append(t.players[:], slices.Repeat([]*surfer{newSurfer()}, watchersEach)...) {
		stream, err := u.follow(t.players[0].page)
		if t.streams = append(t.streams, stream); err != nil {
			return t, err
		}
	}
	return t, nil
}

// play fills the row with O, and returns the time from each post until the opponent's stream had it.
func (t stage) play() (waits []time.Duration, err error) {
	for move := range crowdMoves {
		time.Sleep(rand.N(2 * *thought))
		mover, began := t.players[move%2], time.Now()
		if _, err := mover.post(mover.page, url.Values{"data": {fmt.Sprint(t.players[0].prefix, move+1, ":", move+1, "O")}}); err != nil {
			return nil, err
		}
		for i, stream := range t.streams {
			if at, open := <-stream; !open {
				return nil, io.ErrUnexpectedEOF
			} else if i == 1-move%2 {
				waits = append(waits, at.Sub(began))
			}
		}
	}
	return waits, nil
}

// BenchmarkCrowd plays 500 games at once between guests, each before four watchers.
func BenchmarkCrowd(b *testing.B) {
	for b.Loop() {
		s, transport := newSite(b), &http.Transport{MaxIdleConnsPerHost: 2 * crowdGames}
		stages := make([]stage, crowdGames)
		var all errgroup.Group
		all.SetLimit(4)
		for i := range stages {
			all.Go(func() (err error) {
				stages[i], err = s.newStage(transport)
				return err
			})
		}
		if err := all.Wait(); err != nil {
			b.Fatal(err)
		}
		var waits []time.Duration
		var mu sync.Mutex
		all.SetLimit(-1)
		for _, t := range stages {
			all.Go(func() error {
				own, err := t.play()
				mu.Lock()
				defer mu.Unlock()
				waits = append(waits, own...)
				return err
			})
		}
		if err := all.Wait(); err != nil {
			b.Fatal(err)
		}
		slices.Sort(waits)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
		b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
		b.ReportMetric(s.megabytes(peak), "peak-MB")
		s.kill()
	}
}
