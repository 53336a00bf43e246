// This program writes the fixture. README.md says how to run it.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"log/slog"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
	"lolbot/storage"
)

// Each line of the script is one of these:
//
//	in PLACE            go to a place
//	WHO /TEXT [@WHO]    type, and mention someone; @@WHO gives only their handle
//	WHO ACTION...       press buttons of the message last drawn
//	offer QUERY         post an inline offer
//	solve WHO           solve today's puzzle
//	wait DURATION       let time pass, and games expire
//	= NAME              keep the message last drawn, and its match, under a name
var script = `
in group; ann /lol 7 @bob; bob join; ann 1L; bob 7O; wait 25h; = timed out
ann /puzzle; solve ann
ann /ttt @cat; wait 25h; = lapsed
ann /puzzle; solve ann; solve bob
ann /lol 3 @dan; dan join; ann resign; ann rematch; dan rematch; wait 25h
dan /forget; dan yes
ann /puzzle; solve ann; ann share; ann /puzzle; = puzzle
ann /lol 3 @bob; bob join; ann 1L; bob 2O; ann 3L; = played out
ann rematch; bob rematch; bob 1O; ann 2O; bob 3O; = drawn rematch
bob rematch; ann rematch; ann 2O; = running rematch
bob /ttt @cat; cat join; bob 5; cat resign; cat rematch; = rematch asked
ann /lol 5 @cat; cat decline; = declined
cat /lol challenge; cat decline; = withdrawn
ann /lol 9 @@cat; = invited by handle
bob /ttt challenge; = open invitation
ann /mastermind new maker @bob; bob join; ann +4 +3 +2 +1 submit; bob +0 +0 +1 +1 submit +4 +3; = mastermind with a draft
cat /mastermind new maker @ann; ann join; cat +2 +2; = half a secret
ann /lol 7 @cat; cat join; ann 1L; cat 7O; = lol between people
in topic; cat /lol new; = card
in private; ann /lol 7 hard first; ann 4L; = solo lol
ann /mastermind 4 maker; ann /mastermind secret 2021; = solo codemaker
ann /mastermind 4 breaker; ann +0 +0 +1 +1 submit; = solo mastermind
in inline; offer lol 3; = inline offer
offer lol 5; bob join; = inline invitation
offer ttt; bob join; cat join; bob 5; = inline game
in channel; eve /settings; eve allow nudges-off; = settings
eve /lol 7 @fay; = invited by ID
eve /ttt @fay; fay join; eve 1; fay 4; eve 2; fay 5; = tic-tac-toe between people
fay /lol 5 @eve; eve join; fay 1L; eve resign; = resigned
eve /mastermind 4 breaker; eve hint auto-best; = handed over
fay /lol 3 easy; fay 2O resign rematch; = solo rematch
fay /ttt newell first; fay 5; = solo tic-tac-toe
`

var (
	people = map[string]match.Person{
		"ann": {ID: "telegram:700000001", Name: "Ann O'Hara 🎲", Handle: "ann_plays"},
		"bob": {ID: "telegram:700000002", Name: "Борис"},
		"cat": {ID: "telegram:700000003", Name: "Cat?", Handle: "cat_plays"},
		"dan": {ID: "telegram:700000004", Name: "Dan", Handle: "dan_plays"},
		"eve": {ID: "discord:900000000000000005"},
		"fay": {ID: "discord:900000000000000006"},
	}
	places = map[string]message{
		"group":   at("telegram:-1001000000001", "telegram:-1001000000001", chat.Traits{Toasts: true}),
		"topic":   at("telegram:-1001000000001:77", "telegram:-1001000000001", chat.Traits{Toasts: true}),
		"private": at("telegram:700000001", "telegram:700000001", chat.Traits{Toasts: true, Whispers: true, Discreet: true, Alone: true}),
		"inline":  at("telegram:inline:-42424242", "telegram:inline:-42424242", chat.Traits{Toasts: true, EditsOnly: true}),
		"channel": at("discord:800000000000000002", "discord:800000000000000001", chat.Traits{Whispers: true, Discreet: true}),
	}
)

type message struct {
	Place   match.Place
	Traits  chat.Traits
	ID      match.MessageID
	Match   match.ID
	Buttons map[chat.Action]string
}

func at(place match.PlaceID, community match.CommunityID, traits chat.Traits) message {
	return message{Place: match.Place{ID: place, Community: community}, Traits: traits}
}

var (
	ctx      = context.Background()
	now      = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	bot      *chat.Bot
	last     message
	lastText string
	serial   int
	matches  = map[match.ID]bool{}
	kept     = map[string]message{}

	// A later release's file may change each request, and has more kinds of line.
	dress = func(*chat.Request) {}
	verbs = map[string]func(rest string){}
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	time.Local = time.UTC
	store := must(storage.Open(ctx, os.Args[1]+".sqlite"))
	bot = chat.New(chat.Config{
		Games: catalog.Games(), Puzzler: catalog.Puzzler(), Store: store, TurnTimeout: 24 * time.Hour, NoLimits: true,
		Log: slog.Default(), Now: func() time.Time { return now }, Random: rand.NewPCG(1, 2),
	})
	for line := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == ';' || r == '\n' }) {
		perform(strings.TrimSpace(line))
	}
	stored, tops, settings := map[match.ID]match.Match{}, map[match.CommunityID]any{}, map[match.CommunityID]any{}
	results, attempts := map[match.UserID]any{}, map[match.UserID]any{}
	for id := range matches {
		if m, err := store.Match(ctx, id); err == nil { // one has been erased
			stored[id] = m
		}
	}
	for _, p := range places {
		c := p.Place.Community
		tops[c], settings[c] = must(store.Top(ctx, c, 10)), must(store.Settings(ctx, c))
	}
	for _, p := range people {
		results[p.ID], attempts[p.ID] = must(store.Results(ctx, p.ID, match.Person{})), must(store.Attempt(ctx, p.ID, record.DayOf(now)))
	}
	must(0, os.WriteFile(os.Args[1]+".json", append(must(json.MarshalIndent(map[string]any{
		"Now": now, "People": people, "Messages": kept, "Matches": stored,
		"Top": tops, "Settings": settings, "Results": results, "Attempts": attempts,
	}, "", "\t")), '\n'), 0o644))
	must(0, store.Close())
}

func perform(line string) {
	first, rest, _ := strings.Cut(line, " ")
	switch {
	case verbs[first] != nil:
		verbs[first](rest)
	case first == "in":
		last = places[rest]
	case first == "=":
		kept[rest] = last
	case first == "offer":
		deliver(chat.Reply{Message: bot.Offers(rest)[0].Message, Place: last.Place.ID})
	case first == "wait":
		now = now.Add(must(time.ParseDuration(rest)))
		deliver(must(bot.Upkeep("telegram").Round(ctx))...)
	case first == "solve":
		for action := range last.Buttons {
			if solves, _, _ := catalog.Puzzler().Judge(record.DayOf(now).Time(), game.Move(action)); solves {
				perform(rest + " " + string(action))
			}
		}
	case strings.HasPrefix(rest, "/"):
		typed, guest, _ := strings.Cut(rest, " @")
		r := chat.Request{Text: typed, Mentioned: people[guest]}
		if name, ok := strings.CutPrefix(guest, "@"); ok {
			r.Mentioned = match.Person{Name: people[name].Handle, Handle: people[name].Handle}
		}
		send(first, r)
	default:
		for action := range strings.FieldsSeq(rest) {
			r := chat.Request{Data: last.Buttons[chat.Action(action)]}
			if r.Pressed = last.ID; r.Data == "" {
				log.Fatalf("%s: no %s among %v", line, action, last.Buttons)
			}
			send(first, r)
		}
	}
}

func send(who string, r chat.Request) {
	serial++
	now = now.Add(time.Second)
	r.Who, r.Where, r.Traits = people[who], last.Place, last.Traits
	r.Event = match.EventID(fmt.Sprint(last.Place.Platform(), ":", 5000000000+serial))
	if r.Data == "" && last.Place.Platform() == "telegram" {
		r.Event = match.EventID(fmt.Sprint(last.Place.Community, ":", serial))
	}
	r.IsAdmin = func(context.Context) (bool, error) { return true, nil }
	dress(&r)
	response := bot.Handle(ctx, r)
	if response.Notice != nil {
		log.Printf("%s %s%s: %s", who, r.Text, r.Data, response.Notice)
	}
	deliver(response.Replies...)
}

func deliver(replies ...chat.Reply) {
	for i := len(replies) - 1; i >= 0; i-- { // the first is the answer, so it is drawn last
		reply := replies[i]
		id := reply.Over
		if serial++; id == "" {
			switch place := last.Place; {
			case last.Traits.EditsOnly:
				id = match.MessageID(fmt.Sprint("telegram:inline:AgAAA", serial))
			case place.Platform() == "telegram":
				id = match.MessageID(fmt.Sprint(place.Community, ":", serial))
			default:
				id = match.MessageID(fmt.Sprint(place.ID, ":", 810000000000000000+serial))
			}
		}
		deliver(bot.Delivered(ctx, reply, id)...)
		if len(reply.Pads) == 0 && reply.Match() == 0 {
			continue
		}
		matches[reply.Match()], lastText = true, reply.Text.String()
		last.ID, last.Match, last.Buttons = id, reply.Match(), map[chat.Action]string{}
		for _, pad := range reply.Pads {
			for _, row := range pad.Rows {
				for _, b := range row.Buttons {
					last.Buttons[b.Action] = reply.Data(b)
				}
			}
		}
	}
}
