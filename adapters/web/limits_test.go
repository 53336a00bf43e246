package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
)

func limited(o *setup) { o.limits = true }

func TestALargeBodyIsRefused(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	v.post("/new/lol", "name", strings.Repeat("a", 8<<10)).expect(http.StatusRequestEntityTooLarge, "too much data")
	v.play("lol", "other", strings.Repeat("a", 8000))
}

func TestEachVisitorHasTheirOwnLimitsBehindAProxy(t *testing.T) {
	t.Parallel()
	s := newSite(t, limited)
	code := s.visitor().from("192.0.2.1").invite("lol")
	for i := range 10 { // what comes before the proxy's entry is made up
		s.visitor().from(fmt.Sprintf("10.0.0.%d, 2001:db8::%d", i, i)).get("/join/AAAAAAAAAA").expect(http.StatusNotFound, "code is wrong")
	}
	guesser := s.visitor().from("2001:db8::ff").get("/join/"+code).expect(http.StatusTooManyRequests, "Too much has come")
	s.visitor().from("2001:db8:1::1").get("/join/" + code).sees("invites")
	s.wait(time.Minute)
	guesser.reload().sees("invites")

	first := s.visitor().from("192.0.2.2").play("lol")
	for range 29 {
		s.visitor().from("192.0.2.2").play("lol")
	}
	s.visitor().from("192.0.2.2").post("/new/lol").expect(http.StatusTooManyRequests)
	first.press("1O").sees("sitters")
	s.visitor().from("192.0.2.3").play("lol")
	room.Expect(t, s.After("Ann: /lol 7"), "xxxxxxx")
}

func TestStreamsAreLimitedAndGiveTheirRoomBack(t *testing.T) {
	t.Parallel()
	s := newSite(t, limited)
	player := s.visitor().from("192.0.2.1").play("lol")
	watcher := s.visitor().from("192.0.2.2").get(player.at)
	var last *stream
	for range 50 {
		last = watcher.listen()
	}
	if refused := watcher.listen(); last.status != http.StatusOK || refused.status != http.StatusTooManyRequests || player.listen().status != http.StatusOK {
		t.Fatalf("the last stream got %d, and one more %d", last.status, refused.status)
	}
	last.close()
	s.until("room for a stream", func() bool { return watcher.listen().status == http.StatusOK })
}
