package chat_test

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

// A host is a program that was written against a release: Ann and Bob share one of its groups.
type host struct {
	t      *testing.T
	bot    *chat.Bot
	now    time.Time
	events int
	shown  []chat.Reply // each with its message as Over
}

func newHost(t *testing.T, change func(*chat.Config)) *host {
	h, config := &host{t: t, now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)}, bottest.Config(t)
	config.Now, config.Random = func() time.Time { return h.now }, rand.NewPCG(1, 2)
	change(&config)
	h.bot = chat.New(config)
	return h
}

// request reads an input as a room does: "Ann: TEXT" or "Ann presses ACTION".
func (h *host) request(input string) chat.Request {
	h.events++
	h.now = h.now.Add(time.Millisecond)
	r := chat.Request{Traits: chat.Traits{Whispers: true, Discreet: true}, IsAdmin: func(context.Context) (bool, error) { return true, nil }}
	r.Event, r.Who, r.Where = match.EventID(fmt.Sprint(h.events)), room.Person(input[:3]), match.Place{ID: "test:hall", Community: "test:discord"}
	r.PrivateChat = func(context.Context) (match.Place, error) {
		return match.Place{ID: "test:ann", Community: "test:ann"}, nil
	}
	_, r.Text, _ = strings.Cut(input, ": ")
	_, action, _ := strings.Cut(input, " presses ")
	for _, reply := range h.shown {
		for _, b := range buttonsOf(reply) {
			if string(b.Action) == action {
				r.Data, r.Pressed, r.Traits.PrivateMessage = reply.Data(b), reply.Over, reply.Private
			}
		}
	}
	return r
}

func buttonsOf(r chat.Reply) (buttons []chat.Button) {
	for _, pad := range r.Pads {
		for _, row := range pad.Rows {
			buttons = append(buttons, row.Buttons...)
		}
	}
	return buttons
}

func (h *host) deliver(replies []chat.Reply) {
	for _, r := range replies {
		shown := r
		shown.Over = cmp.Or(r.Over, match.MessageID(fmt.Sprint("#", len(h.shown))))
		h.shown = append(h.shown, shown)
		h.deliver(h.bot.Delivered(h.t.Context(), r, shown.Over))
	}
}

func (h *host) round() []chat.Reply {
	due, err := h.bot.Upkeep("test").Round(h.t.Context())
	if err != nil {
		h.t.Fatal(err)
	}
	return due
}

// after returns the notice, texts and labels that the last input led to.
func (h *host) after(inputs ...string) (said string) {
	for _, input := range inputs {
		mark, response := len(h.shown), h.bot.Handle(h.t.Context(), h.request(input))
		h.deliver(response.Replies)
		h.deliver(h.round())
		said = response.Notice.String()
		for _, r := range h.shown[mark:] {
			said += r.Text.String()
			for _, b := range buttonsOf(r) {
				said += "<" + b.Label + ">"
			}
		}
	}
	return said
}

var (
	games = []string{
		"Ann: /help", "Ann: /lol challenge size:3", "Bob presses join", "Ann presses 1L", "Bob presses 2O", "Ann presses 3L",
		"Ann: /top", "Ann: /stats", "Ann: /settings", "Ann presses nudges-off",
		"Ann: /ttt hard", "Ann presses 5", "Ann presses hint", "Ann: /mastermind 6", "Ann presses +1", "Ann presses resign",
	}
	features = []string{
		"Bob: /lol review", "Bob: /history", "Ann: /practice", "Ann presses answer", "Ann: /puzzle", "Ann presses hint", "Ann: /tournament", "Bob presses join",
		"Ann: /preferences", "Ann presses reminder-on", "Ann: /language de", "Ann: /forget", "Ann presses yes",
	}
)

// expectAsInARoom fails unless the released names give what the bot itself does.
func expectAsInARoom(t *testing.T, inputs []string, change func(*chat.Config)) {
	h, r := newHost(t, change), room.New(t, "discord")
	for _, input := range inputs {
		mark := len(r.Shown)
		want := r.Perform(input).Notice.String()
		r.KeepUp()
		for _, d := range r.Shown[mark:] {
			want += d.Text.String()
			for _, b := range d.Buttons() {
				want += "<" + b.Label.String() + ">"
			}
		}
		if got := h.after(input); got != want || got == "" {
			t.Fatalf("%s gave\n%s\nwant\n%s", input, got, want)
		}
	}
}

func TestTheReleasedNamesHaveEveryFeature(t *testing.T) {
	expectAsInARoom(t, slices.Concat(games, features), func(*chat.Config) {})
}

// These are a caller's own, since they hide the type of the bot's.
type (
	presenter struct{ chat.Presenter }
	drafter   struct {
		chat.Presenter
		chat.Drafter
	}
	puzzler struct{ chat.Puzzler }
)

func TestACallersOwnPresentersAndPuzzlerWork(t *testing.T) {
	// A caller's own puzzler knows of no move in two presses.
	h := newHost(t, func(c *chat.Config) { c.Puzzler = puzzler{c.Puzzler} })
	room.Expect(t, h.after("Ann: /puzzle", "Ann presses 4L"), "Right!")
	expectAsInARoom(t, games, func(c *chat.Config) {
		for i, g := range c.Games {
			c.Games[i].Presenter = presenter{g.Presenter}
			if d, ok := g.Presenter.(chat.Drafter); ok {
				c.Games[i].Presenter = drafter{g.Presenter, d}
			}
		}
	})
}

// plainStore hides all but the methods that [chat.Store] names.
func plainStore(c *chat.Config) { c.Store = struct{ chat.Store }{c.Store} }

func TestAPlainStorePlaysAndRefusesWhatCameLater(t *testing.T) {
	h, said := newHost(t, plainStore), ""
	for _, input := range slices.Concat(games, features) {
		said += h.after(input)
	}
	room.Expect(t, said, "Ann wins", "1) Ann · 1,016", "1 won", "Nudges are off", "Picked:", string(core.Unsupported), "erased")
	room.ExpectNone(t, said, "went wrong", "not saved")
}

func TestAPlainStoresBoardStaysDueAndItsGameExpires(t *testing.T) {
	h := newHost(t, plainStore)
	h.after("Ann: /lol challenge size:9", "Bob presses join", "Ann presses 1O")
	h.bot.Handle(t.Context(), h.request("Bob presses 2O")) // and its answer is lost
	for _, want := range []struct {
		after time.Duration
		shows string
	}{{match.ClaimTime, "OOxxxxxxx"}, {24 * time.Hour, "Time expired"}} {
		if due := h.round(); due != nil {
			t.Fatalf("too early: %+v", due)
		}
		h.now = h.now.Add(want.after)
		due := h.round()
		if len(due) != 1 || due[0].Over != "#0" {
			t.Fatalf("got %+v", due)
		}
		room.Expect(t, due[0].Text.String(), want.shows)
		h.deliver(due)
	}
}
