package storage

import (
	"context"
	"time"

	"lolbot/game/match"
	"lolbot/game/record"
)

var presenceTables = []table{{
	name: "communities",
	chat: chatColumns{
		place: "place", community: "community", unique: []string{"community"},
		// A platform may announce a group's new self as one that the bot has just joined, before the move or after it.
		before: func(_, to match.Place) []step {
			return []step{{`INSERT INTO communities (community, place) VALUES (?, ?) ON CONFLICT (community) DO UPDATE SET greet_at = 0`,
				[]any{string(to.Community), string(to.ID)}}}
		},
	},
}}

func keyOfCommunity(p record.Parcel) []any { return []any{string(p.Place.Community)} }

var greetingTopic = topic{
	from: `communities WHERE greet_at > 0 AND community LIKE ?`, dueAt: `greet_at`,
	columns: `community, place`, fields: func(p *record.Parcel) []any { return []any{&p.Place.Community, &p.Place.ID} },
	claim: &claim{table: "communities", key: `community = ?`, keyOf: keyOfCommunity, waiting: `greet_at > 0`},
	settle: bySteps(func(p record.Parcel, _ match.MessageID) []step {
		return []step{{`UPDATE communities SET greet_at = 0 WHERE community = ?`, keyOfCommunity(p)}}
	}),
}

// An erasure that is settled, and not made, is put off.
var erasureTopic = topic{
	from: `communities WHERE erase_at > 0 AND community LIKE ?`, dueAt: `erase_at`,
	columns: `community`, fields: func(p *record.Parcel) []any { return []any{&p.Place.Community} },
	settle: bySteps(func(p record.Parcel, _ match.MessageID) []step {
		return []step{{`UPDATE communities SET erase_at = ? WHERE community = ? AND erase_at > 0`, []any{micros(p.At.Add(time.Hour)), string(p.Place.Community)}}}
	}),
}

// NoteAdded records that the bot is in a community. Unless that was known, a
// greeting falls due in its place, if it has one and greetAt is not zero.
func (s *Store) NoteAdded(ctx context.Context, where match.Place, language match.Language, greetAt time.Time) error {
	return s.writeSteps(ctx, []step{noteAdded(where, language, greetAt)})
}

func noteAdded(where match.Place, language match.Language, greetAt time.Time) step {
	return step{`INSERT INTO communities (community, place, language, greet_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (community) DO UPDATE SET place = excluded.place, language = excluded.language, greet_at = excluded.greet_at, erase_at = 0
		WHERE communities.erase_at <> 0`,
		[]any{string(where.Community), string(where.ID), string(language), micros(greetAt) * bit(where.ID != "")}}
}

// NotePresent is [Store.NoteAdded] for any number of communities, none of which is to be greeted.
func (s *Store) NotePresent(ctx context.Context, communities []match.CommunityID) error {
	var steps []step
	for _, community := range communities {
		steps = append(steps, noteAdded(match.Place{Community: community}, "", time.Time{}))
	}
	return s.writeSteps(ctx, steps)
}

// NoteRemoved records that the bot has left a community, whose erasure then falls due at some time.
func (s *Store) NoteRemoved(ctx context.Context, where match.Place, eraseAt time.Time) error {
	_, err := s.writeOne(ctx, `INSERT INTO communities (community, place, erase_at) VALUES (?, ?, ?)
		ON CONFLICT (community) DO UPDATE SET greet_at = 0, erase_at = excluded.erase_at WHERE communities.erase_at = 0`,
		string(where.Community), string(where.ID), micros(eraseAt))
	return err
}

// Communities returns those of a platform that the bot is known to be in.
func (s *Store) Communities(ctx context.Context, platform match.Platform) (all []match.CommunityID, err error) {
	err = s.read(ctx).each(onto(&all), `SELECT community FROM communities WHERE erase_at = 0 AND community LIKE ?`, placesOf(platform))
	return all, err
}

// GreetingLanguage returns the one that [Store.NoteAdded] was given.
func (s *Store) GreetingLanguage(ctx context.Context, community match.CommunityID) (language match.Language, err error) {
	err = s.read(ctx).each(into(&language), `SELECT language FROM communities WHERE community = ?`, string(community))
	return language, err
}

// RunningIn returns the running matches that have a board in a community.
func (s *Store) RunningIn(ctx context.Context, community match.CommunityID) (ids []match.ID, err error) {
	err = s.read(ctx).each(onto(&ids), `SELECT id FROM matches WHERE phase = 1
		AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND boards.community = ?)`, string(community))
	return ids, err
}

// EraseCommunity erases a community's settings and leaderboards. People's own records stay, and so do its bans.
func (s *Store) EraseCommunity(ctx context.Context, community match.CommunityID, now time.Time) error {
	return s.writeSteps(ctx, eraseCommunity(community, untilErased, now))
}

// EraseRemoved erases all that is a community's own, unless the bot has come back to it.
func (s *Store) EraseRemoved(ctx context.Context, community match.CommunityID, now time.Time) error {
	return s.write(ctx, func(tx querier) error {
		removed, err := tx.exec(`UPDATE communities SET erase_at = -1, language = '' WHERE community = ? AND erase_at > 0`, string(community))
		if err != nil || removed == 0 {
			return err
		}
		return tx.run(eraseCommunity(community, untilRemoved, now))
	})
}

// eraseAgain is for what a game leaves in a community that has been erased: a rematch can begin at any time.
func eraseAgain(community match.CommunityID, now time.Time) step {
	return step{`UPDATE communities SET erase_at = ? WHERE community = ? AND erase_at < 0`, []any{micros(now), string(community)}}
}

func eraseCommunity(community match.CommunityID, longest life, now time.Time) (steps []step) {
	for _, t := range tables {
		if t.chat.life != forEver && t.chat.life <= longest {
			steps = append(steps, step{`DELETE FROM ` + t.name + ` WHERE community = ?`, []any{string(community)}})
		}
	}
	// A season before the first keeps the old results out of the rating that /stats draws.
	return append(steps, step{`INSERT INTO seasons VALUES (?, 0, ?) ON CONFLICT DO NOTHING`, []any{string(community), micros(now)}})
}
