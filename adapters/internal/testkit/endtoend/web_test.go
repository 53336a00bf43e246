package endtoend

import (
	"fmt"
	"net/http/httputil"
	"net/url"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"lolbot/adapters/internal/testkit/browser"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

// restart kills the bot, and starts it again once the pages have said so. They must then catch up without a reload.
func (s *site) restart(tabs ...*browser.Tab) {
	s.t.Helper()
	s.kill()
	for _, tab := range tabs {
		tab.Sees("You are offline")
		tab.Eval(`window.sameDocument = true`)
	}
	s.start()
	for _, tab := range tabs {
		tab.Until(`window.sameDocument && !document.body.innerText.includes("offline")`)
	}
}

func TestEachGameIsPlayedAloneInABrowserAcrossAKill(t *testing.T) {
	t.Parallel()
	tab, s := browser.New(t), newSite(t)

	tab.Open(s.url)
	tab.Press("lol", "play") // two taps
	shows(tab, "xxxxxxx")
	tab.Eval(`(window.boards = [], new MutationObserver(() => boards.push(document.querySelector("[data-board]").dataset.board))
		.observe(document.body, {subtree: true, attributeFilter: ["data-board"]}))`)
	tab.Type(kb.ArrowRight, kb.ArrowRight, "o")
	tab.Until(`boards.length == 2`)
	if first, said := tab.Eval(`boards[0]`), tab.Eval(`said.textContent + document.title`); first != "xOxxxxx" || !strings.Contains(said, "Computer wrote") || !strings.HasSuffix(said, "Your move · LOL") {
		t.Errorf("the first board after the move was %s, and the page says %q", first, said)
	}
	s.restart(tab)
	playOut(tab, func() { tab.Tap("[data-question]", ".letters .L") })

	s.play(tab, "tictactoe?mode=hard")
	tab.Press("2")
	tab.Until(`document.querySelectorAll(".mark-O").length == 1`)
	s.restart(tab)
	playOut(tab, func() { tab.Type(tab.Attribute(".grid [data-action]", "data-action")) })
	tab.Press("rematch")
	shows(tab, ".........")

	s.play(tab, "mastermind?colors=8&pegs=5&guesses=3")
	tab.Drag(`[data-color="7"]`, `[data-slot="4"]`)
	tab.Tap(`[data-color="1"]`, `[data-color="2"]`, `[data-slot="0"]`)
	tab.Drag(`[data-slot="1"]`, `[data-slot="4"]`)
	s.restart(tab) // which the row outlasts
	tab.Type("06", kb.Backspace, "345", kb.Enter)
	tab.Await(`[data-guess="07634"]`)
	guess(tab, "00000")
	tab.Await(`[data-guess="00000"]`)
	guess(tab, "11111")
	tab.Sees("The secret code")
}

// A chatter is a player in a chat, who presses the newest board of their game.
type chatter struct {
	fake.Player
	board fake.Message
}

func (c chatter) press(actions ...string) {
	for _, action := range actions {
		c.Until("a board with "+action, func() bool { return c.Current(c.board).Offers(action) })
		c.Press(c.User, c.Current(c.board), action).AwaitAnswer()
	}
}

func (c chatter) sees(words string) {
	c.Until("a board with "+words, func() bool { return strings.Contains(c.Current(c.board).Text, words) })
}

func TestAGuestPlaysEachGameAgainstEachPlatformAcrossAKill(t *testing.T) {
	t.Parallel()
	onEach(t, func(t *testing.T, p fake.Platform) {
		guest, s := browser.New(t), newSite(t, p)
		invite := func(command string) chatter {
			host := fake.Seat(p, 1, 0)
			invitation := host.Send(command, fake.Invites)
			join(guest, joinLink.FindString(invitation.Text), "Gus")
			return chatter{host, invitation}
		}

		host := invite("/lol invite size:5")
		host.press("1L")
		shows(guest, "Lxxxx")
		write(guest, "4L")
		host.sees("LxxLx")
		s.restart(guest)
		host.press("2O")
		shows(guest, "LOxLx")
		write(guest, "3L")
		host.sees("wins!")
		guest.Sees("wins!")
		guest.Press("gg")
		host.Sees(0, fake.Says("Good game"))

		host = invite("/tictactoe invite format:single")
		host.press("1")
		guest.Press("2")
		host.sees("O on 2")
		s.restart(guest)
		host.press("5")
		guest.Press("3")
		host.sees("O on 3")
		host.press("9", "rematch")
		shows(guest, "XOO.X...X")
		guest.Sees("wants a rematch")
		guest.Press("rematch")
		shows(guest, ".........")

		host = invite("/mastermind invite format:single role:maker")
		host.press("+3", "+1", "+4", "+1", "submit")
		guess(guest, "1103")
		guest.Await(`[data-guess="1103"][data-clue="1,2"]`)
		host.sees("1103")
		s.restart(guest)
		guess(guest, "3141")
		host.sees("wins!")
	})
}

func TestABoardInAChatOpensItsGameAsItsPlayer(t *testing.T) {
	t.Parallel()
	onEach(t, func(t *testing.T, p fake.Platform) {
		tab := browser.New(t)
		newSite(t, p)
		player := fake.Seat(p, 1, 1)
		fake.Seat(p, 1, 0).Send("/help", fake.Offers("web"))
		board, mark := player.NewLOL(), player.Mark()
		player.Press(player.User, board, "web")
		link := addressIn(p.Await(mark, opensPage), player)
		tab.Open(link)
		write(tab, "1O")
		chatter{player, board}.sees("O on 1")
		if strings.Contains(tab.URL(), "#") {
			t.Errorf("the sign-in stays in %s", tab.URL())
		}

		stranger := tab.Stranger()
		stranger.Open(link)
		stranger.Sees("You are watching")
		stranger.Await("#notice:not(:empty)")
	})
}

func TestAMiniAppWearsTelegramsColoursAndNeedsNoCookie(t *testing.T) {
	t.Parallel()
	telegram := fake.NewTelegram(t)
	telegram.HasMainApp.Store(true)
	tab, s := browser.New(t), newSite(t, telegram)
	player := fake.Seat(telegram, 1, 1)
	_, address, _ := strings.Cut(player.NewLOL().Links[0], "https://t.me/"+fake.TelegramBot+"?startapp=")

	cookieless := s.behindProxy(func(r *httputil.ProxyRequest) { r.Out.Header.Del("Cookie") })
	cookieless.Start()
	tab.Open(cookieless.URL + "/#" + url.Values{
		"tgWebAppData":        {fake.Launch(telegram.Token(), player.User, time.Now(), address)},
		"tgWebAppThemeParams": {`{"bg_color":"#17212b","text_color":"#f5f5f5","button_color":"#2b5278","button_text_color":"#ffffff"}`},
	}.Encode())
	write(tab, "1O")
	tab.Await(".last")
	tab.Eval(`(document.title = "", location.reload())`)
	tab.Until(`document.title.startsWith("Your move") && getComputedStyle(document.body).backgroundColor == "rgb(23, 33, 43)"`)
	tab.Audit("a Mini App")
}

func TestASignInThatDidNotGetThroughIsTriedAgain(t *testing.T) {
	t.Parallel()
	discord := fake.NewDiscord(t)
	tab, s := browser.New(t), newSite(t, discord)
	player := fake.Seat(discord, 1, 1)
	link := addressIn(player.Send("/web", opensPage), player)
	tab.Open(s.url)
	s.kill()
	tab.Eval(fmt.Sprintf("location.href = %q", link)) // which differs only in its fragment
	tab.Sees("did not reach the server")
	s.start()
	tab.Eval(`dispatchEvent(new Event("online"))`)
	tab.Sees(player.User.Name)
}

func TestTheNewestMoveAndTheRowToFillStayInView(t *testing.T) {
	t.Parallel()
	tab, s := browser.New(t), newSite(t)
	inView := func(selector string) {
		tab.Until(fmt.Sprintf(`((e, {x, y, width, height} = e.getBoundingClientRect()) =>
			e.contains(document.elementFromPoint(x + width / 2, y + height - 4)))(document.querySelector(%q))`, selector))
	}
	s.play(tab, "mastermind?colors=8&pegs=5&guesses=20")
	for i := range 9 {
		guess(tab, fmt.Sprintf("0000%d", i%2))
		tab.Until(fmt.Sprint(`document.querySelectorAll("[data-guess]").length > `, i))
	}
	for range 2 {
		inView("[data-guess]:last-child")
		inView("#submit")
		tab.Open(s.url)
		tab.Press("open")
		tab.Await("#submit")
	}

	guest := tab.Stranger()
	join(guest, s.invite(tab, "lol?size=100&format=single"), "Gus")
	write(tab, "90O")
	guest.Await(".square.last")
	guest.Until(`document.querySelector(".square.last").getBoundingClientRect().bottom < innerHeight`)
	tab.Open(s.url)
	write(guest, "1O")
	tab.Await(".urgent") // with no reload
}

func TestARefusedLinkCostsNoMessage(t *testing.T) {
	t.Parallel()
	onEach(t, func(t *testing.T, p fake.Platform) {
		s := newSite(t, p)
		p.Refuse(fake.Links)
		player := fake.Seat(p, 1, 0)
		player.Tap(player.NewLOL(), "web", fake.Says(s.url+"/game/"))
		player.Send("/web", fake.Says(s.url+"/#signin="))
		fake.Seat(p, 1, 1).Send("/tournament", fake.Says(s.url+"/tournament/"))
	})
}

func TestTwoTabsAndASleepingOneStayInStep(t *testing.T) {
	t.Parallel()
	first, s := browser.New(t), newSite(t)
	guest := first.Stranger()
	join(guest, s.invite(first, "tictactoe?format=duel&clock=2m"), "Gus")
	shows(first, ".........") // the invitation has turned into it
	first.Until(`document.querySelector(".clock").textContent.startsWith("1:5")`)
	second := first.Another()
	second.Open(first.URL())

	first.Eval(`[1, 2].map(() => document.querySelector('[data-action="1"]').click())`)
	shows(second, "X........")
	second.SetHidden(true)
	guest.Press("2")
	second.Until(`document.title.startsWith("Your move")`)
	first.Press("5")
	guest.Press("3")
	second.SetHidden(false)
	shows(second, "XOO.X....")
	second.Press("9")

	shows(guest, "XOO.X...X")
	guest.Sees("Game 2 of 2")
	guest.Press("resign", "yes")
	first.Sees("Gus resigned")
	first.Press("review")
	first.Await("[data-value]")
	first.Type(kb.ArrowRight)
	shows(first, "X........")
	first.Press("5")
	first.Sees("were not played")
	first.Eval(`history.back()`)
	first.Sees("Gus resigned")
}

func TestTheWebBoardHasMetricsOnlyAtTheOperatorsAddress(t *testing.T) {
	t.Parallel()
	apart := newSite(t)
	if got := apart.get("/metrics"); !strings.HasPrefix(got, "404") {
		t.Errorf("by itself, it serves %s", got)
	}
	apart.env = append(apart.env, "LOLBOT_LISTEN="+strings.Replace(apart.url, "http://127.0.0.1", "localhost", 1))
	apart.kill()
	apart.start()
	if page, metrics := apart.get("/"), apart.get("/metrics"); !strings.Contains(page, "Mastermind") || !strings.Contains(metrics, `platform="web"`) {
		t.Errorf("together, they serve %s\nand %s", page, metrics)
	}
	if second := start(t, "web", storagetest.SQLite(t), apart.env[0]); second.exitCode() != 1 || !strings.Contains(second.log.String(), "choose another LOLBOT_WEB_LISTEN") {
		t.Error("a second bot at that address did not say what to do")
	}
	if err := apart.cmd.Process.Signal(syscall.SIGTERM); err != nil || apart.exitCode() != 0 {
		t.Errorf("SIGTERM gave %v, and the exit code %d", err, apart.exitCode())
	}
}
