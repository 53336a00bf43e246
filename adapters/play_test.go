package adapters_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/catalog"
	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/game"
)

func TestAGameIsOneMessageAndATurnIsOneEdit(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		for _, room := range []fake.Room{{ID: 1}, {ID: 2, Topic: 7}, {}} {
			ann, calls := s.ann, s.Calls()
			ann.Room = room
			card := ann.Send("/lol new", fake.Offers("play"))
			m, turns := ann.Tap(card, "play", fake.Letters(0)), 0
			board, setUp := card.ID, 2
			if card.OnlyFor != 0 { // a private card cannot become the board
				board, setUp = m.ID, 3
			}
			for ; !m.Offers("rematch"); turns++ {
				before := m.Letters()
				m = ann.Tap(m, fmt.Sprint(strings.Index(m.Board(), "x")+1, "O"), func(m fake.Message) bool { return m.Letters() > before })
			}
			if made := s.Calls() - calls; m.ID != board || made != setUp+turns {
				t.Errorf("in %v, %d turns took %d calls and ended on message %d, not %d", room, turns, made, m.ID, board)
			}
		}
	})
}

func TestOnlyThePlayerMovesAndOnlyOnce(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		m := s.ann.NewLOL()
		s.bob.Tap(m, "resign", fake.Private)
		presses := []*fake.Event{s.Press(s.ann.User, m, "2O"), s.Press(s.ann.User, m, "2O"), s.Press(s.ann.User, m, "9L")}
		for _, press := range presses {
			press.AwaitAnswer()
			press.Redeliver()
		}
		if stored := s.ann.Stored(); stored.Letters() != 2 || !stored.Offers("resign") {
			t.Errorf("the board is %s", stored.Board())
		}
		for _, press := range presses {
			if press.Answers() != 1 {
				t.Errorf("a press got %d answers", press.Answers())
			}
		}
	})
}

// The fakes fail the test for any message beyond their platform's limits.
func TestEveryGameFitsAndCanBePlayedByButtonsAlone(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		rng, rooms := rand.New(rand.NewPCG(1, 2)), int64(0)
		for _, g := range catalog.Games() {
			setups := bottest.Setups(g.Rules)
			if len(setups[0]) == 1 { // the sizes at which a layout may change
				setups = append(setups, game.Setup{10}, game.Setup{11}, game.Setup{20}, game.Setup{21}, game.Setup{25}, game.Setup{26})
			}
			for _, setup := range setups {
				rooms++
				ann, bob := fake.Seat(s, 1, rooms), fake.Seat(s, 2, rooms)
				ann.User.Name, bob.User.Name = strings.Repeat("🎲", 64), strings.Repeat("<&", 32)
				command := fmt.Sprint("/", g.Rules.Kind, " new")
				ann.Send(command, fake.Offers("play"))
				ann.Send(fmt.Sprint("/", g.Rules.Kind, " help"), fake.Offers("setup"))
				for i, d := range g.Rules.Dimensions {
					command += fmt.Sprint(" ", d.Name, ":", setup[i])
				}
				m := bob.Tap(ann.Send(command, fake.Offers("join"), bob.User), "join", fake.Offers("resign"))
				m = playOut(t, g, setup, m, ann, bob, rng)
				ann.Tap(m, "review", func(review fake.Message) bool { return review.Text != m.Text && strings.Contains(review.Text, " vs ") })
			}
		}
	}, bottest.WithWeb)
}

// playOut makes random moves, finding each among the buttons.
func playOut(t *testing.T, g chat.Game, setup game.Setup, m fake.Message, host, guest fake.Player, rng *rand.Rand) fake.Message {
	players := [2]fake.Player{guest, guest}
	players[g.Presenter.Guide().Sides[0].Seat] = host
	for state := g.Rules.Start(setup); state.SeenBy(game.Referee).Outcome() == game.Undecided; {
		if resign, ok := m.Button("resign"); !ok || resign.Share < 3 {
			t.Errorf("%s %v: Resign is missing or wide: %+v", g.Rules.Kind, setup, resign)
		}
		view := state.SeenBy(game.Referee)
		moves := slices.Collect(view.Moves())
		p, move := players[view.Turn()], moves[rng.IntN(len(moves))]
		action := string(move)
		if m.Offers(string(chat.Submit)) {
			for _, piece := range []byte(move) {
				p.Press(p.User, m, string(chat.Append(piece))).AwaitAnswer()
			}
			action = string(chat.Submit)
		}
		if m.Offers("L") {
			square := "+" + action[:len(action)-1]
			p.Press(p.User, turnTo(t, p, m, square), square).AwaitAnswer()
			action = action[len(action)-1:]
		}
		m = p.Tap(m, action, func(next fake.Message) bool { return versionOf(next) > versionOf(m) })
		state, _ = state.Play(move)
	}
	if !m.Offers("rematch") || m.Offers("resign") {
		t.Errorf("%s %v ended with %v", g.Rules.Kind, setup, m.Buttons)
	}
	return m
}

// turnTo goes round a board's pages until one offers an action. A repair of a
// crossed edit may turn the page back, so one round is not always enough.
func turnTo(t *testing.T, p fake.Player, m fake.Message, action string) fake.Message {
	const mostTurns = 50
	version := versionOf(m)
	for turns := 0; !m.Offers(action); turns++ {
		if turns == mostTurns {
			t.Fatalf("no page offers %s", action)
		}
		var forward string // the last of the buttons that turn the page
		for _, b := range m.Buttons {
			if strings.HasPrefix(b.Action(), "page-") {
				forward = b.Action()
			}
		}
		p.Press(p.User, m, forward).AwaitAnswer()
		p.Send("/top", fake.Says("between people")) // a page that is showing already makes no edit to wait for
		if current := p.Current(m); versionOf(current) == version {
			m = current
		}
	}
	return m
}

// versionOf returns the version in a board's buttons, or -1.
func versionOf(m fake.Message) int {
	if m.Buttons == nil {
		return -1
	}
	version, _ := strconv.Atoi(strings.Split(m.Buttons[0].Data, ":")[2])
	return version
}

func TestOnlyTheTwoPlayersArePingedAndNamesStayText(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		s.ann.User.Name, s.bob.User.Name = "@everyone <b>**x.com", "\u202e</code>\nLOL"
		invitation := s.ann.Send("/lol new size:3", fake.Offers("join"), s.bob.User)
		s.ann.Send("/lol new size:3", func(m fake.Message) bool { return m.ID != invitation.ID && m.Offers("join") }, s.bob.User)
		s.bob.Tap(s.ann.Sees(0, func(m fake.Message) bool { return m.ID != invitation.ID && m.Offers("join") }), "join", fake.Says("accepted"))
		s.bob.Tap(s.ann.Tap(s.ann.Sees(0, fake.Letters(0)), "1O", fake.Letters(1)), "2O", fake.Letters(2))
		s.bob.Send("/lol resign", fake.Says("resigned"))
		s.ann.Send("/top", fake.Says("Leaderboard"))
		var pings []int64
		for _, m := range s.Shown() {
			pings = append(pings, m.Pings...)
			outsideCode := strings.NewReplacer("<code>@everyone &lt;b&gt;**x.com</code>", "", `">@everyone &lt;b&gt;**x.com</a>`, "",
				`\@everyone \<b\>\*\*x\.com`, "").Replace(m.Text)
			if m.OnlyFor == 0 && (strings.Contains(outsideCode, "everyone") || strings.Contains(m.Text, "\u202e")) {
				t.Errorf("a name is loose in %q", m.Text)
			}
		}
		if !slices.Equal(pings, []int64{s.bob.ID, s.ann.ID}) {
			t.Errorf("pinged %v", pings)
		}
	})
}

func TestAnExpiredBoardLosesItsMoves(t *testing.T) {
	onEach(t, func(t *testing.T, s stage) {
		invitation := s.ann.Send("/lol challenge size:5", fake.Offers("join"))
		end := s.ann.Sees(0, fake.Says("expired"))
		if end.ID != invitation.ID || end.Offers("join") {
			t.Errorf("got %+v", end)
		}
	}, func(c *chat.Config) { c.TurnTimeout = time.Millisecond })
}

func TestAdministratorsChooseWhereGamesStart(t *testing.T) {
	onEach(t, func(_ *testing.T, s stage) {
		s.bob.Send("/settings", fake.Says("Only an administrator"))
		s.ann.Admin = true
		s.ann.Room.Topic, s.bob.Room.Topic = 5, 6
		s.ann.Tap(s.ann.Send("/settings", fake.Offers("allow")), "allow", fake.Offers("anywhere"))
		s.bob.Send("/lol new size:5", fake.Says("no new games here"))
		s.ann.NewLOL()
	})
}
