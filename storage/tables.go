package storage

import (
	"context"
	"slices"

	"lolbot/game/match"
)

// A table says how its rows name people and chats. Erasing either, renaming, a group's
// move and a copy all follow from that, and a test compares it with the schema.
type table struct {
	name   string
	people []personColumns
	chat   chatColumns
	// beforeErase is for what the declarations cannot say. It runs before any table's are applied.
	beforeErase func(tx querier, who match.Person) error
	// rename takes the place of setting a new name in every row.
	rename func(who match.Person) []step
}

// personColumns are those that name one person. All but id may be empty.
type personColumns struct {
	id, name, handle string
	// kept says that the row is others' too. Erasing then leaves it, without the
	// person and without their private columns.
	kept    bool
	private []string
	// erasedBy names the table whose beforeErase sees to these rows, if it takes more than their id.
	erasedBy string
}

// chatColumns are those that name a chat. Any may be empty.
type chatColumns struct {
	place, community string
	others           []string // which only before or instead can move
	// unique lists the columns of a key that has one of those in it. Of two rows
	// that would have the same after a move, the old chat's stays.
	unique []string
	// before prepares a move, and instead makes it where a new ID is not all that changes.
	before, instead func(from, to match.Place) []step
	life            life
}

// A life says how long a community's rows are kept.
type life int

const (
	forEver      life = iota // they are part of people's own records
	untilErased              // by an administrator, or as below
	untilRemoved             // the bot has long been gone from there
)

// tables lists every table that holds data, each after those that it refers to,
// and in the order in which transactions lock them.
var tables = slices.Concat(tournamentTables, matchTables, boardTables, pingTables, reactionTables, ratingTables, ladderTables, seasonTables,
	memberTables, peopleTables, communityTables, presenceTables, banTables, dailyTables, subscriptionTables, practiceTables, passTables, lookTables)

// ofUser is for a table whose rows each belong to the person in user_id.
var ofUser = []personColumns{{id: "user_id"}}

// Erase implements [match.Store]. A result against a person stays, without the
// name, because it is part of the opponent's record too. A long history takes
// several transactions, so after a failure some of it may be gone: erase again.
func (s *Store) Erase(ctx context.Context, who match.Person) error {
	if err := s.eraseOldResults(ctx, who.ID); err != nil {
		return err
	}
	err := s.write(ctx, func(tx querier) error {
		if err := renameOwnPlaces(tx, who.ID); err != nil {
			return err
		}
		var steps []step
		for _, t := range tables {
			if t.beforeErase != nil {
				if err := t.beforeErase(tx, who); err != nil {
					return err
				}
			}
			for _, p := range t.people {
				if p.erasedBy == "" {
					steps = append(steps, p.erase(t.name, who.ID))
				}
			}
		}
		return tx.run(steps)
	})
	if err == nil {
		s.writer.emptyLog(ctx)
	}
	return err
}

// is takes a user. A query must repeat the condition of a partial index to use it.
func (p personColumns) is() string { return p.id + ` = ? AND ` + p.id + ` <> ''` }

func (p personColumns) erase(table string, user match.UserID) step {
	if !p.kept {
		return step{`DELETE FROM ` + table + ` WHERE ` + p.is(), []any{string(user)}}
	}
	set := p.id + ` = ?`
	for _, column := range append([]string{p.name, p.handle}, p.private...) {
		if column != "" {
			set += `, ` + column + ` = ''`
		}
	}
	return step{`UPDATE ` + table + ` SET ` + set + ` WHERE ` + p.is(), []any{string(match.Forgotten), string(user)}}
}

// Rename stores a person's present name wherever it is kept. A finished match
// keeps the name that it has.
func (s *Store) Rename(ctx context.Context, who match.Person) error {
	var steps []step
	for _, t := range tables {
		if t.rename != nil {
			steps = append(steps, t.rename(who)...)
			continue
		}
		for _, p := range t.people {
			for _, c := range [][2]string{{p.name, who.Name}, {p.handle, who.Handle}} {
				if column, value := c[0], c[1]; column != "" {
					steps = append(steps, step{`UPDATE ` + t.name + ` SET ` + column + ` = ? WHERE ` + p.is() + ` AND ` + column + ` <> ?`, []any{value, string(who.ID), value}})
				}
			}
		}
	}
	return s.writeSteps(ctx, steps)
}
