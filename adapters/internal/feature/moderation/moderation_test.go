package moderation_test

import (
	"context"
	"strings"
	"testing"

	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/testkit/room"
	"lolbot/game/match"
)

const refusal = "An administrator of that server or group has banned you"

func banBob(r *room.Room) string {
	return r.Settled("Ann: /moderate @Bob", "Ann presses ban")
}

func TestABanRefusesEveryWayToPlayUntilItIsLifted(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "discord", room.KeptIn(t, source))
		r.Settled("Ann: /puzzle", "Ann: /tournament", "Cat: /ttt friend")
		room.Expect(t, banBob(r), "They are banned")
		r.Restart()
		for _, input := range []string{"Bob: /lol", "Bob: /ttt @Cat", "Bob: /tournament", "Bob presses join", "Bob presses hint", "Bob: /join CODE"} {
			mark := len(r.Shown)
			if room.Expect(t, r.Settled(input), "(notice) "+refusal); len(r.Shown) != mark {
				t.Errorf("%q showed %s", input, r.Shown[mark].Text)
			}
		}
		room.Expect(t, r.Settled("Dan: /lol @Bob"), "(notice) The other player is not allowed")
		room.Expect(t, r.Settled("Ann: /moderate @Bob"), "Bob is banned")
		room.Expect(t, r.Settled("Ann presses unban", "Bob: /lol 9"), "9 squares")
	})
}

func TestABannedPersonIsToldWhyInPrivateOnly(t *testing.T) {
	r := room.New(t, "group")
	banBob(r)
	for _, command := range []string{"/lol", "/help", "/preferences", "/settings", "/moderate", "/forget"} {
		if told := r.Settled("Bob: " + command); !strings.Contains(told, "in test:bob)\n"+refusal) || strings.Count(told, "(") != 1 {
			t.Errorf("%s got\n%s", command, told)
		}
	}
	if r.Closed = "test:bob"; r.Settled("Bob: /lol") != "" {
		t.Error("the group was told instead")
	}
}

func TestABanLeavesOtherCommunitiesAndOwnRecordsAlone(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Bob", "Cat")
	r.After(room.InClub)
	r.Win("Bob", "Cat")
	r.Settled("Bob: /lol 9 first @Cat", "Cat presses join", room.InHall)
	banBob(r)
	room.Expect(t, r.Settled(room.InClub, "Bob presses 1O"), "Bob wrote O on 1")
	room.Expect(t, r.After("Cat: /top"), "1) Bob")
	room.Expect(t, r.After(room.AtBobsHere, "Bob: /stats"), "2 won")
	room.Expect(t, r.After("Bob: /ttt hard"), "Tic-tac-toe")
}

func TestABanTakesSomeoneOffEveryTableAndErasesNothing(t *testing.T) {
	room.OnEachDatabase(t, func(t *testing.T, source string) {
		r := room.New(t, "discord", room.KeptIn(t, source))
		r.Win("Bob", "Cat")
		r.After("Ann: /settings", "Ann presses daily", "Ann presses hour-11", "Bob: /puzzle", "Bob presses "+r.PuzzleAnswer(), "Cat presses "+r.PuzzleAnswer())
		tables := []string{"Cat: /top", "Cat: /top lol", "Cat: /top month", "Cat: /top puzzles"}
		banBob(r)
		for _, table := range tables {
			shown := r.After(table)
			room.Expect(t, shown, "1) Cat")
			room.ExpectNone(t, shown, "Bob")
		}
		room.Expect(t, r.Settled("wait 23h"), "solved here by: Cat\n")
		r.After("Ann presses unban")
		for _, table := range tables {
			room.Expect(t, r.After(table), "1) Bob")
		}
	})
}

func TestABanVoidsRunningGamesAndInvitations(t *testing.T) {
	r := room.New(t, "discord")
	r.Settled("Bob: /ttt hard", "Bob: /lol 9 first @Cat", "Cat presses join", "Bob presses 1O", "Cat presses 2O", "Dan: /mastermind @Bob")
	if shown := banBob(r); strings.Count(shown, "An administrator called this game off") != 3 {
		t.Errorf("the ban showed\n%s", shown)
	}
	if left, err := r.Store().Unfinished(t.Context(), room.Person("Bob").ID); left != nil || err != nil {
		t.Errorf("he still has %v, %v", left, err)
	}
	room.Expect(t, r.After("Cat: /stats"), "no finished games")
	room.Expect(t, r.After("Cat: /top"), "Nobody is ranked")
}

func TestAnAdministratorWhoBansTheirOpponentResigns(t *testing.T) {
	r := room.Friends(t)
	room.Expect(t, r.After("Ann: /moderate @Bob"), "you would resign")
	room.Expect(t, r.Settled("Ann presses ban"), "Bob wins")
	room.Expect(t, r.After("Ann: /stats"), "0 won, 0 drawn, 1 lost")
}

func TestABanHoldsAgainstActsFromElsewhere(t *testing.T) {
	r := room.New(t, "group")
	r.Win("Bob", "Cat")
	banBob(r)
	room.Expect(t, r.Settled("Cat presses rematch"), "(notice) The other player is not allowed")
	room.Expect(t, r.Settled("Cat: /lol invite", room.AtBobsHere, "Bob: /join CODE"), refusal)
}

func TestForgetDoesNotLiftABan(t *testing.T) {
	r := room.New(t, "discord")
	r.Win("Bob", "Cat")
	banBob(r)
	room.Expect(t, r.After("Bob: /forget", "Bob presses yes"), "erased")
	room.Expect(t, r.After("Bob: /lol"), refusal)
	room.Expect(t, r.After("Ann: /settings", "Ann presses erase", "Ann presses yes", "Bob: /lol"), refusal)
}

func TestTheRightToBanIsCheckedAtEachPress(t *testing.T) {
	r := room.New(t, "group")
	room.Expect(t, r.After("Cat: /moderate @Bob"), "Only an administrator")
	room.Expect(t, r.After("Ann: /moderate @Bob", "Cat presses ban"), "Only an administrator")
	r.Dress = func(request *core.Request) {
		request.IsAdmin = func(context.Context) (bool, error) { return false, nil }
	}
	room.Expect(t, r.After("Ann presses ban"), "Only an administrator")
	room.Expect(t, r.After("Bob: /lol 9"), "9 squares")
	r.Dress = nil
	room.Expect(t, r.After("Ann presses ban", "Cat presses unban"), "Only an administrator")
}

func TestModerateSaysWhatItNeeds(t *testing.T) {
	r := room.New(t, "group")
	room.Expect(t, r.After("Ann: /moderate"), "name them", "in reply")
	room.Expect(t, r.After("Ann: /moderate @Ann"), "yourself")
	room.Expect(t, r.After("Ann: /moderate @LolBot"), "or a bot")
	room.Expect(t, r.After(room.AtAnns, "Ann: /moderate @Bob"), "server or group")
}

func TestAUserNameFindsSomeoneWhoHasPlayedHere(t *testing.T) {
	r := room.New(t, "group")
	r.Dress = func(request *core.Request) { request.Who.Handle = "the_" + strings.ToLower(request.Who.Name) }
	naming := func() string {
		request := r.Typing("Ann", "/moderate")
		request.Mentioned = match.Person{Handle: "the_bob"}
		mark := len(r.Shown)
		return r.Describe(r.Handle(request), r.Shown[mark:], false)[len(r.Shown)-mark]
	}
	room.Expect(t, naming(), "I do not know who")
	r.After("Bob: /lol 9")
	room.Expect(t, naming(), "Ban Bob")
}

func TestOneAdministratorCannotLockOutAnother(t *testing.T) {
	r := room.New(t, "group")
	if err := r.Store().SetBanned(t.Context(), r.Place.Community, room.Person("Ann").ID, true); err != nil {
		t.Fatal(err)
	}
	room.Expect(t, r.After("Ann: /lol 9"), refusal)
	room.Expect(t, r.After("Ann: /moderate @Ann", "Ann presses unban", "Ann: /lol 9"), "9 squares")
}

func TestALookAtABanThatAKillCutShortFinishesIt(t *testing.T) {
	r := room.New(t, "discord")
	r.Settled("Bob: /lol 9 first @Cat", "Cat presses join")
	if err := r.Store().SetBanned(t.Context(), r.Place.Community, room.Person("Bob").ID, true); err != nil {
		t.Fatal(err)
	}
	room.Expect(t, r.Settled("Ann: /moderate @Bob"), "Bob is banned", "called this game off")
}
