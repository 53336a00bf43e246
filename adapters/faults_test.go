package adapters_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters"
	"lolbot/adapters/internal/testkit/fake"
)

func TestTheBoardEndsUpCurrentAfterFaults(t *testing.T) {
	t.Parallel()
	for name, faults := range map[string][]fake.Fault{
		"429":                              {fake.RateLimit},
		"502":                              {fake.BadGateway, fake.BadGateway},
		"lost reply":                       {fake.LostReply},
		"hang":                             {fake.Hang},
		"past the deadline for a response": slices.Repeat([]fake.Fault{fake.BadGateway}, 5),
	} {
		t.Run(name, func(t *testing.T) {
			onEach(t, func(t *testing.T, s stage) {
				m := s.ann.NewLOL()
				s.Fail(faults...)
				s.Press(s.ann.User, m, "1O")
				if shown, stored := s.ann.Sees(0, fake.Letters(2)), s.ann.Stored(); shown.Board() != stored.Board() {
					t.Errorf("shown %s, stored %s", shown.Board(), stored.Board())
				}
			})
		})
	}
}

func TestAHungCallDelaysNoOtherChat(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		elsewhere := fake.Seat(s, 2, 2)
		stuck, free := s.ann.NewLOL(), elsewhere.NewLOL()
		s.Until("both boards to be recorded", func() bool { return s.BoardsRecorded() == 2 })
		stalled, saveStuck := s.StallNextSave()
		presses := []*fake.Event{s.Press(s.ann.User, stuck, "1O")}
		<-stalled
		stalled, saveFree := s.StallNextSave()
		presses = append(presses, s.Press(elsewhere.User, free, "1O"))
		<-stalled
		if s.Name() == "discord" { // only a deferred press leaves its edit to the outbox
			for _, press := range presses {
				press.AwaitAnswer()
			}
		}
		calls, release := s.Calls(), s.Hold()
		saveStuck()
		s.Until("the call", func() bool { return s.Calls() > calls })
		saveFree()
		if elsewhere.Sees(0, fake.Letters(2)); s.Current(stuck).Letters() != 0 {
			t.Error("the other chat waited until the hung call was given up and made again")
		}
		release()
		s.ann.Sees(0, fake.Letters(2))
	})
}

func TestAHungFirstAnswerDelaysNoneOfThePersonsOtherGames(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		elsewhere := fake.Seat(s, 1, 2)
		stuck, free := s.ann.NewLOL(), elsewhere.NewLOL()
		calls, release := s.Calls(), s.Hold()
		s.Press(s.ann.User, stuck, "1O")
		s.Until("the call", func() bool { return s.Calls() > calls })
		if elsewhere.Tap(free, "1O", fake.Letters(2)); s.Calls() != calls+2 {
			t.Errorf("two moves took %d calls", s.Calls()-calls)
		}
		release()
		s.ann.Sees(0, fake.Letters(2))
	})
}

func TestASlowMoveDelaysNobodyElseAndIsNotShownBeforeItIsStored(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		m := s.ann.NewLOL()
		stalled, release := s.StallNextSave()
		s.Press(s.ann.User, m, "1O")
		<-stalled
		fake.Seat(s, 2, 2).NewLOL()
		if shown := s.Current(m); shown.Letters() != 0 {
			t.Errorf("%s is shown but not stored", shown.Board())
		}
		release()
		s.ann.Sees(0, fake.Letters(2))
	})
}

func TestStoppingFinishesTheMoveInHand(t *testing.T) {
	onEachStage(t, func(t *testing.T, s stage) {
		ctx, cancel := context.WithCancel(t.Context())
		returned := make(chan struct{})
		stop := s.Run(func(context.Context) error {
			defer close(returned)
			return s.adapter(s.Token()).Run(ctx)
		})
		s.AwaitReady()
		m := s.ann.NewLOL()
		stalled, release := s.StallNextSave()
		press := s.Press(s.ann.User, m, "1O")
		<-stalled
		cancel()
		select {
		case <-returned:
			t.Error("the adapter stopped with a move in hand")
		case <-time.After(time.Second): // its chance to do so, which outlasts a poll's wait for its batch
		}
		release()
		if err := stop(); err != nil || s.Current(m).Letters() != 2 || press.Answers() != 1 {
			t.Errorf("got %v, the board %s and %d answers", err, s.Current(m).Board(), press.Answers())
		}
	})
}

func TestAFailedSaveOrAPanicEndsNothing(t *testing.T) {
	onEach(t, func(_ *testing.T, s stage) {
		m := s.ann.NewLOL()
		s.BeforeSave(func() error { return errors.New("disk full") })
		s.ann.Tap(m, "1O", fake.Says("not saved"))
		s.BeforeSave(func() error { panic("a bug") })
		s.ann.Tap(m, "1O", fake.Says("went wrong"))
		s.BeforeSave(nil)
		s.ann.Tap(m, "1O", fake.Letters(2))
	})
}

func TestADeletedBoardComesBack(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		m := s.ann.NewLOL()
		s.Delete(m)
		if again := s.ann.Tap(m, "1O", fake.Letters(2)); again.ID == m.ID {
			t.Error("the deleted message was edited")
		}
		m = s.ann.Stored()
		s.Delete(m)
		s.ann.Tap(m, "resign", fake.Offers("rematch"))
	})
}

func TestOutagesAtStartUpAndLater(t *testing.T) {
	onEachStage(t, func(t *testing.T, s stage) {
		s.SetDown(true)
		a := s.adapter(s.Token())
		s.Run(a.Run)
		s.Until("three tries", func() bool { return s.Calls() >= 3 })
		if a.Health() == nil || strings.Count(s.Log.String(), "not connected") != 1 {
			t.Errorf("the health is %v", a.Health())
		}
		s.SetDown(false)
		s.AwaitReady()
		m := s.ann.NewLOL()

		s.SetDown(true)
		s.Disconnect()
		s.Until("bad health", func() bool { return a.Health() != nil })
		s.Press(s.ann.User, m, "1O")
		s.SetDown(false)
		s.ann.Sees(0, fake.Letters(2))
		s.Until("good health", func() bool { return a.Health() == nil })
	})
}

func TestARejectedTokenEndsWithWhatToDo(t *testing.T) {
	onEachStage(t, func(t *testing.T, s stage) {
		a, setting := s.adapter(s.Token()+"x"), strings.ToUpper(s.Name())+"_TOKEN"
		if err := a.Run(t.Context()); err == nil || !strings.Contains(err.Error(), setting) || strings.Contains(err.Error(), fake.Secret) {
			t.Errorf("got %v", err)
		}
		if f := a.Check(t.Context()); len(f) != 1 || f[0].Severity != adapters.Failure || !strings.Contains(f[0].Text, setting) {
			t.Errorf("the check found %v", f)
		}
	})
}
