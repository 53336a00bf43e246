package discord_test

import (
	"slices"
	"strings"
	"testing"

	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/fake"
)

func TestAPressDuringAReconnectionIsReplayed(t *testing.T) {
	for name, drop := range map[string]func(*fake.Discord){
		"dropped": (*fake.Discord).Disconnect,
		"asked":   (*fake.Discord).AskToReconnect,
		"closed":  func(f *fake.Discord) { f.CloseWith(4000) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			m := s.ann.NewLOL()
			drop(s.Discord)
			if s.ann.Tap(m, "1O", fake.Letters(2)); !slices.Equal(s.Greetings(), []string{"identify [0 1]", "resume"}) {
				t.Errorf("got %v", s.Greetings())
			}
		})
	}
}

func TestASessionThatCannotResumeStartsAfresh(t *testing.T) {
	s := start(t)
	m := s.ann.NewLOL()
	s.ExpireSessions()
	s.AwaitReady()
	if s.ann.Tap(m, "1O", fake.Letters(2)); !slices.Equal(s.Greetings(), []string{"identify [0 1]", "invalid", "identify [0 1]"}) {
		t.Errorf("got %v", s.Greetings())
	}
}

func TestFatalCloseCodesAreNotRetried(t *testing.T) {
	for code, want := range map[int]string{
		4004: "DISCORD_TOKEN", 4010: "correct or unset DISCORD_SHARDS", 4011: "too many servers", 4012: "version", 4013: "intents", 4014: "privileged intent",
	} {
		t.Run(want, func(t *testing.T) {
			s, result := newStage(t), make(chan error)
			go func() { result <- s.adapter(discord.Config{}).Run(t.Context()) }()
			s.AwaitReady()
			s.CloseWith(code)
			if err := <-result; err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestShards(t *testing.T) {
	for name, processes := range map[string][]discord.Shards{
		"as recommended": {{}},
		"as stated":      {{First: 0, Last: 1, Count: 3}, {First: 2, Last: 2, Count: 3}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.Recommend(3)
			for _, shards := range processes {
				s.Run(s.adapter(discord.Config{Shards: shards}).Run)
			}
			s.AwaitReady()
			for room := range int64(3) {
				fake.Seat(s, 1, 1+room).NewLOL()
			}
			if got := slices.Sorted(slices.Values(s.Greetings())); !slices.Equal(got, []string{"identify [0 3]", "identify [1 3]", "identify [2 3]"}) {
				t.Errorf("got %v", got)
			}
		})
	}
}

func TestALineThatFallsSilentIsReplaced(t *testing.T) {
	s := newStage(t)
	left := s.FallSilentAfter(3)
	s.Run(s.adapter(discord.Config{}).Run)
	s.Until("three heartbeats", func() bool { return left() == 0 })
	connections := len(s.Greetings())
	s.Until("a new connection", func() bool { return len(s.Greetings()) > connections })
	if got := s.Greetings(); got[connections] != "resume" {
		t.Errorf("got %v", got)
	}
}

func TestCloseCodesThatEndTheSession(t *testing.T) {
	t.Parallel()
	for name, code := range map[string]int{"wrong sequence": 4007, "timed out": 4009} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			s.CloseWith(code)
			if s.AwaitReady(); !slices.Equal(s.Greetings(), []string{"identify [0 1]", "identify [0 1]"}) {
				t.Errorf("got %v", s.Greetings())
			}
		})
	}
}

func TestRepeatedFailuresToResumeLeadToANewSession(t *testing.T) {
	s := start(t)
	s.DropResumes()
	s.Disconnect()
	s.Until("five greetings", func() bool { return len(s.Greetings()) >= 5 })
	if !slices.Equal(s.Greetings(), []string{"identify [0 1]", "dropped", "dropped", "dropped", "identify [0 1]"}) {
		t.Fatalf("got %v", s.Greetings())
	}
	s.ann.NewLOL()
}

func TestAReserveOfSessionStartsIsKept(t *testing.T) {
	for name, spare := range map[string]int{"at start-up": 0, "later": 1} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.LeaveStarts(100 + spare)
			a := s.adapter(discord.Config{})
			s.Run(a.Run)
			if spare > 0 {
				s.AwaitReady()
				s.CloseWith(4009)
			}
			s.Until("a warning or an identify", func() bool { return strings.Contains(s.Log.String(), "restart loop") || len(s.Greetings()) > spare })
			if len(s.Greetings()) != spare || a.Health() == nil {
				t.Errorf("got %v, and the health is %v", s.Greetings(), a.Health())
			}
		})
	}
}
