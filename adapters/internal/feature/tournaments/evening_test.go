package tournaments_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// An evening is a room in which Bob hosts a tournament. Of two players, the
// one whose name comes first wins.
type evening struct {
	*room.Room
	id record.TournamentID
}

func newEvening(t *testing.T, kind, players string, changes ...func(*room.Config)) *evening {
	e := &evening{Room: room.New(t, kind, changes...)}
	e.Say("Bob", "/tournament ttt")
	e.id, _ = e.Store().OpenTournament(t.Context(), e.Place.ID)
	for _, who := range strings.Fields(players) {
		e.Press(who, "join")
	}
	return e
}

func startEvening(t *testing.T, kind, players string, changes ...func(*room.Config)) *evening {
	e := newEvening(t, kind, players, changes...)
	e.Settled("Bob presses start")
	return e
}

func (e *evening) stored() record.Tournament {
	e.T.Helper()
	stored, err := e.Store().Tournament(e.T.Context(), e.id)
	if err != nil {
		e.T.Fatal(err)
	}
	return stored
}

func (e *evening) entrant(name string) record.Entrant {
	player, _ := e.stored().PlayerOf(room.Person(name).ID)
	return e.stored().Entrants[player]
}

// standing returns the last version of each message that has not been deleted.
func (e *evening) standing() (all []room.Delivery) {
	for _, d := range e.Shown {
		all = slices.DeleteFunc(all, func(old room.Delivery) bool { return old.ID == d.ID })
		if !d.Delete {
			all = append(all, d)
		}
	}
	return all
}

// hall returns the messages that everyone sees in the tournament's place.
func (e *evening) hall() (texts []string) {
	for _, d := range e.standing() {
		if d.Place == e.Place.ID && !d.Private {
			texts = append(texts, d.Text.String())
		}
	}
	return texts
}

func (e *evening) inHall() string { return strings.Join(e.hall(), "\n") }

// pass lets time go by in steps that are too short for an outage.
func (e *evening) pass(d time.Duration) {
	for end := e.Now.Add(d); e.Now.Before(end); {
		e.Wait("4s")
	}
}

// moves returns a press for each duel that awaits someone who is not absent.
func (e *evening) moves(absent ...string) (presses []core.Request) {
	kind, hall := e.Kind, e.Place
	defer func() { e.Kind, e.Place = kind, hall }()
	for _, d := range e.standing() {
		who := d.Awaits.Name
		if who == "" || slices.Contains(absent, who) || d.Place != hall.ID && d.Place != match.PlaceID("test:"+strings.ToLower(who)) {
			continue
		}
		m, _ := e.Store().Match(e.T.Context(), d.Match())
		squares := "123"
		if who != min(m.Seats[game.First].Name, m.Seats[game.Second].Name) {
			squares = "457"
		}
		buttons := d.Buttons()
		if i := slices.IndexFunc(buttons, func(b view.Button) bool { return strings.Contains(squares, string(b.Action)) }); i >= 0 {
			if e.Kind, e.Place = kind, hall; d.Place != hall.ID {
				e.Enter("private", string(d.Place))
			}
			press := e.Request(who)
			press.Data, press.Pressed = d.Data(buttons[i]), d.ID
			presses = append(presses, press)
		}
	}
	return presses
}

func (e *evening) move(absent ...string) (moved bool) {
	presses := e.moves(absent...)
	for _, press := range presses {
		e.Handle(press)
	}
	e.KeepUp()
	return presses != nil
}

// until takes steps until the tournament is over, and then lets the bot tidy up.
func (e *evening) until(step func()) {
	e.T.Helper()
	for steps := 0; e.stored().Stage == record.Playing; steps++ {
		if step(); steps > 1000 {
			e.T.Fatalf("it is stuck at %+v", e.stored())
		}
	}
	e.pass(40 * time.Second)
}

func (e *evening) finish(absent ...string) {
	e.T.Helper()
	e.until(func() { e.step(absent...) })
}

// step has those who can move do so, or else lets a little time pass.
func (e *evening) step(absent ...string) {
	if !e.move(absent...) {
		e.Wait("4s")
	}
}

// reach plays until a round has opened.
func (e *evening) reach(round int, absent ...string) {
	for e.stored().Table().Round() < round && e.stored().Stage == record.Playing {
		e.step(absent...)
	}
}

// expectRoundRobin fails unless Ann, Bob, Cat and Dan have each played and been rated three times.
func (e *evening) expectRoundRobin() {
	e.T.Helper()
	room.Expect(e.T, e.inHall(), "Ann wins the tournament", "1) Ann · 6\n2) Bob · 4\n3) Cat · 2\n4) Dan · 0")
	top, err := e.Store().Top(e.T.Context(), e.Place.Community, 10)
	running, _ := e.Store().Running(e.T.Context())
	if len(top) != 4 || slices.ContainsFunc(top, func(s record.Standing) bool { return s.Wins+s.Losses != 3 }) || running > 0 || len(e.stored().Pairings) != 6 {
		e.T.Errorf("%d duels run, and the ratings are %v, %v after %+v", running, top, err, e.stored().Pairings)
	}
}

const (
	foursome = "Ann Bob Cat Dan"
	seven    = "Ann Bob Cat Dan Eve Fay Gus"
)
