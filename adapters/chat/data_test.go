package chat_test

import (
	"strings"
	"testing"

	"lolbot/adapters/chat"
)

// forge has Ann press a button with any data.
func (r *room) forge(data string) chat.Response {
	request := r.request("Ann")
	request.Data, request.Pressed = data, "#0"
	return r.handle(request)
}

// matchID returns the field that names the newest match in the data of its buttons.
func (r *room) matchID() string {
	return strings.Split(r.pressing("Ann", "resign").Data, ":")[1]
}

// Buttons stay in chats for ever, so add to this table but never change it.
// ifxnh is the tag of Ann.
func TestReleasedButtonsKeepWorking(t *testing.T) {
	for data, want := range map[string]string{
		"1m:MATCH:0:3L":                                 "Ann wrote L on 3",
		"1m:MATCH:0:hint":                               "this game is lost",
		"1m:MATCH:0:page-2":                             "<L³⁰>",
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
	} {
		r := newRoom(t, "group")
		r.say("Ann", "/lol 30")
		mark := len(r.shown)
		response := r.forge(strings.ReplaceAll(data, "MATCH", r.matchID()))
		if said := strings.Join(r.describe(response, r.shown[mark:], true), "\n"); !strings.Contains(said, want) {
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
		r := newRoom(t, "group")
		r.after("Ann: /lol duel @Bob", "Bob presses join")
		mark := len(r.shown)
		response := r.forge(strings.ReplaceAll(data, "MATCH", r.matchID()))
		if said := strings.Join(r.describe(response, r.shown[mark:], true), "\n"); !strings.Contains(said, want) {
			t.Errorf("%s got\n%s", data, said)
		}
	}
	r := newRoom(t, "group")
	r.say("Ann", "/lol 7 @Bob")
	if r.forge("1m:" + strings.Split(r.pressing("Bob", "join").Data, ":")[1] + ":0:duel"); !strings.Contains(r.board(), "A duel:") {
		t.Errorf("a friendly's invitation got\n%s", r.board())
	}
	r = newRoom(t, "inline")
	if r.forge("1i:lol:9:join"); !strings.Contains(r.board(), "9 squares") {
		t.Errorf("an inline offer got\n%s", r.board())
	}
}

func TestForgedButtonsGetAnAnswerAndChangeNothing(t *testing.T) {
	r := newRoom(t, "group")
	r.say("Ann", "/lol 9")
	id, before := r.matchID(), len(r.shown)
	for _, data := range []string{
		"x", ":", "3L", "2m:" + id + ":0:3L", "1m:" + id + ":3L", "1m:zz:0:3L", "1m:!:0:3L", "1m:" + id + ":x:3L",
		"1m:" + id + ":0:10L", "1m:" + id + ":0:+1", "1m:" + id + ":0:auto", "1m:" + id + ":0:rematch", "1m:" + id + ":0:review", "1m:" + id + ":0:",
		"1c:lol:ifxnh:999:hard:first:0:play", "1c:lol:ifxnh:9:godlike:first:0:play", "1c:chess:ifxnh:9:hard:first:0:play",
		"1r:lol:ifxnh:9:hard:first:" + id + ":maybe", "1f:ifxnh:maybe",
		"2l:" + id + ":resign", "2l:zz:open", "2l:open", "2r:" + id + ":ifxnh:maybe", "2r:" + id + ":other:yes", "2r:zz:ifxnh:yes", "2u:ifxnh:no-pings",
		"1i:lol:9:join", "1g:chess", "1h:mastermind:lesson", "1p:99999:4L", "1p:20822:99L", "1s:all", strings.Repeat("1m:", 99),
	} {
		if response := r.forge(data); response.Notice == nil || response.Unsaved || len(r.shown) != before {
			t.Fatalf("%s got %+v", data, response)
		}
	}
	r.enter("discord", "elsewhere")
	if response := r.press("Ann", "1L"); !strings.Contains(response.Notice.String(), "another chat") {
		t.Errorf("a press from another community got %q", response.Notice)
	}
	r.enter("group", "hall")
	if r.press("Ann", "3L"); !strings.Contains(r.board(), "Ann wrote L on 3") {
		t.Errorf("the game has changed:\n%s", r.board())
	}
}

func FuzzButton(f *testing.F) {
	for _, seed := range []string{
		"1m:MATCH:0:3L", "1m:MATCH:0:+9", "1m:MATCH:0:undo", "1m:MATCH:0:page--1", "1m:MATCH:0:auto-", "1m:MATCH:-1:join", "1p:20822:4L", "1p:-1:share",
		"1c:lol:ifxnh:9:hard:first:0:size-128", "1c:mastermind:ifxnh:8.5:knuth:maker:0:play", "1r:lol:ifxnh::hard:first:MATCH:no", "1s:allow",
		"2l:MATCH:open", "2l:-1:open", "2r:MATCH:ifxnh:yes", "2r:MATCH:ifxnh:no", "1m:MATCH:0:duel", "1m:MATCH:0:open", "1m:MATCH:0:games",
		"1c:lol:ifxnh:9:hard:first:0:friend", "2u:ifxnh:no-pings-on",
	} {
		f.Add(seed)
	}
	r := newRoom(f, "group", quietly)
	f.Fuzz(func(t *testing.T, data string) {
		r.t, r.shown = t, nil
		for _, game := range []string{"/lol 30", "/ttt easy", "/mastermind 5"} {
			r.say("Ann", game)
			response := r.forge(strings.ReplaceAll(data, "MATCH", r.matchID()))
			silent := response.Notice == nil && response.Toast == nil && response.Replies == nil
			if response.Unsaved || silent && data != "" || strings.Contains(response.Notice.String(), "went wrong") {
				t.Errorf("got %+v", response)
			}
			r.say("Ann", strings.Fields(game)[0]+" resign")
		}
	})
}
