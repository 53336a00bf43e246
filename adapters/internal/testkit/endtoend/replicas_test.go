package endtoend

import (
	"flag"
	"os/exec"
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

// A pair is two processes on one PostgreSQL, and two people with a game between them.
type pair struct {
	fake.Platform
	replicas [2]*process
	ann, bob fake.Player
}

// startPair starts both at once, so that they migrate at the same time.
func startPair(t *testing.T, p fake.Platform, database string, env ...string) (pair, fake.Message) {
	r := pair{Platform: p, ann: fake.Seat(p, 1, 1), bob: fake.Seat(p, 2, 1)}
	for i := range r.replicas {
		r.replicas[i] = startListening(t, p, true, database, env...)
	}
	p.Until("both replicas", func() bool { return r.replicas[0].healthy() && r.replicas[1].healthy() })
	r.use(0)
	p.AwaitReady()
	invitation := r.ann.Send("/lol new size:10", fake.Offers("join"), r.bob.User)
	r.use(1)
	return r, r.bob.Tap(invitation, "join", fake.Letters(0))
}

func (r pair) use(replica int) { r.RouteTo(r.replicas[replica].url() + "/" + r.Name()) }

func (r pair) expectOneWinForAnn() { r.ann.Send("/top", fake.Says("· 1–0–0")) }

func TestReplicasShareAGameAndOutliveOneAnother(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		database := storagetest.Postgres(t)
		r, m := startPair(t, p, database)
		r.use(0)
		m = r.ann.Tap(m, "9O", fake.Letters(1))
		r.use(1)
		r.bob.Tap(m, "1L", fake.Letters(2))

		mark := r.ann.Mark()
		typed := p.Say(r.ann.User, r.ann.Room, "/lol move square:8 letter:O")
		r.use(0)
		typed.Redeliver()
		m = r.ann.Sees(mark, fake.Letters(3))

		r.replicas[1].kill()
		m = r.bob.Tap(m, "2O", fake.Letters(4))
		r.replicas[1] = startListening(t, p, true, database)
		p.Until("the new replica", r.replicas[1].healthy)

		win := p.Press(r.ann.User, m, "3L")
		r.use(1)
		win.Redeliver()
		if end := r.ann.Sees(mark, fake.Offers("rematch")); end.Board() != "LOLxxxxOOx" {
			t.Errorf("the game ended as %s", end.Board())
		}
		r.expectOneWinForAnn()
	})
}

func TestTheBoardEndsUpCurrentWhenReplicasEditsCross(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		r, m := startPair(t, p, storagetest.Postgres(t))
		r.bob.Sees(0, fake.Says("accepted"))
		calls, release := p.Calls(), p.Hold()
		r.use(0)
		p.Press(r.ann.User, m, "1O")
		p.Until("the slow edit", func() bool { return p.Calls() > calls })
		r.use(1)
		r.bob.Tap(r.ann.Tap(m, "1O", fake.Letters(1)), "9O", fake.Letters(2))
		mark := r.ann.Mark()
		release()
		r.ann.Sees(mark, fake.Letters(2))
		if current := p.Current(m); current.Letters() != 2 {
			t.Errorf("the board is left as %s", current.Board())
		}
	})
}

func TestReplicasExpireAGameOnce(t *testing.T) {
	onEach(t, func(t *testing.T, p fake.Platform) {
		r, m := startPair(t, p, storagetest.Postgres(t), "LOLBOT_TURN_TIMEOUT=4s")
		r.ann.Tap(r.bob.Tap(r.ann.Tap(m, "1O", fake.Letters(1)), "2O", fake.Letters(2)), "3O", fake.Letters(3))
		r.ann.Sees(0, fake.Says("Time expired"))
		r.expectOneWinForAnn()
	})
}

// A restart would break the tests that run beside this one, so .ci/run runs it apart.
var restartPostgres = flag.String("restart-postgres", "", "a command that restarts the test server")

func TestRestartingPostgresLosesNothing(t *testing.T) {
	restart := strings.Fields(*restartPostgres)
	if len(restart) == 0 {
		t.Skip("skipped: it needs -restart-postgres")
	}
	r, m := startPair(t, fake.NewTelegram(t), storagetest.Postgres(t))
	m = r.ann.Tap(m, "1O", fake.Letters(1))
	if output, err := exec.Command(restart[0], restart[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	m = r.bob.Tap(m, "2O", fake.Letters(2))
	r.use(0)
	if m = r.ann.Tap(m, "3O", fake.Letters(3)); m.Board() != "OOOxxxxxxx" {
		t.Errorf("the board is %s", m.Board())
	}
}
