package feature_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

// Buttons stay in chats for ever, so add to this table but never change it.
// ifxnh is the tag of Ann.
func TestReleasedButtonsKeepWorking(t *testing.T) {
	for data, want := range map[string]string{
		"1m:MATCH:0:3L":                                 "Ann wrote L on 3",
		"1m:MATCH:0:hint":                               "this game is lost",
		"1m:MATCH:0:page-2":                             "<30>",
		"1m:MATCH:0:resign":                             "given up",
		"1c:lol:ifxnh:9:hard:second:0:size+10":          "19 squares",
		"1c:mastermind:ifxnh:6.4.10:knuth:maker:0:play": "pick a secret",
		"1c:tictactoe:ifxnh::easy:first:0:challenge":    "wants to play",
		"1r:lol:ifxnh:9:hard:first:MATCH:yes":           "\n123456789\n",
		"1g:tictactoe":                                  "Tic-tac-toe · set up by Ann",
		"1h:lol:lesson":                                 "How to win",
		"1p:20822:4L":                                   "Right!",
		"1s:nudges-off":                                 "Nudges are off",
		"1f:ifxnh:yes":                                  "erased",
		"5w:MATCH:web":                                  "turned off",
		"4e:yes":                                        "leaderboards are erased",
		"4g:20822:ifxnh:yes":                            "forces a win",
		"4m:test.Bob:ban":                               "They are banned",
	} {
		r := room.New(t, "group")
		r.Say("Ann", "/lol 30")
		mark := len(r.Shown)
		response := r.Forge(strings.ReplaceAll(data, "MATCH", r.MatchID()))
		if said := strings.Join(r.Describe(response, r.Shown[mark:], true), "\n"); !strings.Contains(said, want) {
			t.Errorf("%s got\n%s", data, said)
		}
	}
	for data, want := range map[string]string{
		"1c:lol:ifxnh:9:hard:first:0:friend": "/join ",
		"1g:games":                           "Running games",
		"1m:MATCH:1:games":                   "Running games",
		"1m:MATCH:1:open":                    "on its way",
		"2l:MATCH:open":                      "on its way",
		"2r:MATCH:ifxnh:no":                  "Nothing has changed",
		"2r:MATCH:ifxnh:yes":                 "given up",
		"2u:ifxnh:no-pings-on":               "Pings are off",
		"2u:ifxnh:no-pings-off":              "Pings are on",
		"2u:ifxnh:no-challenges-on":          "Challenges are off",
		"2u:ifxnh:no-challenges-off":         "Challenges are on",
	} {
		r := room.New(t, "group")
		r.After("Ann: /lol duel @Bob", "Bob presses join")
		mark := len(r.Shown)
		response := r.Forge(strings.ReplaceAll(data, "MATCH", r.MatchID()))
		if said := strings.Join(r.Describe(response, r.Shown[mark:], true), "\n"); !strings.Contains(said, want) {
			t.Errorf("%s got\n%s", data, said)
		}
	}
	r := room.New(t, "group")
	r.Say("Ann", "/lol 7 @Bob")
	if r.Forge("1m:" + strings.Split(r.Pressing("Bob", "join").Data, ":")[1] + ":0:duel"); !strings.Contains(r.Board(), "Duel (2 games)") {
		t.Errorf("a friendly's invitation got\n%s", r.Board())
	}
	r = room.New(t, "inline")
	if r.Forge("1i:lol:9:join"); !strings.Contains(r.Board(), "9 squares") {
		t.Errorf("an inline offer got\n%s", r.Board())
	}
}

func TestForgedButtonsGetAnAnswerAndChangeNothing(t *testing.T) {
	r := room.New(t, "group")
	r.Say("Ann", "/lol 9")
	id, before := r.MatchID(), len(r.Shown)
	for _, data := range []string{
		"x", ":", "3L", "2m:" + id + ":0:3L", "1m:" + id + ":3L", "1m:zz:0:3L", "1m:!:0:3L", "1m:" + id + ":x:3L",
		"1m:" + id + ":0:10L", "1m:" + id + ":0:+10", "1m:" + id + ":0:+", "1m:" + id + ":0:L", "3v:" + id + ":review", "3v:" + id + ":x", "3j:lol", "1p:20822:+99", "1p:20822:O",
		"1m:" + id + ":0:auto", "1m:" + id + ":0:rematch", "1m:" + id + ":0:review", "1m:" + id + ":0:",
		"1c:lol:ifxnh:999:hard:first:0:play", "1c:lol:ifxnh:9:godlike:first:0:play", "1c:chess:ifxnh:9:hard:first:0:play",
		"1r:lol:ifxnh:9:hard:first:" + id + ":maybe", "1f:ifxnh:maybe",
		"2l:" + id + ":resign", "2l:zz:open", "2l:open", "2r:" + id + ":ifxnh:maybe", "2r:" + id + ":other:yes", "2r:zz:ifxnh:yes", "2u:ifxnh:no-pings",
		"1i:lol:9:join", "1g:chess", "1h:mastermind:lesson", "1p:99999:4L", "1p:20822:99L", "1s:all", strings.Repeat("1m:", 99),
	} {
		if response := r.Forge(data); response.Notice == nil || response.Unsaved || len(r.Shown) != before {
			t.Fatalf("%s got %+v", data, response)
		}
	}
	r.Enter("discord", "elsewhere")
	if response := r.Press("Ann", "1L"); !strings.Contains(response.Notice.String(), "another chat") {
		t.Errorf("a press from another community got %q", response.Notice)
	}
	r.Enter("group", "hall")
	if r.Press("Ann", "3L"); !strings.Contains(r.Board(), "Ann wrote L on 3") {
		t.Errorf("the game has changed:\n%s", r.Board())
	}
}

func FuzzButton(f *testing.F) {
	for _, seed := range []string{
		"1m:MATCH:0:3L", "1m:MATCH:0:+9", "1m:MATCH:0:undo", "1m:MATCH:0:page--1", "1m:MATCH:0:auto-", "1m:MATCH:-1:join", "1p:20822:4L", "1p:-1:share",
		"1c:lol:ifxnh:9:hard:first:0:size-128", "1c:mastermind:ifxnh:8.5:knuth:maker:0:play", "1r:lol:ifxnh::hard:first:MATCH:no", "1s:allow",
		"2l:MATCH:open", "2l:-1:open", "2r:MATCH:ifxnh:yes", "2r:MATCH:ifxnh:no", "1m:MATCH:0:duel", "1m:MATCH:0:open", "1m:MATCH:0:games",
		"1c:lol:ifxnh:9:hard:first:0:friend", "2u:ifxnh:no-pings-on", "1m:MATCH:0:+03", "1m:MATCH:0:more", "1p:20822:+2", "3v:MATCH:all", "3j:stats",
	} {
		f.Add(seed)
	}
	r := room.New(f, "group", room.Quietly)
	f.Fuzz(func(t *testing.T, data string) {
		r.T, r.Shown = t, nil
		for _, game := range []string{"/lol 30", "/ttt easy", "/mastermind 5"} {
			r.Say("Ann", game)
			response := r.Forge(strings.ReplaceAll(data, "MATCH", r.MatchID()))
			silent := response.Notice == nil && response.Toast == nil && response.Replies == nil
			if response.Unsaved || silent && data != "" || strings.Contains(response.Notice.String(), "went wrong") {
				t.Errorf("got %+v", response)
			}
			r.Say("Ann", strings.Fields(game)[0]+" resign")
		}
	})
}
