package chat_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/game/match"
)

// The kinds of place, by what the platform can do there.
var traits = map[string]chat.Traits{
	"discord": {Whispers: true, Discreet: true},
	"group":   {Toasts: true},
	"private": {Toasts: true, Whispers: true, Discreet: true, Alone: true},
	"inline":  {Toasts: true, EditsOnly: true},
}

// A room is the simplest adapter: one request at a time, with a seeded computer
// and a clock that only the test moves. Ann is its administrator.
type room struct {
	t     testing.TB
	bot   *chat.Bot
	now   time.Time
	kind  string
	place match.Place

	events, messages int
	shown            []delivery    // every version of every message
	closed           match.PlaceID // refuses every message
	refusals         int
	dress            func(*chat.Request) // changes each request, if it is set
}

type delivery struct {
	chat.Reply
	id match.MessageID
}

func newRoom(t testing.TB, kind string, changes ...func(*chat.Config)) *room {
	r := &room{t: t, now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)}
	r.enter(kind, "hall")
	config := bottest.Config(t)
	config.Now, config.Random = func() time.Time { return r.now }, rand.NewPCG(1, 2)
	for _, change := range changes {
		change(&config)
	}
	r.bot = chat.New(config)
	return r
}

func loggingTo(w io.Writer) func(*chat.Config) {
	return func(c *chat.Config) { c.Log = slog.New(slog.NewTextHandler(w, nil)) }
}

var quietly = loggingTo(io.Discard)

// enter goes to a place. One that is named with its platform, such as "far:bob", is a community of its own.
func (r *room) enter(kind, name string) {
	if strings.Contains(name, ":") {
		r.kind, r.place = kind, match.Place{ID: match.PlaceID(name), Community: match.CommunityID(name)}
		return
	}
	r.kind, r.place = kind, match.Place{ID: match.PlaceID("test:" + name), Community: match.CommunityID("test:" + kind)}
}

func isAdmin(answer bool) func(context.Context) (bool, error) {
	return func(context.Context) (bool, error) { return answer, nil }
}

func person(name string) match.Person {
	return match.Person{ID: match.UserID("test:" + name), Name: name}
}

func (r *room) request(who string) chat.Request {
	r.events++
	r.now = r.now.Add(time.Millisecond)
	request := chat.Request{Action: match.Action{Event: match.EventID(fmt.Sprint(r.events)), Who: person(who), Where: r.place}}
	request.Traits, request.IsAdmin = traits[r.kind], isAdmin(who == "Ann")
	request.Who.ID = match.UserID(string(r.place.Platform()) + ":" + who)
	request.PrivateChat = func(context.Context) (match.Place, error) {
		id := string(r.place.Platform()) + ":" + strings.ToLower(who)
		if match.PlaceID(id) == r.closed {
			return match.Place{}, errors.New("blocked")
		}
		return match.Place{ID: match.PlaceID(id), Community: match.CommunityID(id)}, nil
	}
	if r.dress != nil {
		r.dress(&request)
	}
	return request
}

var mention = regexp.MustCompile(` @(\w+)`)

func (r *room) typing(who, typed string) chat.Request {
	request := r.request(who)
	request.Text = mention.ReplaceAllString(typed, "")
	if found := mention.FindStringSubmatch(typed); found != nil {
		request.Mentioned, request.MentionedBot = person(found[1]), strings.HasSuffix(found[1], "Bot")
	}
	return request
}

// pressing finds the newest button with an action, even if its message has changed since.
// It looks in this place first.
func (r *room) pressing(who, action string) chat.Request {
	r.t.Helper()
	here := slices.DeleteFunc(slices.Clone(r.shown), func(d delivery) bool { return d.Place != r.place.ID })
	for _, d := range slices.Backward(slices.Concat(r.shown, here)) {
		for _, b := range buttonsOf(d.Message) {
			if string(b.Action) == action {
				request := r.request(who)
				request.Data, request.Pressed = d.Data(b), d.id
				request.Traits.PrivateMessage = r.kind == "discord" && slices.ContainsFunc(r.shown, func(v delivery) bool { return v.id == d.id && v.Private })
				return request
			}
		}
	}
	r.t.Fatalf("no button has had the action %q", action)
	return chat.Request{}
}

func buttonsOf(m chat.Message) (buttons []chat.Button) {
	for _, pad := range m.Pads {
		for _, row := range pad.Rows {
			buttons = append(buttons, row.Buttons...)
		}
	}
	return buttons
}

// handle answers a request and delivers the replies.
func (r *room) handle(request chat.Request) chat.Response {
	response := r.bot.Handle(r.t.Context(), request)
	r.deliver(response.Replies...)
	return response
}

func (r *room) deliver(replies ...chat.Reply) {
	for _, reply := range replies {
		if r.closed != "" && reply.Place == r.closed {
			r.refusals++
			r.bot.Refused(r.t.Context(), reply)
			continue
		}
		id := reply.Over
		if id == "" {
			r.messages++
			id = match.MessageID(fmt.Sprint("#", r.messages))
		}
		r.shown = append(r.shown, delivery{reply, id})
		r.deliver(r.bot.Delivered(r.t.Context(), reply, id)...)
	}
}

func (r *room) say(who, typed string) chat.Response { return r.handle(r.typing(who, typed)) }

func (r *room) press(who, action string) chat.Response { return r.handle(r.pressing(who, action)) }

// board returns the text of the newest board that was delivered.
func (r *room) board() string {
	for _, d := range slices.Backward(r.shown) {
		if d.Match() != 0 {
			return d.Text.String()
		}
	}
	return ""
}
