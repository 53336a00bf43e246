package daily_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"lolbot/adapters/catalog"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/adapters/internal/view"
	"lolbot/ai/lolai"
	"lolbot/game/match"
)

func TestAShareThatIsRefusedIsNotUsedUp(t *testing.T) {
	r := room.New(t, "discord")
	r.After("Ann: /puzzle", "Ann presses "+r.PuzzleAnswer())
	r.Closed = r.Place.ID
	r.After("Ann presses share")
	r.Closed = ""
	room.Expect(t, r.After("Ann presses share"), "Ann solved the puzzle")
	room.Expect(t, r.After("Ann presses share"), "already")
	room.Expect(t, r.After(room.InClub, "Ann: /puzzle", "Ann presses share"), "Ann solved the puzzle")
}

func TestAHintMarksTheSolveUnlessItCameAfter(t *testing.T) {
	r := room.New(t, "discord")
	room.Expect(t, r.After("Ann: /puzzle", "Ann presses rules"), "Take turns")
	room.Expect(t, r.After("Ann presses hint"), "had a hint")
	room.Expect(t, r.After("Ann presses "+r.PuzzleAnswer()), "with a hint")
	room.Expect(t, r.After("Ann presses share"), "with a hint")
	room.ExpectNone(t, r.After("Bob presses "+r.PuzzleAnswer(), "Bob presses hint"), "had a hint")
	shown := r.After("Bob presses answer", "Bob presses share")
	room.Expect(t, shown, "Bob solved")
	room.ExpectNone(t, shown, "hint", r.PuzzleAnswer())
}

func TestGivingUpExplainsAndEndsTheAttempt(t *testing.T) {
	r := room.New(t, "discord")
	room.Expect(t, r.After("Ann: /puzzle", "Ann presses answer", "Ann presses yes"), "(notice)", "forces a win")
	room.Expect(t, r.After("Ann presses hint", "Ann presses "+r.PuzzleAnswer()), "You gave up")
	room.Expect(t, r.After("Ann presses share"), "You gave up")
	room.ExpectNone(t, r.After("Ann: /stats"), "Streak")
}

func TestGivingUpAsksFirst(t *testing.T) {
	for _, kind := range []string{"private", "group", "discord"} {
		r := room.New(t, kind)
		asked := r.After("Ann: /puzzle", "Ann presses answer")
		room.Expect(t, asked, "give up and see the answer?")
		room.ExpectNone(t, asked+r.After("Bob presses yes")+r.After("Ann presses no"), "forces a win")
		room.Expect(t, r.After("Ann presses "+r.PuzzleAnswer()), "Streak: 1")
		room.Expect(t, r.After("Ann presses yes", "Ann: /stats"), "Streak: 1") // too late to cost anything
	}
}

func TestAGroupsExplanationStaysInThePrivateChat(t *testing.T) {
	r := room.New(t, "group")
	r.After("Ann: /puzzle", "Bob presses answer")
	for who, action := range map[string]string{"Ann": r.PuzzleAnswer(), "Bob": "yes"} {
		response := r.Press(who, action)
		response.Replies = slices.DeleteFunc(response.Replies, func(r view.Reply) bool { return r.Delete })
		if len(response.Replies) != 1 || response.Replies[0].Place != match.PlaceID("test:"+strings.ToLower(who)) {
			t.Fatalf("%s got %+v", who, response)
		}
		room.Expect(t, response.Replies[0].Text.String(), string(lolai.Puzzle(r.Now)), "forces a win")
	}
	r.Closed = "test:cat"
	room.Expect(t, r.After("Cat presses answer", "Cat presses yes"), "(notice)", "forces a win")
}

func TestEveryDaysWordsFitAPopUp(t *testing.T) {
	const popUp = 200
	r := room.New(t, "group")
	for range 28 {
		r.Say("Ann", "/puzzle")
		for _, action := range []string{"rules", "hint", r.PuzzleAnswer(), "hint", "answer"} {
			if words := r.Press("Ann", action).Notice.String(); words == "" || utf8.RuneCountInString(words) > popUp {
				t.Errorf("%s, %s: %q", r.Now, action, words)
			}
		}
		if solves, _, err := catalog.Puzzler().Judge(r.Now, "1O"); solves && r.PuzzleAnswer() != "1O" {
			t.Errorf("%s has a second answer (%v)", r.Now, err)
		}
		r.Now = r.Now.AddDate(0, 0, 1)
	}
}

func TestAShareThatIsNotPostedCanBeTriedAgain(t *testing.T) {
	r := room.New(t, "group", func(c *room.Config) { c.NoLimits = false })
	r.Say("Ann", "/puzzle")
	r.Press("Ann", "4L")
	for range 10 {
		r.Say("Ann", "/top")
	}
	if r.Press("Ann", "share").Replies != nil {
		t.Fatal("the share passed the limit on chatter")
	}
	r.Wait("1m")
	refused := r.Bot.Handle(t.Context(), r.Pressing("Ann", "share")).Replies
	if refused == nil {
		t.Fatal("a share that the limit dropped was used up")
	}
	r.Bot.Courier().Refused(t.Context(), refused[0])
	if r.Press("Ann", "share").Replies == nil || r.Press("Ann", "share").Replies != nil {
		t.Error("a share that the platform refused was used up, or one was posted twice")
	}
}

// A verdict and the line under it are two phrases, which the check of the files measures apart.
func TestAPuzzlesVerdictsFitAToastInEveryLanguage(t *testing.T) {
	r, longest := room.New(t, "group"), map[*locale.Language]string{}
	units := func(s string) int { return len(utf16.Encode([]rune(s))) }
	for range 7 { // each day of the week has its kind of puzzle
		r.Wait("24h")
		r.Say("Ann", "/puzzle")
		puzzle := r.Shown[len(r.Shown)-1]
		r.Press("Ann", "hint")
		for _, b := range puzzle.Buttons() {
			press := r.Request("Ann")
			press.Data, press.Pressed = puzzle.Data(b), puzzle.ID
			english := r.Handle(press).Notice // which can still be translated
			for _, l := range locale.All {
				if said := l.Say(english).String(); units(said) > units(longest[l]) {
					longest[l] = said
				}
			}
		}
	}
	for l, said := range longest {
		if units(said) > 200 {
			t.Errorf("%s is %d long: %s", l.Tag, units(said), said)
		}
	}
}

func TestATypedMoveGoesToThePuzzleUntilAGameIsTouched(t *testing.T) {
	for _, typed := range []string{"4L", "L on 4.", "/lol 4 L", "/lol move square:4 letter:L"} {
		r := room.New(t, "private")
		room.Expect(t, r.After("Ann: /lol 9", "Ann: /puzzle", "Ann: "+typed), "Right! L on 4")
		room.ExpectNone(t, r.Board(), "wrote")
	}
	for _, between := range []string{"Ann: /lol board", "Ann: /lol 10", "wait 25h"} {
		r := room.New(t, "private")
		room.Expect(t, r.After("Ann: /lol 9", "Ann: /puzzle", between, "Ann: 4L"), "Ann wrote L on 4")
	}
}

func TestEachPersonPicksTheirOwnSquareOnASharedPuzzle(t *testing.T) {
	for _, kind := range []string{"group", "discord"} {
		room.OnEachDatabase(t, func(t *testing.T, source string) {
			r := room.New(t, kind, room.KeptIn(t, source))
			r.After("Cat: /puzzle")
			room.Expect(t, r.After("Ann presses L"), "Pick a square first")
			for who, square := range map[string]string{"Ann": "4", "Bob": "2"} {
				if picked := r.Press(who, "+"+square); picked.Replies != nil || picked.Toast.String() != "Square "+square+": L or O?" {
					t.Errorf("%s got %+v", who, picked)
				}
			}
			r.Restart()
			room.Expect(t, r.After("Bob presses L"), "❌ L on 2")
			room.Expect(t, r.After("Ann presses L"), "Right!")
			room.Expect(t, r.After("Cat presses L"), "Pick a square first")
		})
	}
}

func TestAPrivatePuzzleShowsThePickedSquare(t *testing.T) {
	r := room.New(t, "private")
	room.Expect(t, r.After("Ann: /puzzle", "Ann presses +4"), "(edit of #1)", "<▸4>", "<L on 4> <O on 4>")
	room.Expect(t, r.After("wait 24h", "Ann: /puzzle", "Ann presses L"), "Pick a square first")
}
