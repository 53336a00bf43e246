package courier_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
	"lolbot/game/match"
	"lolbot/game/record"
)

// A topicCase makes one message due, in a process that dies before it can send it.
type topicCase struct {
	name   string
	topic  record.Topic
	before []string // are performed and delivered
	cause  string   // is performed, and nothing that follows is delivered
	shows  string   // in the message, as a transcript words it
	// outdates leaves the message nothing to say. It is empty for one that is always worth sending.
	outdates []string
}

var (
	friends = []string{"Ann: /lol 9 @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O"}
	apart   = []string{room.AtAnns, "Ann: /lol invite 9", room.AtBobs, "Bob: /join CODE", room.AtAnns, "Ann presses 1O", room.AtBobs, "Bob presses 2O", room.AtAnns}
	entered = []string{"in discord hall", "Ann: /tournament ttt", "Ann presses join", "Bob presses join", "Cat presses join"}
)

func then(inputs []string, more ...string) []string { return slices.Concat(inputs, more) }

var topicCases = []topicCase{
	{name: "an invitation", topic: record.Boards, cause: "Ann: /ttt @Bob", shows: "Ann challenges Bob"},
	{name: "a move", topic: record.Boards, before: friends, cause: "Ann presses 3O", shows: "OOOxxxxxx"},
	{name: "the other player's board", topic: record.Boards, before: apart, cause: "Ann presses 3O", shows: "in far:bob)\nLOL"},
	{name: "an expiry", topic: record.OverdueBoards, before: friends, cause: "wait 25h", shows: "Time expired"},
	{
		name: "an acceptance", topic: record.Pings, before: friends[:1], cause: "Bob presses join", shows: "Bob accepted",
		outdates: []string{"Ann: /lol 1 O"},
	},
	{
		name: "a nudge in another chat", topic: record.Pings, before: then(apart, "wait 10m"), cause: "Ann presses 3O", shows: "Bob, it is your turn",
		outdates: []string{room.AtBobs, "Bob: /lol 4 O"},
	},
	{
		name: "a turn's reminder", topic: record.Pings, before: friends, cause: "wait 19h", shows: "Time left",
		outdates: []string{"Ann presses 3O"},
	},
	{name: "a spent ping", topic: record.SpentPings, before: friends[:2], cause: "Ann presses 1O", shows: "(deletion of #2)"},
	{name: "a new tournament", topic: record.TournamentMessages, cause: "Ann: /tournament ttt", shows: "Nobody has joined"},
	{name: "a tournament's round", topic: record.TournamentMessages, before: entered, cause: "Ann presses start", shows: "Round 1 of 3"},
	{name: "a tournament's end", topic: record.TournamentMessages, before: entered, cause: "wait 25h", shows: "cancelled"},
	{
		name: "a tournament's call", topic: record.TournamentLetters, before: []string{"Ann: /tournament ttt 15m", "Bob presses join"},
		cause: "wait 10m", shows: "about to start",
	},
	{
		name: "a reaction", topic: record.Reactions, before: friends, cause: "Ann reacts gg", shows: "Ann to Bob: Good game",
		outdates: []string{"Bob: /preferences", "Bob presses no-pings-on"},
	},
	{name: "a greeting", topic: record.Greetings, before: []string{"Bot comes"}, cause: "wait 2s", shows: "Hello!"},
	{
		name: "a daily post", topic: record.DailyMessages, before: []string{"Ann: /settings", "Ann presses daily", "Ann presses hour-14"},
		cause: "wait 2h", shows: "Puzzle of", outdates: []string{"Ann presses daily-off"},
	},
	{
		name: "a daily reminder", topic: record.DailyMessages, before: []string{"Ann: /preferences", "Ann presses reminder-on"},
		cause: "wait 24h", shows: "puzzles are ready", outdates: []string{"Ann presses reminder-off"},
	},
}

// A trial is a room in which a case's message is due.
type trial struct {
	*room.Room
	topicCase
	source string
}

func onEachTopic(t *testing.T, test func(*testing.T, trial)) {
	for _, c := range topicCases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			room.OnEachDatabase(t, func(t *testing.T, source string) {
				r := trial{room.New(t, "group", room.KeptIn(t, source)), c, source}
				r.Settled(c.before...)
				r.Dying = true
				r.Perform(c.cause)
				r.Dying = false
				r.Restart()
				r.lapse()
				test(t, r)
			})
		})
	}
}

func (r trial) lapse() { r.Now = r.Now.Add(match.ClaimTime) }

// sift delivers the replies that are not the case's message, and returns the rest.
func (r trial) sift(replies []view.Reply) (found []view.Reply) {
	for _, reply := range replies {
		if strings.Contains(strings.Join(r.Describe(view.Response{}, []room.Delivery{{Reply: reply, ID: reply.Over}}, false), "\n"), r.shows) {
			found = append(found, reply)
		} else {
			r.Deliver(reply)
		}
	}
	return found
}

// expect runs a round, in which the message must come up n times.
func (r trial) expect(n int, when string) []view.Reply {
	r.T.Helper()
	found := r.sift(r.Round())
	if len(found) != n {
		r.T.Fatalf("%s, it came %d times, want %d", when, len(found), n)
	}
	return found
}

func (r trial) expectSettled(when string) {
	r.T.Helper()
	r.expect(0, when)
	r.Restart()
	r.lapse()
	r.expect(0, when+" and a restart")
}

func TestEveryTopicHasACase(t *testing.T) {
	for _, topic := range room.New(t, "group").Bot.Courier().Topics() {
		if !slices.ContainsFunc(topicCases, func(c topicCase) bool { return c.topic == topic.Name }) {
			t.Errorf("add a case for %s", topic.Name)
		}
	}
}

func TestEveryTopicOutlastsKills(t *testing.T) {
	onEachTopic(t, func(_ *testing.T, r trial) {
		for range 3 {
			r.expect(1, "after a kill")
			r.Restart()
			r.expect(0, "while the dead process's claim held")
			r.lapse()
		}
		r.Deliver(r.expect(1, "after the last kill")...)
		r.expectSettled("after its delivery")
	})
}

func TestEveryTopicGoesToOneOfTwoRivalsWhichKeepsItWhileSending(t *testing.T) {
	onEachTopic(t, func(t *testing.T, r trial) {
		config := r.Config
		config.Store = room.OpenStore(t, r.source)
		bots, due := [2]*core.Bot{r.Bot, bottest.Bot(config)}, [2][]view.Reply{}
		var both sync.WaitGroup
		for i, bot := range bots {
			both.Go(func() {
				for _, platform := range room.Platforms {
					replies, err := bot.Courier().Round(t.Context(), platform)
					if due[i] = append(due[i], replies...); err != nil {
						t.Error(err)
					}
				}
			})
		}
		both.Wait()
		for i := range bots {
			r.Bot = bots[i]
			due[i] = r.sift(due[i])
		}
		sending, holder, rival := slices.Concat(due[:]...), bots[len(due[1])%2], bots[len(due[0])%2]
		if len(sending) != 1 {
			t.Fatalf("it was taken %d times", len(sending))
		}
		r.Bot = rival
		for range 6 {
			r.Now = r.Now.Add(match.ClaimTime / 2)
			if err := holder.Courier().Renew(t.Context(), sending); err != nil {
				t.Fatal(err)
			}
			r.expect(0, "while the other process was sending it")
		}
		r.Bot = holder
		r.Deliver(sending...)
		r.expectSettled("after its delivery")
	})
}

func TestEveryTopicEndsWithARefusal(t *testing.T) {
	onEachTopic(t, func(t *testing.T, r trial) {
		r.Bot.Courier().Refused(t.Context(), r.expect(1, "at first")[0])
		r.expectSettled("after a refusal")
	})
}

func TestNothingIsSentOnceItIsOutOfDate(t *testing.T) {
	onEachTopic(t, func(t *testing.T, r trial) {
		waiting := r.expect(1, "at first")[0]
		if r.Bot.Courier().Obsolete(t.Context(), waiting) {
			t.Error("it is out of date at once")
		}
		if r.outdates == nil {
			return
		}
		r.After(r.outdates...)
		r.lapse()
		r.expectSettled("out of date")
		if !r.Bot.Courier().Obsolete(t.Context(), waiting) {
			t.Error("it would still leave an outbox")
		}
	})
}

func TestAPingThatAKilledProcessMayHaveSentMentionsNobodyAgain(t *testing.T) {
	r := trial{Room: room.Friends(t), topicCase: topicCase{shows: "Time left"}}
	r.Now = r.Now.Add(19 * time.Hour)
	first := r.expect(1, "at first")[0]
	r.Restart()
	r.lapse()
	if again := r.expect(1, "after a kill")[0]; first.Text.Pings() == nil || again.Text.Pings() != nil {
		t.Errorf("it pinged %v, and then %v", first.Text.Pings(), again.Text.Pings())
	}
}
