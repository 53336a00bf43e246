package upgrade

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// bot is configured with just the fields that the release had.
func (f *fixture) bot(t *testing.T, later time.Duration) *chat.Bot {
	return chat.New(chat.Config{
		Games: catalog.Games(), Puzzler: catalog.Puzzler(), Store: f.store, TurnTimeout: 24 * time.Hour, NoLimits: true,
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Now: func() time.Time { return f.Now.Add(later) },
	})
}

// press sends a button's data from a message, and returns all that the bot says.
func (f *fixture) press(t *testing.T, bot *chat.Bot, on message, who, data string) string {
	t.Helper()
	if data == "" {
		t.Fatal("the release drew no such button")
	}
	event := match.EventID(fmt.Sprint(on.Place.Platform(), ":", rand.Text()))
	response := bot.Handle(t.Context(), chat.Request{
		Action: match.Action{Event: event, Who: f.People[who], Where: on.Place, Pressed: on.ID},
		Traits: on.Traits, Data: data, IsAdmin: func(context.Context) (bool, error) { return true, nil },
	})
	said := response.Notice.String()
	for _, reply := range response.Replies {
		said += "\n" + reply.Text.String()
	}
	return said
}

// latest returns the last in a run of rematches.
func (f *fixture) latest(t *testing.T, id match.ID) match.Match {
	m := f.match(t, id)
	for m.Next != 0 {
		m = f.match(t, m.Next)
	}
	return m
}

func TestReleasedGamesPlayOn(t *testing.T) {
	games := []struct {
		message, presses string
		moves            int
		outcome          game.Outcome
		shows            string
	}{
		{"invited by ID", "fay join, eve 4L", 1, game.Undecided, "xxxLxxx"},
		{"invited by handle", "cat join, ann 1O", 1, game.Undecided, "Oxxxxxxxx"},
		{"open invitation", "ann join, bob 5", 1, game.Undecided, ""},
		{"inline invitation", "cat join, bob 2L", 1, game.Undecided, "xLxxx"},
		{"inline game", "cat 1", 2, game.Undecided, ""},
		{"lol between people", "ann 2O, cat 3L", 4, game.SecondWins, "LOLxxxO"},
		{"tic-tac-toe between people", "eve 3", 5, game.FirstWins, ""},
		{"mastermind with a draft", "bob +2, bob +1, bob submit", 3, game.SecondWins, "4321 ⚫4 ⚪0"},
		{"half a secret", "cat +1, cat +1, cat submit, ann +1, ann +1, ann +2, ann +1, ann submit", 2, game.Undecided, "1121 ⚫1 ⚪2"},
		{"running rematch", "bob 1L, ann 3L", 3, game.FirstWins, "LOL"},
		{"rematch asked", "bob rematch, cat 5", 1, game.Undecided, ""},
		{"timed out", "ann rematch, bob rematch, bob 3O", 1, game.Undecided, "xxOxxxx"},
		{"solo lol", "ann 5O", 4, game.Undecided, "LOO"},
		{"solo tic-tac-toe", "fay 1", 4, game.Undecided, ""},
		{"solo mastermind", "ann +1, ann +2, ann +3, ann +2, ann submit", 3, game.SecondWins, "1232 ⚫4 ⚪0"},
		{"solo rematch", "fay 2O", 2, game.Undecided, ""},
		{"handed over", "eve rematch", 1, game.Undecided, ""},
	}
	first.onEach(t, func(t *testing.T, f *fixture) {
		bot := f.bot(t, time.Minute)
		for _, g := range games {
			on, said := f.Messages[g.message], ""
			for i, press := range strings.Split(g.presses, ", ") {
				who, action, _ := strings.Cut(press, " ")
				data := on.Buttons[action]
				if m := f.latest(t, on.Match); i > 0 { // as the release would have drawn it
					data = fmt.Sprintf("1m:%s:%d:%s", strconv.FormatInt(int64(m.ID), 36), m.Version, action)
				}
				said = f.press(t, bot, on, who, data)
			}
			if m := f.latest(t, on.Match); len(m.Moves) != g.moves || m.Outcome != g.outcome || !strings.Contains(said, g.shows) {
				t.Errorf("%s: the moves are %v, the outcome is %d, and the bot says:\n%s", g.message, m.Moves, m.Outcome, said)
			}
		}
		top, err := f.store.Top(t.Context(), f.Messages["resigned"].Place.Community, 2)
		check(t, err)
		if len(top) != 2 || top[0].Person.ID != f.People["eve"].ID || top[0].Wins != 1 || top[0].Losses != 1 {
			t.Errorf("a new result did not add to the old ones: %+v", top)
		}
	})
}

func TestOtherReleasedButtonsWork(t *testing.T) {
	first.onEach(t, func(t *testing.T, f *fixture) {
		ctx, bot := t.Context(), f.bot(t, time.Minute)
		press := func(name, who, action string) message {
			on := f.Messages[name]
			f.press(t, bot, on, who, on.Buttons[action])
			return on
		}
		for _, start := range [][3]string{{"card", "cat", "play"}, {"inline offer", "ann", "join"}} {
			user := f.People[start[1]].ID
			before, err := f.store.Unfinished(ctx, user)
			check(t, err)
			press(start[0], start[1], start[2])
			if after, err := f.store.Unfinished(ctx, user); len(after) != len(before)+1 {
				t.Errorf("%s started no match: %v", start[0], err)
			}
		}
		on := press("settings", "eve", "nudges-on")
		if settings, err := f.store.Settings(ctx, on.Place.Community); settings.NoNudges || len(settings.Places) != 1 {
			t.Errorf("the settings are %+v, %v", settings, err)
		}
		press("puzzle", "bob", "4L")
		if attempt, err := f.store.Attempt(ctx, f.People["bob"].ID, record.DayOf(f.Now)); attempt.Streak != 2 {
			t.Errorf("the streak did not go on: %+v, %v", attempt, err)
		}
	})
}

func TestReleasedGamesStillExpire(t *testing.T) {
	onEach(t, func(t *testing.T, f *fixture) {
		_, err := f.bot(t, 25*time.Hour).Upkeep("telegram").Round(t.Context())
		check(t, err)
		for name, want := range map[string]match.Ending{"lol between people": match.TimedOut, "open invitation": match.Lapsed} {
			if got := f.match(t, f.Messages[name].Match).Ending; got != want {
				t.Errorf("%s has the ending %d, want %d", name, got, want)
			}
		}
	})
}

func TestTheButtonsOfLaterFeaturesWork(t *testing.T) {
	second.onEach(t, func(t *testing.T, f *fixture) {
		bot := f.bot(t, time.Minute)
		for _, c := range []struct{ message, who, action, shows string }{
			{"history", "bob", "2y:dzvc7a2z0h00:0:replay", "xxx"},
			{"practice", "bob", "answer", "3"},
			{"preferences", "bob", "words-on", "Deutsch"},
			{"daily code", "ann", "resign", "0011"},
			{"settings", "ann", "nudges-off", "Nudges are off"},
			{"tournament", "gus", "place", "of 3"},
			{"guest", "ann", "resign", "does not count"},
			{"second owner", "ann", "5", "put X on 5"},
		} {
			on := f.Messages[c.message]
			if said := f.press(t, bot, on, c.who, on.Buttons[c.action]); !strings.Contains(said, c.shows) {
				t.Errorf("%s on %s got\n%s", c.action, c.message, said)
			}
		}
	})
}
