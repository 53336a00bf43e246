package endtoend

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/browser"
	"lolbot/adapters/internal/testkit/fake"
)

var screenshots = flag.String("screenshots", "", "an existing folder, by its absolute path, for a picture of each page")

// inspect checks the page in hand on a dark phone and a light desktop.
func inspect(tab *browser.Tab, name string) {
	for _, look := range []struct {
		size   browser.Size
		scheme string
	}{{browser.Desktop, "light"}, {browser.Phone, "dark"}} {
		tab.Resize(look.size)
		tab.Prefer(look.scheme)
		if tab.Audit(name + " on a " + look.size.Name); *screenshots != "" {
			tab.Screenshot(filepath.Join(*screenshots, name+"-"+look.size.Name+".png"))
		}
	}
}

func TestPagesOfPlayingAloneFitAndAreAccessible(t *testing.T) {
	t.Parallel()
	tab, s := browser.New(t), newSite(t)
	for _, path := range []string{"", "new/lol", "new/tictactoe", "new/mastermind", "puzzle", "practice", "preferences", "forget", "privacy", "nothing"} {
		tab.Open(s.url + "/" + path)
		inspect(tab, "page-"+filepath.Base("home/"+path))
	}

	s.play(tab, "lol?size=100&mode=hard")
	write(tab, "17O")
	tab.Tap(`[data-square="1"]:not(.last)`)
	tab.Await("[data-question]")
	inspect(tab, "lol-long")
	tab.Open(s.url + "/new/lol?size=7&mode=hard&turn=second")
	tab.Press("play")
	tab.Await("dialog[open]")
	inspect(tab, "question")
	tab.Press("yes")
	shows(tab, "xxxLxxx")
	tab.Press("hint")
	tab.Sees("lost")
	inspect(tab, "lol-hint")
	write(tab, "3O")
	tab.Await(browser.Action("rematch"))
	inspect(tab, "lol-over")
	tab.Press("review", "next")
	tab.Sees("Move 1 of 3")
	inspect(tab, "lol-review")

	s.play(tab, "tictactoe?mode=newell")
	tab.Press("2")
	tab.Sees("Rule 5")
	inspect(tab, "tictactoe")
	tab.Press("resign", "review", "next")
	tab.Sees("Move 1 of 2")
	tab.Press("next")
	tab.Sees("Move 2 of 2")
	inspect(tab, "tictactoe-review")

	tab.Open(s.url)
	tab.Press("code")
	for i, code := range []string{"0011", "0233", "2415"} {
		guess(tab, code)
		tab.Until(fmt.Sprint(`document.querySelectorAll("[data-guess]").length > `, i))
	}
	tab.Tap(`[data-color="4"]`, `[data-color="2"]`)
	inspect(tab, "mastermind")
	s.play(tab, "mastermind?colors=8&pegs=5&role=maker")
	tab.Tap(`[data-color="7"]`, `[data-color="6"]`)
	inspect(tab, "mastermind-maker")
	guess(tab, "543")
	tab.Await(browser.Action("rematch"))
	inspect(tab, "mastermind-over")
	tab.Press("previous")
	tab.Await(".timeline")
	inspect(tab, "mastermind-review")
	tab.Open(s.url)
	inspect(tab, "home-with-games")
}

func TestPagesOfPlayingTogetherFitAndAreAccessible(t *testing.T) {
	t.Parallel()
	discord := fake.NewDiscord(t)
	host, s := browser.New(t), newSite(t, discord)
	guest, watcher := host.Stranger(), host.Stranger()
	link := s.invite(host, "lol?clock=2m")
	inspect(host, "invitation")
	guest.Open(link)
	inspect(guest, "join")
	join(guest, link, "Bartholomew Featherstonehaugh")
	guest.Press("luck")
	host.Sees("Good luck")
	host.Tap("[data-question]")
	inspect(host, "duel")
	watcher.Open(host.URL())
	inspect(watcher, "watching")

	players := make([]fake.Player, 5)
	for i, name := range []string{"Ann", "Bob", "Chen", "Dara", "Eli"} {
		players[i] = fake.Seat(discord, int64(i), 1)
		players[i].User.Name = name
	}
	lobby := players[0].Send("/tournament", fake.Offers("start"))
	for _, p := range players {
		p.Tap(lobby, "join", fake.Says(p.User.Name))
	}
	watcher.Open(lobby.Links[0])
	inspect(watcher, "tournament-gathering")
	players[0].Tap(lobby, "start", fake.Says("Round 1"))
	watcher.Await("[data-board]")
	inspect(watcher, "tournament")

	guest.Open(addressIn(players[0].Send("/web", opensPage), players[0]))
	inspect(guest, "switch")
	guest.Press("yes", "preferences")
	guest.Await(browser.Action("leave"))
	inspect(guest, "preferences")
	s.kill()
	host.Sees("offline")
	inspect(host, "offline")
}

func TestPagesFitInEveryLanguage(t *testing.T) {
	t.Parallel()
	tab, s := browser.New(t), newSite(t)
	s.play(tab, "mastermind?pegs=5&colors=6")
	guess(tab, "00112")
	tab.Await("[data-guess]")
	code := tab.URL()
	join(tab.Stranger(), s.invite(tab, "lol"), "Bob")
	pages := map[string]string{"home": s.url, "setup": s.url + "/new/tictactoe", "code": code, "duel": tab.URL()}
	for _, l := range locale.All {
		tab.Speak(string(l.Tag))
		for name, url := range pages {
			name += "-" + string(l.Tag)
			tab.Open(url)
			if got := tab.Eval(`document.documentElement.lang + (document.dir == "rtl")`); got != fmt.Sprint(string(l.Tag), l.RightToLeft()) {
				t.Errorf("%s is in %s", name, got)
			}
			if tab.Fit(name); l.Tag == "ar" {
				inspect(tab, name)
			} else if *screenshots != "" {
				tab.Screenshot(filepath.Join(*screenshots, name+".png"))
			}
		}
	}
}
