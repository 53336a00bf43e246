package storage

import (
	"regexp"
	"strconv"
	"sync"
)

// sqlToken matches comments, quoted text and words whole, so that nothing inside
// one is translated. A doubled quote reads as two literals, which does as well.
var sqlToken = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'[^']*'|"[^"]*"|WITHOUT ROWID\b|[\pL\w$]+|\?`)

// remembered makes translate run once for each statement, since a transaction
// asks every time.
func remembered(translate func(string) string) func(string) string {
	var known sync.Map
	return func(sql string) string {
		translated, ok := known.Load(sql)
		if !ok {
			translated, _ = known.LoadOrStore(sql, translate(sql))
		}
		return translated.(string)
	}
}

// toPostgres translates the types in a statement, which are written in capitals,
// and numbers its placeholders.
func toPostgres(sql string) string {
	placeholders := 0
	return sqlToken.ReplaceAllStringFunc(sql, func(token string) string {
		switch token {
		case "?":
			placeholders++
			return "$" + strconv.Itoa(placeholders)
		case "INTEGER": // SQLite's numbers have 64 bits
			return "BIGINT"
		case "REAL":
			return "DOUBLE PRECISION"
		case "WITHOUT ROWID":
			return ""
		}
		return token
	})
}
