// Package room plays the whole bot without a platform, for the tests of the core and of each feature.
package room

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/storage"
)

// The kinds of place, by what the platform can do there.
var traits = map[string]view.Traits{
	"discord": {Whispers: true, Discreet: true, QuietExits: true},
	"group":   {PopUps: true, FixedPhotos: true, Paced: true},
	"private": {PopUps: true, FixedPhotos: true, Paced: true, Whispers: true, Discreet: true, Alone: true},
	"inline":  {PopUps: true, FixedPhotos: true, Paced: true, EditsOnly: true},
}

// Platforms are those that a room has places on.
var Platforms = []match.Platform{"test", "far"}

// A Config is what a room's bot is made from.
type Config = chat.Config

// A Room is the simplest platform: one request at a time, with a seeded computer
// and a clock that only the test moves. Ann is its administrator.
type Room struct {
	T      testing.TB
	Config Config
	Bot    *core.Bot
	Now    time.Time
	Kind   string
	Place  match.Place

	Events, Messages int
	Shown            []Delivery    // every version of every message
	Closed           match.PlaceID // refuses every message
	Refusals         int
	Dying            bool                // nothing is delivered, or reported
	Dress            func(*core.Request) // changes each request, if it is set

	absent map[presence]bool
}

// A Delivery is a reply, and the message that it has become.
type Delivery struct {
	view.Reply
	ID match.MessageID
}

// New returns a room of a kind, on a new SQLite file, at noon on 4 January 2027.
func New(t testing.TB, kind string, changes ...func(*Config)) *Room {
	r := &Room{T: t, Config: bottest.Config(t), Now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC), absent: map[presence]bool{}}
	r.Enter(kind, "hall")
	r.Config.Now, r.Config.Random = func() time.Time { return r.Now }, rand.NewPCG(1, 2)
	for _, change := range changes {
		change(&r.Config)
	}
	r.Restart()
	return r
}

// Restart gives the room a new process on the same database.
func (r *Room) Restart() {
	r.Bot = bottest.Bot(r.Config)
	r.Bot.Connect("test", r.directory())
}

// Store returns the room's database, unless the test has wrapped it.
func (r *Room) Store() *storage.Store { return r.Config.Store.(*storage.Store) }

// LoggingTo sends the log to w.
func LoggingTo(w io.Writer) func(*Config) {
	return func(c *Config) { c.Log = slog.New(slog.NewTextHandler(w, nil)) }
}

// Quietly drops the log.
var Quietly = LoggingTo(io.Discard)

// Enter goes to a place. One that is named with its platform, such as "far:bob", is a community of its own.
func (r *Room) Enter(kind, name string) {
	if strings.Contains(name, ":") {
		r.Kind, r.Place = kind, match.Place{ID: match.PlaceID(name), Community: match.CommunityID(name)}
		return
	}
	r.Kind, r.Place = kind, match.Place{ID: match.PlaceID("test:" + name), Community: match.CommunityID("test:" + kind)}
}

func isAdmin(answer bool) func(context.Context) (bool, error) {
	return func(context.Context) (bool, error) { return answer, nil }
}

// Person returns someone on the platform "test".
func Person(name string) match.Person {
	return match.Person{ID: match.UserID("test:" + name), Name: name}
}

// Request returns an empty request from someone in this place.
func (r *Room) Request(who string) core.Request {
	r.Events++
	r.Now = r.Now.Add(time.Millisecond)
	request := core.Request{Action: match.Action{Event: match.EventID(fmt.Sprint(r.Events)), Who: Person(who), Where: r.Place}}
	request.Traits, request.IsAdmin = traits[r.Kind], isAdmin(who == "Ann")
	request.Who.ID = match.UserID(string(r.Place.Platform()) + ":" + who)
	request.PrivateChat = func(context.Context) (match.Place, error) {
		if own := privateChatOf(request.Who.ID); own.ID != r.Closed {
			return own, nil
		}
		return match.Place{}, errors.New("blocked")
	}
	if r.Dress != nil {
		r.Dress(&request)
	}
	return request
}

var mention = regexp.MustCompile(` @(\w+)`)

// Typing returns the request of a command, in which " @Bob" mentions Bob.
func (r *Room) Typing(who, typed string) core.Request {
	request := r.Request(who)
	request.Text = mention.ReplaceAllString(typed, "")
	if found := mention.FindStringSubmatch(typed); found != nil {
		request.Mentioned, request.MentionedBot = Person(found[1]), strings.HasSuffix(found[1], "Bot")
	}
	return request
}

// Handle answers a request and delivers the replies.
func (r *Room) Handle(request core.Request) view.Response {
	response := r.Bot.Handle(r.T.Context(), request)
	r.Deliver(response.Replies...)
	return response
}

// Deliver shows replies, or refuses those for the closed place, and tells the courier.
func (r *Room) Deliver(replies ...view.Reply) {
	if r.Dying {
		return
	}
	for _, reply := range replies {
		if r.Closed != "" && reply.Place == r.Closed {
			r.Refusals++
			r.Bot.Courier().Refused(r.T.Context(), reply)
			continue
		}
		r.Deliver(r.Bot.Courier().Delivered(r.T.Context(), reply, r.Show(reply))...)
	}
}

// Show puts a reply on its message, or else on a new one, and tells nobody.
func (r *Room) Show(reply view.Reply) match.MessageID {
	id := reply.Over
	if id == "" {
		r.Messages++
		id = match.MessageID(fmt.Sprint("#", r.Messages))
	}
	r.Shown = append(r.Shown, Delivery{reply, id})
	return id
}

// Say has someone type.
func (r *Room) Say(who, typed string) view.Response { return r.Handle(r.Typing(who, typed)) }

// Press has someone press the newest button with an action.
func (r *Room) Press(who, action string) view.Response { return r.Handle(r.Pressing(who, action)) }

// Undelivered handles a request as a process would that dies before it can answer.
func (r *Room) Undelivered(request core.Request) view.Reply {
	return r.Bot.Handle(r.T.Context(), request).Replies[0]
}

// Forge has Ann press a button with any data.
func (r *Room) Forge(data string) view.Response {
	request := r.Request("Ann")
	request.Data, request.Pressed = data, "#0"
	return r.Handle(request)
}

// Speaking gives some people's apps a locale. The others' are English.
func (r *Room) Speaking(locales map[string]string) *Room {
	r.Dress = func(request *core.Request) { request.Locale = cmp.Or(locales[request.Who.Name], "en-GB") }
	return r
}
