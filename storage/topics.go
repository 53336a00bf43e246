package storage

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

// A topic says where the due things of one kind are kept. They stay in the table
// of what they are about, so the transaction that causes one stores it, whichever
// release runs it.
type topic struct {
	// from follows FROM, ends in a condition, and takes a pattern for the platform's places.
	from    string
	dueAt   string // empty if a row is due at once
	columns string
	fields  func(*record.Parcel) []any // where the columns go
	claim   *claim                     // nil for a job
	// settle stores the end of a parcel, and returns the message that it has replaced.
	settle func(tx querier, p record.Parcel, delivered match.MessageID) (match.MessageID, error)
}

// A claim says how a row is kept for the one process that is sending it.
type claim struct {
	table   string // which has a column claimed_until
	key     string
	keyOf   func(record.Parcel) []any
	waiting string // holds of a row that is not settled
	free    string // takes the time; empty means that the last claim has lapsed
	also    string // more to set
	doubts  bool   // the table has a column doubtful
}

// row takes a key twice. It passes over a row that is locked, which would hold up all that is claimed with it.
func (c *claim) row() string {
	return c.key + ` AND EXISTS (SELECT 1 FROM ` + c.table + ` WHERE ` + c.key + ` FOR UPDATE SKIP LOCKED)`
}

var topics = map[record.Topic]topic{
	record.Boards: boardTopic, record.OverdueBoards: overdueBoardTopic,
	record.Pings: pingTopic, record.SpentPings: spentPingTopic,
	record.OverdueTurns: overdueTurnTopic, record.ShortTurns: shortTurnTopic, record.OldOffers: oldOfferTopic,
	record.TournamentMessages: tournamentTopic, record.Rounds: roundTopic, record.OldDuels: oldDuelTopic,
	record.TournamentLetters: letterTopic, record.DailyMessages: dailyTopic, record.Greetings: greetingTopic, record.Erasures: erasureTopic,
	record.Reactions: reactionTopic, record.OldPasses: oldPassTopic,
}

func placesOf(platform match.Platform) string { return string(platform) + ":%" }

// Agenda returns, in one statement, when each of some topics next has something
// due on a platform. It leaves out those with nothing waiting. What has been
// claimed counts as due until it is settled.
func (s *Store) Agenda(ctx context.Context, platform match.Platform, wanted []record.Topic) (map[record.Topic]time.Time, error) {
	var parts []string
	var patterns, dest []any
	times := make([]sql.NullInt64, len(wanted))
	for i, name := range wanted {
		t := topics[name]
		parts = append(parts, `(SELECT `+cmp.Or(t.dueAt, "0")+` FROM `+t.from+t.order()+` LIMIT 1)`)
		patterns, dest = append(patterns, placesOf(platform)), append(dest, &times[i])
	}
	err := s.read(ctx).each(into(dest...), `SELECT `+strings.Join(parts, ", "), patterns...)
	agenda := map[record.Topic]time.Time{}
	for i, at := range times {
		if at.Valid {
			agenda[wanted[i]] = time.UnixMicro(at.Int64)
		}
	}
	return agenda, err
}

func (t topic) order() string {
	if t.dueAt == "" {
		return ""
	}
	return ` ORDER BY ` + t.dueAt
}

// takeable returns the condition under which a row is due and nobody holds it.
func (t topic) takeable(now time.Time) (condition string, args []any) {
	if t.dueAt != "" {
		condition, args = ` AND `+t.dueAt+` <= ?`, append(args, micros(now))
	}
	if t.claim != nil {
		condition, args = condition+` AND `+cmp.Or(t.claim.free, `claimed_until <= ?`), append(args, micros(now))
	}
	return condition, args
}

// Claim returns at most n of a topic's due parcels on a platform. A message goes
// to just one of the processes that ask, for [match.ClaimTime], and is due again
// after that unless it has been renewed or settled.
func (s *Store) Claim(ctx context.Context, name record.Topic, platform match.Platform, now time.Time, n int) ([]record.Parcel, error) {
	t := topics[name]
	takeable, times := t.takeable(now)
	var unlocked string
	if t.claim == nil { // a claim passes over locked rows by itself
		unlocked = ` FOR UPDATE SKIP LOCKED`
	}
	order := cmp.Or(t.order(), ` ORDER BY claimed_until`) // so that what keeps coming back starves nothing
	var found []record.Parcel
	err := s.read(ctx).each(func(rows *sql.Rows) error {
		found = append(found, record.Parcel{Topic: name, At: now})
		return rows.Scan(t.fields(&found[len(found)-1])...)
	}, `SELECT `+t.columns+` FROM `+t.from+takeable+order+` LIMIT ?`+unlocked, slices.Concat([]any{placesOf(platform)}, times, []any{n})...)
	if err != nil {
		return nil, err
	} else if found == nil || t.claim == nil {
		return found, nil
	}
	slices.SortFunc(found, compareParcels)
	take := `UPDATE ` + t.claim.table + ` SET claimed_until = ?` + t.claim.also + ` WHERE ` + t.claim.row() + ` AND ` + t.claim.waiting + takeable
	var claimed []record.Parcel
	err = s.write(ctx, func(tx querier) error {
		claimed = nil
		for _, p := range found {
			won, err := tx.exec(take, slices.Concat([]any{micros(now.Add(match.ClaimTime))}, t.claim.keyOf(p), t.claim.keyOf(p), times)...)
			if err != nil {
				return err
			} else if won > 0 {
				claimed = append(claimed, p)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// compareParcels gives a topic's parcels one order.
func compareParcels(a, b record.Parcel) int {
	return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Place.ID, b.Place.ID), cmp.Compare(a.User, b.User), cmp.Compare(a.Message, b.Message))
}

// Renew keeps parcels for the process that is still sending them, and notes which are doubtful.
func (s *Store) Renew(ctx context.Context, parcels []record.Parcel, now time.Time) error {
	if len(parcels) == 0 {
		return nil
	}
	var steps []step
	for _, p := range parcels {
		c := topics[p.Topic].claim
		set, args := `claimed_until = ?`, []any{micros(now.Add(match.ClaimTime))}
		if c.doubts {
			set, args = set+`, doubtful = ?`, append(args, bit(p.Doubtful))
		}
		steps = append(steps, step{`UPDATE ` + c.table + ` SET ` + set + ` WHERE ` + c.row(), slices.Concat(args, c.keyOf(p), c.keyOf(p))})
	}
	return s.writeSteps(ctx, steps)
}

// Settle ends a parcel: it has been delivered as a message, or with none it has
// been refused, done or found obsolete. Settle returns the message that a new
// post has replaced, if any. Boards end by [Store.NoteDeliveries] or [Store.NoteUnreachable].
func (s *Store) Settle(ctx context.Context, p record.Parcel, delivered match.MessageID) (replaced match.MessageID, err error) {
	if settle := topics[p.Topic].settle; settle != nil {
		err = s.write(ctx, func(tx querier) (err error) {
			replaced, err = settle(tx, p, delivered)
			return err
		})
	}
	return replaced, err
}

// bySteps returns a way to settle that replaces no message.
func bySteps(steps func(record.Parcel, match.MessageID) []step) func(querier, record.Parcel, match.MessageID) (match.MessageID, error) {
	return func(tx querier, p record.Parcel, delivered match.MessageID) (match.MessageID, error) {
		return "", tx.run(steps(p, delivered))
	}
}
