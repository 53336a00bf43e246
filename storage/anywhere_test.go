package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"lolbot/game"
	"lolbot/game/lol"
	"lolbot/game/match"
	"lolbot/game/record"
)

// Bea is on another platform, where the ID of her private chat is her own.
var (
	bea     = match.Person{ID: "other:bea", Name: "Bea"}
	beaChat = match.Place{ID: "other:bea", Community: "other:bea"}
)

// across returns a match between Ann in the hall and Bea in her private chat.
func across(id match.ID) match.Match {
	m := posted(id)
	m.Seats[game.Second] = match.Player{Person: bea, Place: beaChat.ID}
	m.Away = []match.Board{{Place: beaChat, Message: match.MessageID(fmt.Sprint("other:bea:", id)), Owner: bea.ID}}
	return m
}

func awayBoardOf(m match.Match) match.BoardID {
	return match.BoardID{Match: m.ID, Place: m.Away[0].Place.ID}
}

func callTo(m match.Match, who match.Person) match.Call {
	return match.Call{BoardID: awayBoardOf(m), Who: who.ID, Reason: match.YourTurn, Version: m.Version}
}

// show notes that a process has drawn m on its board in a place.
func show(t *testing.T, s *Store, m match.Match, place match.PlaceID, by int64, at time.Time) {
	t.Helper()
	b, _ := m.BoardIn(place)
	_, err := s.NoteDeliveries(t.Context(), []match.Delivery{
		{BoardID: match.BoardID{Match: m.ID, Place: place}, Message: b.Message, Version: m.Version, At: at, By: by, Timed: true},
	})
	check(t, err)
}

func claimOn(t *testing.T, s *Store, platform match.Platform, now time.Time) []match.DueBoard {
	t.Helper()
	due, err := s.ClaimBoards(t.Context(), platform, now, 3)
	check(t, err)
	return due
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// must returns a function that checks the error of a call, and passes on its result.
func must[T any](result T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return result
	}
}

// dump returns every value of every table that a person could be found in.
func dump(t *testing.T, s *Store) string {
	var all strings.Builder
	for _, table := range tables {
		check(t, s.read(t.Context()).each(func(rows *sql.Rows) error {
			values := make([]any, len(must(rows.Columns())(t)))
			for i := range values {
				values[i] = new(string)
			}
			err := rows.Scan(values...)
			all.WriteString("\n" + table.name)
			for _, v := range values {
				all.WriteString(" " + *v.(*string))
			}
			return err
		}, `SELECT * FROM `+table.name))
	}
	return all.String()
}

func TestEachBoardOfAMatchIsDueOnItsOwnPlatform(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		m := across(1)
		insert(t, s, m)
		show(t, s, m, hall.ID, 1, noon)
		show(t, s, m, beaChat.ID, 2, noon)
		expect(t, "before the move", claimOn(t, s, "other", noon), nil)
		c := moved(m, "1O")
		c.After.Claim = match.Claim{Place: hall.ID, Until: noon.Add(match.ClaimTime)}
		check(t, s.Save(t.Context(), "", c))
		expect(t, "the board that was pressed", claimOn(t, s, "test", noon), nil)
		expect(t, "the other board", claimOn(t, s, "other", noon), []match.DueBoard{{BoardID: awayBoardOf(m), Message: m.Away[0].Message}})
		show(t, s, c.After, beaChat.ID, 2, noon.Add(time.Second))
		expect(t, "once it is delivered", claimOn(t, s, "other", noon.Add(time.Minute)), nil)
		expectClaims(t, s, "with the pressed board never delivered", noon.Add(time.Minute), 1)
	})
}

func TestAMatchIsFoundByItsCodeAndItsMessages(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, m, twin := t.Context(), across(1), posted(2)
		m.Code, twin.Code = "23456789AB", "23456789AB"
		insert(t, s, m, between(3, ann, bob))
		check(t, s.NotePing(ctx, pingOf("test:ping"), ann.ID))
		expect(t, "the code", must(s.WithCode(ctx, m.Code))(t), 1)
		for _, message := range []match.MessageID{m.Board, m.Away[0].Message, "test:ping"} {
			expect(t, string(message), must(s.ShownBy(ctx, message))(t), 1)
		}
		for _, wrong := range []string{"", "23456789AC"} {
			_, byCode := s.WithCode(ctx, match.Code(wrong))
			if _, err := s.ShownBy(ctx, match.MessageID(wrong)); !errors.Is(err, match.ErrNotFound) || !errors.Is(byCode, match.ErrNotFound) {
				t.Errorf("%q got %v and %v", wrong, byCode, err)
			}
		}
		if err := s.Save(ctx, "", match.Change{After: twin}); !errors.Is(err, match.ErrConflict) {
			t.Errorf("a second match with the code got %v", err)
		}
		check(t, s.Save(ctx, "", match.Change{Before: m, After: finished(m, game.Draw)}))
		expect(t, "the last result at the away board", must(s.LastFinished(ctx, bea.ID, beaChat.ID, ""))(t).ID, 1)
	})
}

func TestOnlyARecentStartLinkIsOffered(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		check(t, s.SaveStartLink(t.Context(), "test", "old", noon.Add(-turn)))
		check(t, s.SaveStartLink(t.Context(), "test", "new", noon))
		expect(t, "recent", must(s.StartLink(t.Context(), noon.Add(-time.Minute)))(t), "new")
		expect(t, "stale", must(s.StartLink(t.Context(), noon))(t), "")
	})
}

func TestPreferencesAreFoundByAHandleOnItsOwnPlatform(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, chosen := t.Context(), record.Preferences{NoChallenges: true}
		check(t, s.SavePreferences(ctx, ann, chosen))
		check(t, s.SavePreferences(ctx, cat, record.Preferences{NoPings: true}))
		expect(t, "by ID", must(s.Preferences(ctx, "test", cat))(t), record.Preferences{NoPings: true})
		check(t, s.Rename(ctx, match.Person{ID: ann.ID, Handle: "anna"}))
		expect(t, "by her new handle", must(s.Preferences(ctx, "test", match.Person{Handle: "anna"}))(t), chosen)
		for handle, platform := range map[string]match.Platform{"ann": "test", "": "test", "anna": "other"} {
			expect(t, "@"+handle, must(s.Preferences(ctx, platform, match.Person{Handle: handle}))(t), record.Preferences{})
		}
	})
}

func TestADeclineIsRememberedOneWay(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		for i, m := range []match.Match{between(1, ann, bob), between(2, bob, cat)} {
			m = finished(m, game.Undecided)
			m.Ending, m.Host = match.Declined, game.Seat(i)
			m.Seats[m.Host.Other()].Touched = noon
			insert(t, s, m)
		}
		ctx, before := t.Context(), noon.Add(-turn)
		expect(t, "by ID", must(s.Declined(ctx, ann.ID, match.Person{ID: bob.ID}, before))(t), true)
		expect(t, "by handle", must(s.Declined(ctx, cat.ID, match.Person{Handle: bob.Handle}, before))(t), true)
		expect(t, "the other way", must(s.Declined(ctx, bob.ID, ann, before))(t), false)
		expect(t, "long ago", must(s.Declined(ctx, ann.ID, bob, noon))(t), false)
	})
}

func TestFriendliesMoveNoRatingAndRepeatedWinsEarnLess(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		friendly := finished(between(1, ann, bob), game.FirstWins)
		friendly.Friendly = true
		insert(t, s, friendly)
		expect(t, "ratings after a friendly", count(t, s, "ratings"), 0)
		for i, lead := range []int{0, 1, 2, -3} {
			m := finished(between(match.ID(2+i), ann, bob), game.FirstWins)
			if i%2 == 1 {
				m = finished(between(m.ID, bob, ann), map[bool]game.Outcome{true: game.SecondWins, false: game.FirstWins}[lead > 0])
			}
			insert(t, s, m)
			m = load(t, s, m.ID)
			if want := record.RatingShift(m.Ratings[0], m.Ratings[1], m.Outcome) * record.Dampening(lead); math.Abs(m.RatingShift-want) > 1e-9 {
				t.Errorf("a win with a lead of %d moved %v, want %v", lead, m.RatingShift, want)
			}
		}
	})
}

func TestRivalProcessesTakeEachCallAndReminderOnce(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		const matches = 20
		ctx, processes := t.Context(), []*Store{open(t, source), open(t, source)}
		s, short := processes[0], noon.Add(turn*3/4)
		for id := range match.ID(matches) {
			m := across(1 + id)
			m.RemindAt = short
			insert(t, s, m)
			show(t, s, m, hall.ID, 1, noon)
			check(t, s.QueueCall(ctx, callTo(m, bea)))
		}
		expect(t, "calls on the wrong platform", must(s.TakeCalls(ctx, "test"))(t), nil)
		expect(t, "reminders too early", must(s.TakeReminders(ctx, "test", short.Add(-time.Microsecond)))(t), nil)
		expect(t, "reminders too late", must(s.TakeReminders(ctx, "test", noon.Add(turn)))(t), nil)
		var rivals sync.WaitGroup
		var calls [2][]match.Call
		var reminders [2][]match.ID
		for i, s := range processes {
			rivals.Go(func() {
				for range matches {
					called, err := s.TakeCalls(ctx, "other")
					reminded, failure := s.TakeReminders(ctx, "test", short)
					if calls[i], reminders[i] = append(calls[i], called...), append(reminders[i], reminded...); err != nil || failure != nil {
						t.Error(err, failure)
					}
				}
			})
		}
		rivals.Wait()
		var wantCalls []match.Call
		var wantReminders []match.ID
		for id := range match.ID(matches) {
			wantCalls, wantReminders = append(wantCalls, callTo(across(1+id), bea)), append(wantReminders, 1+id)
		}
		got := slices.Concat(calls[:]...)
		slices.SortFunc(got, func(a, b match.Call) int { return compareBoards(a.BoardID, b.BoardID) })
		expect(t, "calls", got, wantCalls)
		expect(t, "reminders", slices.Sorted(slices.Values(slices.Concat(reminders[:]...))), wantReminders)
	})
}

func TestARefusedBoardGetsNoCallAndIsMissedByItsReader(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, m := t.Context(), across(1)
		insert(t, s, m)
		newer := callTo(m, bea)
		newer.Reason, newer.Version = match.TimeIsShort, 3
		check(t, errors.Join(s.QueueCall(ctx, callTo(m, bea)), s.QueueCall(ctx, newer)))
		expect(t, "a call that replaced another", must(s.TakeCalls(ctx, "other"))(t), []match.Call{newer})

		check(t, errors.Join(s.NoteUnreachable(ctx, awayBoardOf(m)), s.QueueCall(ctx, newer)))
		expect(t, "a call to a refused board", must(s.TakeCalls(ctx, "other"))(t), nil)
		expect(t, "calls left", count(t, s, "calls"), 0)
		expect(t, "missed by its reader", must(s.Missed(ctx, bea.ID))(t), []match.BoardID{awayBoardOf(m)})
		expect(t, "missed by the opponent", must(s.Missed(ctx, ann.ID))(t), nil)
		check(t, s.NoteCaughtUp(ctx, awayBoardOf(m)))
		expect(t, "missed after catching up", must(s.Missed(ctx, bea.ID))(t), nil)
		check(t, s.Save(ctx, "", moved(m, "1O")))
		expect(t, "missed after another move", must(s.Missed(ctx, bea.ID))(t), []match.BoardID{awayBoardOf(m)})
		expect(t, "due after another move", claimOn(t, s, "other", noon), nil)
	})
}

func TestOnlyTheBoardOfThePlayerToMoveStartsTheClock(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, m, late := t.Context(), across(1), noon.Add(10*turn)
		m.RemindAt = noon.Add(turn * 3 / 4)
		insert(t, s, m)
		service := match.NewService(s, []match.Game{{Rules: lol.Rules()}}, match.Options{TurnTimeout: turn, Now: func() time.Time { return noon }})
		m = must(service.Play(ctx, match.Action{Who: ann, Where: hall}, must(service.Match(ctx, 1))(t), 0, "1O"))(t).After
		expect(t, "the board that starts the clock", claimOn(t, s, "other", noon)[0].StartsClock, true)
		show(t, s, m, hall.ID, 1, noon.Add(time.Minute))
		expect(t, "the deadline after the mover's board", load(t, s, 1).Deadline, noon.Add(turn))
		expect(t, "reminders of an unseen turn", must(s.TakeReminders(ctx, "test", m.RemindAt))(t), nil)
		expectOverdue(t, s, "with only the mover's board shown", late, 0)

		show(t, s, m, beaChat.ID, 2, late)
		expect(t, "the reminder", load(t, s, 1).RemindAt, late.Add(turn*3/4))
		expectOverdue(t, s, "just before the end", late.Add(turn-time.Microsecond), 0)
		expectOverdue(t, s, "at the end", late.Add(turn), 1)
	})
}

func TestDeliveriesOfTwoProcessesWithinASecondLeaveTheBoardDue(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		for i, c := range []struct {
			name string
			by   int64
			gap  time.Duration
			due  int
		}{
			{"one process", 1, time.Millisecond, 0},
			{"two, far apart", 2, 2 * time.Second, 0},
			{"two, close", 2, 900 * time.Millisecond, 1},
			{"two, with clocks that disagree", 2, -900 * time.Millisecond, 1},
		} {
			change := moved(posted(match.ID(1+i)), "1O")
			insert(t, s, change.Before)
			check(t, s.Save(t.Context(), "", change))
			show(t, s, change.Before, hall.ID, 1, noon)
			show(t, s, change.After, hall.ID, c.by, noon.Add(c.gap))
			expectClaims(t, s, c.name, noon, c.due)
			show(t, s, change.After, hall.ID, 1, noon.Add(c.gap+time.Millisecond))
			expectClaims(t, s, c.name+", once drawn again", noon.Add(time.Minute), 0)
		}
	})
}

func TestEraseLeavesNoPrivateChatAndLetsTheOtherBoardEnd(t *testing.T) {
	hosted := across(1)
	hosted.Place, hosted.Board, hosted.Owner = beaChat, "other:bea:1", bea.ID
	hosted.Away = []match.Board{{Place: hall, Message: "test:1"}}
	hosted.Seats[game.First].Place, hosted.Seats[game.Second].Place = hall.ID, ""
	for name, m := range map[string]match.Match{"guest": across(1), "host": hosted} {
		for _, outcome := range []game.Outcome{game.FirstWins, game.Undecided} {
			t.Run(fmt.Sprint(name, " ", outcome), func(t *testing.T) {
				onEach(t, func(t *testing.T, s *Store) {
					ctx, private := t.Context(), match.BoardID{Match: 1, Place: beaChat.ID}
					m := m
					m.Friendly = true
					insert(t, s, m)
					show(t, s, m, hall.ID, 1, noon)
					ended := finished(m, outcome)
					ended.Version++
					check(t, errors.Join(
						s.NotePing(ctx, match.Delivery{BoardID: private, Message: "other:bea:2"}, bea.ID),
						s.QueueCall(ctx, match.Call{BoardID: private, Who: bea.ID}), s.NoteUnreachable(ctx, private),
						s.Save(ctx, "", match.Change{Before: m, After: ended}), s.Erase(ctx, bea)))
					if left := dump(t, s); strings.Contains(strings.ToLower(left), "bea") {
						t.Errorf("she is still in:%s", left)
					}
					expectClaims(t, s, "for the opponent", noon, 1)
					if b, ok := load(t, s, 1).BoardIn(hall.ID); !ok || b.Message != "test:1" {
						t.Errorf("the opponent's board is %+v", b)
					}
				})
			})
		}
	}
}

func TestAwayBoardsFollowTheirCommunity(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		old, next := match.Place{ID: "other:group", Community: "other:group"}, match.Place{ID: "other:super", Community: "other:super"}
		visiting, twice, home := across(1), across(2), across(3)
		visiting.Away, visiting.Seats[game.Second].Place = []match.Board{{Place: old, Message: "other:group:1"}}, old.ID
		twice.Away = []match.Board{{Place: old, Message: "other:group:2"}, {Place: next, Message: "other:super:2"}}
		twice.Seats[game.Second].Place, home.Place = old.ID, old
		both := across(4)
		both.Place, both.Away = old, []match.Board{{Place: next, Message: "other:super:4"}}
		insert(t, s, visiting, twice, home, both)
		for range 2 {
			check(t, s.MoveCommunity(t.Context(), old, next))
		}
		m := load(t, s, 1)
		expect(t, "the board that moved", m.Boards(), []match.Board{{Place: hall, Message: visiting.Board}, {Place: next}})
		expect(t, "where its player is", m.Seats[game.Second].Place, next.ID)
		expect(t, "a board that was there already", load(t, s, 2).Away, twice.Away[1:])
		expect(t, "the boards of a match that moved", load(t, s, 3).Boards(), []match.Board{{Place: next}, home.Away[0]})
		expect(t, "a match that moved to its away board", load(t, s, 4).Boards(), []match.Board{{Place: next}})
		if left := dump(t, s); strings.Contains(left, "other:group") {
			t.Errorf("the old group is still in:%s", left)
		}
		if due := claimOn(t, s, "other", noon); !slices.Contains(due, match.DueBoard{BoardID: awayBoardOf(m)}) {
			t.Errorf("the moved board is not among %+v", due)
		}
		if err := s.Save(t.Context(), "", moved(visiting, "1O")); !isRefusal(err) {
			t.Errorf("a save from before the move got %v", err)
		}
	})
}

func TestAnUpgradeGivesRunningGamesAReminder(t *testing.T) {
	onEachSource(t, func(t *testing.T, source string) {
		db, translate := must(sql.Open("sqlite", source))(t), func(script string) string { return script }
		if isPostgres(source) {
			check(t, db.Close())
			db, translate = stdlib.OpenDB(*must(pgx.ParseConfig(source))(t)), toPostgres
		}
		run := func(script string) { must(db.ExecContext(t.Context(), translate(script)))(t) }
		for _, file := range must(fs.Glob(migrations, "migrations/000[123]_*.sql"))(t) {
			run(string(must(migrations.ReadFile(file))(t)))
		}
		run(`CREATE TABLE schema_version (version INTEGER NOT NULL, checks INTEGER NOT NULL); INSERT INTO schema_version VALUES (3, 0)`)
		invited := posted(3)
		invited.Phase = match.Invited
		for _, m := range []match.Match{posted(1), between(2, ann, match.Person{}), invited} {
			var columns []string
			var values []any
			all := slices.Concat(standingValues(m), progressValues(m), []any{int64(m.ID)})
			old := must(db.QueryContext(t.Context(), `SELECT * FROM matches`))(t)
			known := must(old.Columns())(t)
			check(t, errors.Join(old.Err(), old.Close()))
			for i, column := range strings.Fields(strings.ReplaceAll(matchColumns, ",", " ")) {
				if slices.Contains(known, column) {
					columns, values = append(columns, column), append(values, all[i])
				}
			}
			list := strings.Join(columns, ", ")
			must(db.ExecContext(t.Context(), translate(`INSERT INTO matches (`+list+`) VALUES (`+placeholders(list)+`)`), values...))(t)
		}
		check(t, db.Close())
		s := open(t, source)
		for id, want := range map[match.ID]time.Time{1: noon.Add(turn * 3 / 4), 2: {}, 3: {}} {
			expect(t, fmt.Sprint("the reminder of match ", id), load(t, s, id).RemindAt, want)
		}
	})
}
