package storage

import (
	"context"
	"time"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

var peopleTables = []table{
	{name: "preferences", people: []personColumns{{id: "user_id", handle: "handle"}}},
	{name: "setups", people: ofUser},
	{name: "focus", people: ofUser, chat: chatColumns{place: "place", unique: []string{"user_id", "place"}}},
}

// NameOf returns the name under which a person last played, or "".
func (s *Store) NameOf(ctx context.Context, user match.UserID) (name string, err error) {
	err = s.read(ctx).each(into(&name), `SELECT name FROM (
		SELECT id, first_name AS name FROM matches WHERE `+asFirst+`
		UNION ALL SELECT id, second_name FROM matches WHERE `+asSecond+`) AS played ORDER BY id DESC LIMIT 1`, string(user), string(user))
	return name, err
}

// Preferences returns what a person has chosen for themselves. Someone who is
// known only by their handle is looked for on a platform.
func (s *Store) Preferences(ctx context.Context, platform match.Platform, who match.Person) (p record.Preferences, err error) {
	const query = `SELECT in_words, no_pings, no_challenges, language, app_language FROM preferences WHERE `
	scan := into(&p.InWords, &p.NoPings, &p.NoChallenges, &p.Language, &p.AppLanguage)
	if who.ID != "" {
		err = s.read(ctx).each(scan, query+`user_id = ?`, string(who.ID))
	} else {
		err = s.read(ctx).each(scan, query+`handle = ? AND handle <> '' AND user_id LIKE ?`, who.Handle, string(platform)+":%")
	}
	return p, err
}

// SavePreferences replaces a person's preferences.
func (s *Store) SavePreferences(ctx context.Context, who match.Person, p record.Preferences) error {
	_, err := s.writeOne(ctx, `INSERT INTO preferences (user_id, handle, in_words, no_pings, no_challenges, language, app_language)
		VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (user_id) DO UPDATE SET handle = excluded.handle, language = excluded.language, app_language = excluded.app_language,
			in_words = excluded.in_words, no_pings = excluded.no_pings, no_challenges = excluded.no_challenges`,
		string(who.ID), who.Handle, bit(p.InWords), bit(p.NoPings), bit(p.NoChallenges), string(p.Language), string(p.AppLanguage))
	return err
}

// LastSetup returns the words that would start a game as a person last set it up, or "".
func (s *Store) LastSetup(ctx context.Context, user match.UserID, kind game.Kind) (words string, err error) {
	err = s.read(ctx).each(into(&words), `SELECT words FROM setups WHERE user_id = ? AND kind = ?`, string(user), string(kind))
	return words, err
}

// SaveSetup replaces what [Store.LastSetup] returns.
func (s *Store) SaveSetup(ctx context.Context, user match.UserID, kind game.Kind, words string) error {
	_, err := s.writeOne(ctx, `INSERT INTO setups (user_id, kind, words) VALUES (?, ?, ?)
		ON CONFLICT (user_id, kind) DO UPDATE SET words = excluded.words WHERE setups.words <> excluded.words`, string(user), string(kind), words)
	return err
}

// Focus returns what [Store.SaveFocus] last saved for a person in a place.
func (s *Store) Focus(ctx context.Context, user match.UserID, place match.PlaceID) (data string, at time.Time, err error) {
	var when int64
	err = s.read(ctx).each(into(&data, &when), `SELECT data, at FROM focus WHERE user_id = ? AND place = ?`, string(user), string(place))
	return data, fromMicros(when), err
}

// SaveFocus records the puzzle that a person has just touched in a place.
func (s *Store) SaveFocus(ctx context.Context, user match.UserID, place match.PlaceID, data string, at time.Time) error {
	return s.SavePick(ctx, user, place, data, "", at)
}

// SavePick is [Store.SaveFocus], with the first half of a move that they have picked on that puzzle.
func (s *Store) SavePick(ctx context.Context, user match.UserID, place match.PlaceID, data string, picked game.Move, at time.Time) error {
	_, err := s.writeOne(ctx, `INSERT INTO focus (user_id, place, data, picked, at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (user_id, place) DO UPDATE SET data = excluded.data, picked = excluded.picked, at = excluded.at`,
		string(user), string(place), data, string(picked), micros(at))
	return err
}

// Pick returns what [Store.SavePick] last saved for a person in a place, if that was on this puzzle.
func (s *Store) Pick(ctx context.Context, user match.UserID, place match.PlaceID, data string) (picked game.Move, err error) {
	err = s.read(ctx).each(into(&picked), `SELECT picked FROM focus WHERE user_id = ? AND place = ? AND data = ?`, string(user), string(place), data)
	return picked, err
}
