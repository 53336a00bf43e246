package storage

import (
	"context"

	"lolbot/game"
	"lolbot/game/match"
	"lolbot/game/record"
)

// Rename stores a person's present name in their ratings and unfinished
// matches, and in the finished ones that have none.
func (s *Store) Rename(ctx context.Context, who match.Person) error {
	user := string(who.ID)
	steps := []step{
		{`UPDATE ratings SET name = ? WHERE user_id = ? AND name <> ?`, []any{who.Name, user, who.Name}},
		{`UPDATE past_ratings SET name = ? WHERE user_id = ? AND name <> ?`, []any{who.Name, user, who.Name}},
		{`UPDATE entrants SET name = ? WHERE user_id = ? AND name <> ?`, []any{who.Name, user, who.Name}},
		{`UPDATE preferences SET handle = ? WHERE user_id = ? AND handle <> ?`, []any{who.Handle, user, who.Handle}},
	}
	for seat, holds := range map[string]string{"first": asFirst, "second": asSecond} {
		steps = append(steps, step{
			`UPDATE matches SET ` + seat + `_name = ?, revision = revision + 1
			WHERE ` + holds + ` AND ` + seat + `_name <> ? AND (phase < 2 OR ` + seat + `_name = '')`,
			[]any{who.Name, user, who.Name},
		})
	}
	return s.writeSteps(ctx, steps)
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
