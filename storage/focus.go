package storage

import (
	"context"
	"time"

	"lolbot/game/match"
)

// Focus returns what [Store.SaveFocus] last saved for a person in a place.
func (s *Store) Focus(ctx context.Context, user match.UserID, place match.PlaceID) (data string, at time.Time, err error) {
	var when int64
	err = s.read(ctx).each(into(&data, &when), `SELECT data, at FROM focus WHERE user_id = ? AND place = ?`, string(user), string(place))
	return data, fromMicros(when), err
}

// SaveFocus records the puzzle that a person has just touched in a place.
func (s *Store) SaveFocus(ctx context.Context, user match.UserID, place match.PlaceID, data string, at time.Time) error {
	_, err := s.writeOne(ctx, `INSERT INTO focus (user_id, place, data, at) VALUES (?, ?, ?, ?)
		ON CONFLICT (user_id, place) DO UPDATE SET data = excluded.data, at = excluded.at`, string(user), string(place), data, micros(at))
	return err
}
