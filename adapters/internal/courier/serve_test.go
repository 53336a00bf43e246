package courier_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/text"
)

const reminder = "puzzles are ready"

func TestACommitWakesTheCourierAtOnce(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		s.do(apart...)
		time.Sleep(10*time.Second + time.Millisecond) // just after a round
		s.do("Ann presses 3O")                        // in no time at all
		s.expect(2, "OOOxxxxxx")
	})
}

func TestAnotherProcessesCommitIsNoticedWithoutANotice(t *testing.T) {
	atStation(t, func(t *testing.T, s *station) {
		time.Sleep(5 * time.Second)
		other := room.New(t, "private", room.KeptIn(t, s.source), func(c *room.Config) { c.Now = time.Now })
		other.After(room.AtAnns, "Ann: /lol invite 9", room.AtBobs, "Bob: /join CODE")
		time.Sleep(1500 * time.Millisecond)
		s.expect(1, "Ann vs Bob")
	})
}

func TestAnIdleCourierLooksTwiceAMinute(t *testing.T) {
	atStation(t, func(t *testing.T, s *station) {
		s.leaveWaiting(3)
		time.Sleep(time.Minute)
		looks, sent := s.store.looks.Load(), s.count("")
		time.Sleep(5 * time.Minute)
		if looks = s.store.looks.Load() - looks; looks > int64(10*len(room.Platforms)) || s.count("") != sent {
			t.Errorf("it looked %d times, and sent %d messages", looks, s.count("")-sent)
		}
		time.Sleep(2 * time.Minute) // and yet it keeps time
		s.expect(3, "Time left")
	})
}

func TestRemindersOutlastFailedSendsAndARestart(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		s.set("test", sendsFail)
		s.remind(60)
		time.Sleep(7 * time.Second)
		s.stop()
		s.expect(0, reminder)
		s.set("test", healthy)
		s.start()
		time.Sleep(time.Minute)
		s.expect(60, reminder)
	})
}

func TestRemindersGoOutDuringBusyPlay(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		s.remind(60)
		for end := time.Now().Add(6 * time.Second); time.Now().Before(end); {
			s.begin()
		}
		s.expect(60, reminder)
	})
}

func TestAPingThatWaitsOutItsTurnIsNotSent(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		s.do(apart...)
		time.Sleep(10 * time.Minute)
		s.set("far", sendsFail)
		s.do("Ann presses 3O")
		time.Sleep(5 * time.Second)
		s.do(room.AtBobs, "Bob: /lol 4 O")
		s.set("far", healthy)
		time.Sleep(time.Minute)
		s.expect(0, "Bob, it is your turn")
	})
}

func TestAnOutageCostsNobodyAGame(t *testing.T) {
	const clock = 2 * time.Minute
	during := func(f fault) func(*station) {
		return func(s *station) {
			s.set("far", f)
			time.Sleep(3 * time.Minute)
			s.set("far", healthy)
		}
	}
	for name, outage := range map[string]func(*station){
		"a stop": func(s *station) {
			s.stop()
			time.Sleep(3 * time.Minute)
			s.start()
		},
		"the mover's platform is down":   during(down),
		"it is down without our knowing": during(unnoticed),
		"only what is sent to the mover fails": func(s *station) {
			s.set("far", sendsFail)
			s.remindIn("far:bob")
			during(sendsFail)(s)
		},
	} {
		t.Run(name, func(t *testing.T) {
			atStation(t, func(t *testing.T, s *station) {
				s.do(room.AtAnns, "Ann: /lol invite 9 clock:2m")
				s.do(then(apart[2:], "Ann presses 3O")...)
				time.Sleep(10 * time.Second)
				outage(s)
				time.Sleep(clock / 3)
				s.expect(0, "Time expired")
				s.locked(func() {
					m, err := s.store.Match(t.Context(), s.Shown[0].Match())
					if err != nil || !m.Deadline.After(time.Now()) {
						t.Fatalf("the deadline is %v: %v", m.Deadline, err)
					}
					room.Expect(t, s.BoardIn("far:bob"), text.TimeOf(m.Deadline).String())
				})
				time.Sleep(clock)
				s.expect(2, "Time expired for Bob")
			})
		})
	}
}

func TestWhatAnOutageLeavesComesAFewAtATimeAndBehindLivePlay(t *testing.T) {
	atStation(t, func(t *testing.T, s *station) {
		const games = 8
		for i := range games {
			s.do(fmt.Sprintf("Host%d: /lol 9 clock:10m @Guest%d", i, i), fmt.Sprintf("Guest%d presses join", i))
		}
		time.Sleep(time.Second)
		s.stop()
		time.Sleep(time.Hour)
		s.Shown = nil
		s.set("test", sendsFail)
		s.start()
		time.Sleep(10 * time.Second)
		if held := s.store.held.Load(); held > 1+core.BacklogPerRound {
			t.Errorf("%d messages are queuing in one chat", held)
		}
		s.set("test", healthy)
		time.Sleep(30 * time.Second)
		s.expect(games, "xxxxxxxxx")
		s.expect(games, "Time left")
		s.locked(func() {
			if i := slices.IndexFunc(s.Shown, func(d room.Delivery) bool { return !d.CanWait() }); i >= 0 {
				t.Errorf("this does not give way: %s", s.Shown[i].Text)
			}
		})
	})
}

func TestAnotherPlatformsOutageStopsNoClock(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		s.do(room.AtAnns, "Ann: /lol invite 9 clock:2m")
		s.do(apart[2:]...)
		s.set("far", down)
		time.Sleep(2*time.Minute + 5*time.Second)
		s.expect(1, "Time expired for Ann")
	})
}

func TestOneChatThatTakesNothingStopsNoOthersClock(t *testing.T) {
	atStation(t, func(_ *testing.T, s *station) {
		s.do("Ann: /lol 9 clock:2m @Bob", "Bob presses join", "Ann presses 1O", "Bob presses 2O")
		s.locked(func() { s.failing = "test:reader0" })
		s.remind(1)
		time.Sleep(2*time.Minute + 5*time.Second)
		s.expect(1, "Time expired for Ann")
	})
}

func TestABoardThatComesVeryLateShowsItsTrueDeadline(t *testing.T) {
	atStation(t, func(t *testing.T, s *station) {
		s.do(room.AtAnns, "Ann: /lol invite 9 clock:10m")
		s.do(apart[2:]...)
		s.set("far", sendsFail)
		s.do("Ann presses 3O")
		time.Sleep(15 * time.Minute)
		s.set("far", healthy)
		time.Sleep(time.Minute)
		s.locked(func() {
			m, err := s.store.Match(t.Context(), s.Shown[0].Match())
			if err != nil {
				t.Fatal(err)
			}
			room.Expect(t, s.BoardIn("far:bob"), text.TimeOf(m.Deadline).String())
			room.Expect(t, s.BoardIn("test:ann"), text.TimeOf(m.Deadline).String())
		})
	})
}
