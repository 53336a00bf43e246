package storage

import "testing"

func TestTranslationSparesCommentsLiteralsAndNames(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		const literal = `it's REAL? -- an INTEGER WITHOUT ROWID`
		_, err := s.writeOne(t.Context(), `CREATE TABLE odd (REALM INTEGER PRIMARY KEY, "why?" TEXT, UNREAL REAL) WITHOUT ROWID`)
		check(t, err)
		_, err = s.writeOne(t.Context(), `INSERT INTO odd -- isn't it odd?
			VALUES (?, /* who's
			there? */ 'it''s REAL? -- an INTEGER WITHOUT ROWID', ?)`, int64(1)<<60, 0.1)
		check(t, err)
		var (
			whole    int64
			words    string
			fraction float64
		)
		check(t, s.read(t.Context()).each(into(&whole, &words, &fraction), `SELECT realm, "why?", unreal FROM odd WHERE realm > ?`, 0))
		if whole != 1<<60 || words != literal || fraction != 0.1 {
			t.Errorf("got %d, %q and %v", whole, words, fraction)
		}
	})
}
