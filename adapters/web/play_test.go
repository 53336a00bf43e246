package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/room"
	"lolbot/ai/lolai"
	"lolbot/ai/tictactoeai"
	"lolbot/game/lol"
	"lolbot/game/tictactoe"
	"lolbot/storage/storagetest"
)

func TestAGetChangesNothing(t *testing.T) {
	t.Parallel()
	file := storagetest.SQLite(t)
	s := newSite(t, keptIn(t, file))
	ann := s.signedIn("Ann: /web")
	code := ann.invite("lol")
	finished := s.visitor().play("tictactoe").press("5", "resign")
	s.After("Bob: /web")
	link := s.link()
	before := dump(t, file)
	for _, v := range []*visitor{s.visitor(), ann.tab(), finished.tab()} {
		for _, page := range []string{"/", "/daily", "/new/lol?size=9", "/join/" + code, "/puzzle", "/practice", "/preferences", "/forget", ann.at, finished.at + "/review?line=1", link} {
			v.get(page).sees("<main")
		}
	}
	if after := dump(t, file); after != before {
		t.Errorf("the database has changed from\n%s\nto\n%s", before, after)
	}
}

func TestTheSetUpIsFilledInFromItsAddress(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	const chosen = `value="(\w+)" (?:checked|min)`
	for page, want := range map[string]string{
		"/new/lol": "7 medium first duel 1d",
		"/new/lol?size=9&mode=HARD&turn=2&clock=2m": "9 hard second single 2m",
		"/new/ttt?level=trapper&format=single":      "trapper first single 1d",
		"/new/mastermind?colours=8&role=maker&x=y":  "8 4 10 maker duel 1d",
	} {
		if got := strings.Join(v.get(page).all(chosen), " "); got != want {
			t.Errorf("%s has %s, want %s", page, got, want)
		}
	}
	v.get("/new/lol?size=500&mode=hard").sees("from 3 to 100", `value="hard" checked`)
	v.post("/new/lol", "size", "2").sees("from 3 to 100")
	v.play("lol", "size", "12", "mode", "easy", "format", "duel", "clock", "2m").get("/new/lol").sees(`value="12"`, `value="easy" checked`)
	v.get("/new/chess").expect(http.StatusNotFound, "no such page")
}

func TestAnInvitationKeepsOnlyWhatAppliesToIt(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	v.invite("lol", "size", "9", "mode", "hard", "format", "duel")
	v.sees("14 squares", "Duel")
	v.invite("lol", "size", "9", "mode", "hard", "format", "single", "clock", "10m")
	v.sees("9 squares", "10 minutes")
	v.invite("mastermind", "role", "watch")
	v.press("decline").sees("withdrew").seesNone("data-code")
}

func TestNothingThatIsSentTwiceIsDoneTwice(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	v := s.visitor()
	nonce := v.get("/new/lol").find(`name="nonce" value="(.*?)"`)
	if first, second := v.invite("lol", "nonce", nonce), v.invite("lol", "nonce", nonce); first != second {
		t.Errorf("one form made the codes %s and %s", first, second)
	}
	other := v.play("lol", "size", "20", "mode", "hard").tab()
	v.press("1O")
	if other.press("20O"); other.board() != v.board() || strings.Count(v.board(), "x") != 18 {
		t.Errorf("after a move in each tab, they show %s and %s", v.board(), other.board())
	}
	v.post("/new/lol", "size", "5").sees("<dialog", "Resign it").press("no").sees(other.board())
}

func TestTheStartPageListsTheVisitorsGames(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	gail, gus := s.pair("tictactoe")
	game := gail.at
	for range 9 {
		gail.play("tictactoe", "mode", "hard").press("5", "resign")
	}
	gail.play("lol").get("/")
	if got := gail.all(`<em>(.*?)</em>`); !slices.Equal(got, append([]string{"Your move", "Your move"}, slices.Repeat([]string{"You lost"}, 8)...)) {
		t.Errorf("the list says %q", got)
	}
	if gail.tab().follow("open").at != game {
		t.Error("the game in which someone is waiting is not the first")
	}
	if older := gail.follow("older").all(`data-action="(replay)"`); len(older) != 1 {
		t.Errorf("the second page has %d games", len(older))
	}
	gus.get("/").sees("Their move", "Gail").seesNone("replay")
}

func TestTheComputersReplyIsShownAfterTheMove(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor().play("lol", "size", "9", "mode", "hard").press("1O")
	if _, before, _ := strings.Cut(v.body, "<template"); !strings.Contains(before, `data-board="Oxxxxxxxx"`) || strings.Count(v.board(), "x") != 7 {
		t.Errorf("the page is\n%s", v.body)
	}
	v.play("mastermind", "colors", "6", "role", "maker").press("2521")
	if left, frames := v.all(`>Codes left: (\d+)<`), strings.Count(v.body, "<template"); !slices.Equal(left, []string{"256", "44", "7", "1"}) || frames != 5 {
		t.Errorf("Knuth's rule leaves %v, in %d steps", left, frames)
	}
}

func TestEveryMoveOfAFinishedGameHasItsValue(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const valued = `data-action="(\w+"[^>]* data-value="\w+)"`
	check := func(v *visitor, moves int, valueOf func(move string) string) {
		t.Helper()
		found := v.all(valued)
		for _, f := range found {
			move, _, _ := strings.Cut(f, `"`)
			if want := valueOf(move); !strings.HasSuffix(f, want) {
				t.Errorf("on %s, %s is a %s, and the page has %s", v.board(), move, want, f)
			}
		}
		if len(found) != moves {
			t.Errorf("on %s, %d moves have a value, want %d", v.board(), len(found), moves)
		}
	}
	gail, gus := s.pair("lol", "size", "7")
	alternate(gail, gus, "1L 2O 3L")
	watcher := s.visitor().get(gail.at)
	for query, board := range map[string]lol.Board{"at=0": "xxxxxxx", "at=1": "Lxxxxxx", "at=0&line=4L+1O": "OxxLxxx", "line=1L+2O": "LOxxxxx"} {
		watcher.get(gail.at + "/review?" + query).sees(string(board))
		check(watcher, 2*strings.Count(string(board), "x"), func(move string) string {
			reply, _ := lolai.Solve(board.With(lol.Move{Square: int(move[0] - '0'), Letter: lol.Letter(move[1])}))
			return (-reply).String()
		})
	}
	watcher.get(gail.at + "/review?line=1L+2O").sees("Move 2 of 3").seesNone("were not played") // that line is the game
	watcher.get(gail.at + "/review?line=1L+1L").expect(http.StatusNotFound)

	gail, gus = s.pair("tictactoe")
	alternate(gail, gus, "1 2 5 3 9")
	check(gail.follow("review").follow("next"), 8, func(move string) string {
		reply, _ := tictactoeai.Solve(tictactoe.Board("X........").With(tictactoe.Square(move[0]-'0'), tictactoe.O))
		return (-reply).String()
	})
	gus.get(gus.at + "/review?at=2").sees("turned a draw into a loss")
	gus.post("/"+gus.find(`method="post" action="(.*?)"`), "data", gus.data("retry")).sees("second try", `data-board="X........"`)
}

func TestARunningGameShowsNoValue(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	first := s.visitor()
	second := s.visitor().join(first.invite("tictactoe", "format", "duel"), "Gus")
	alternate(first, second, "1 2 5 3 9")
	first.sees("Game 2 of 2", `data-board="XOO.X...X"`) // the end of the first is played out
	for _, v := range []*visitor{first, second, s.visitor()} {
		v.get(first.at+"/review?at=1").sees("Game 2 of 2").seesNone("data-value", `data-action="review"`)
	}
	alternate(second, first, "1 2 5 3 9")
	if steps := first.reload().follow("review").all(`<a href="[^"]*review\?at=(\d+)"`); len(steps) != 12 {
		t.Errorf("the duel has the steps %v", steps)
	}
	first.play("mastermind").press("0011").seesNone("Codes left")
	first.press("hint").sees("Try ")
}

func TestARematchLeadsEveryoneOn(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	gail, gus := s.pair("tictactoe")
	alternate(gail, gus, "1 2 5 3 9")
	watching := s.visitor().get(gail.at).listen()
	gail.press("rematch")
	next := gus.reload().sees("wants a rematch").press("rematch").sees(`data-board="........."`, "Your move").at
	if event := watching.until("data-next"); !strings.Contains(event, strings.TrimPrefix(next, s.url+"/")) {
		t.Errorf("the watcher is not led to %s:\n%s", next, event)
	}
}

func TestAClockRunsWithNoPageOpen(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(o *setup) { o.bot = append(o.bot, func(c *room.Config) { c.TurnTimeout = time.Second }) })
	gail, gus := s.pair("tictactoe")
	alternate(gail, gus, "1 2")
	gus.sees("data-ends")
	s.until("the time to run out", func() bool {
		s.wait(10 * time.Millisecond)
		return strings.Contains(gus.reload().body, "Time expired for <bdi>Gail")
	})
}

func TestReplicasNeedNoStickySessions(t *testing.T) {
	t.Parallel()
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		a, b := newSite(t, keptIn(t, source)), newSite(t, keptIn(t, source))
		gail, gus := a.pair("lol")
		gus.site = b // a cookie goes to any port of its host
		onB := gus.get(strings.TrimPrefix(gus.at, a.url)).listen()
		gail.press("1O")
		room.Expect(t, onB.until("Oxxxxxx"), "Your move")
		onA := gail.listen()
		gus.reload().press("2O")
		onA.until("OOxxxxx")
	})
}

func TestTheSiteMayBeInAFolderOfItsHost(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(o *setup) { o.folder = "/lol" })
	v := s.visitor().play("lol").sees(`<base href="/lol/">`)
	v.tab().get("/" + v.find(`<script type="module" src="(.*?)"`)).sees("import")
	v.tab().get(strings.Replace(v.at, "/lol/", "/", 1)).sees("sitters") // as from a proxy that takes the folder off
	if !strings.HasPrefix(v.at, s.url+"/game/") {
		t.Errorf("the game is at %s", v.at)
	}
}
