package config

import (
	"errors"
	"os"
	"regexp"
	"strings"
)

const (
	databaseEnv  = "LOLBOT_DATABASE"
	notADatabase = "must be the path of a SQLite file, or a URL that starts with postgres:// (in lower case, with two slashes)"
)

// secretPattern matches a value that may hold a password, and so is never a path.
var secretPattern = regexp.MustCompile(`(?i)://|:[^/\\]*@|password\s*=|^\W*postgres(ql)?:.*@`)

// pathFaults are what SQLite would take for the name of a new, empty database.
var pathFaults = []struct {
	pattern *regexp.Regexp
	text    string
}{
	{regexp.MustCompile(`(?i)^([a-z][\w+]+)?:|^postgres(ql)?//|(^|[\s;])(host|server|dbname|user)\s*=`), notADatabase},
	{regexp.MustCompile(`[\p{Cc}\p{Zl}\p{Zp}\x{200B}\x{FEFF}]`), "holds a line break or another invisible character: type it again"},
	{regexp.MustCompile("^[\"'`“”„‘’]|[\"'`“”‘’]$"), "has a stray quote: remove it"},
	{regexp.MustCompile(`[\s\p{Zs}]([#;]|//)(\D|$)`), "runs on into a comment: put the comment on a line of its own"},
	{regexp.MustCompile(`^=|^LOLBOT_\w+=|[,;]$`), "has a stray name or sign round it: give only the path"},
	{regexp.MustCompile(`^~[/\\]|^\$\w|\$[{(]|^%\w+%`), "holds ~ or a variable, which the bot does not expand: write the path in full"},
}

func parseDatabase(value string) (string, error) {
	if strings.HasPrefix(value, "postgres://") || strings.HasPrefix(value, "postgresql://") {
		return value, nil
	}
	if secretPattern.MatchString(value) {
		return "", errors.New(notADatabase)
	}
	for _, fault := range pathFaults {
		if fault.pattern.MatchString(value) {
			return "", errors.New(fault.text)
		}
	}
	return value, nil
}

// keepOddDatabase uses a path just as written, if it looks mistaken but the file
// is there: it holds the games, and correcting its name would hide them.
func (l *loader) keepOddDatabase(e entry) bool {
	path := strings.TrimSpace(e.value)
	if meant, err := parseDatabase(unwrap(path)); err == nil && e.fault == nil && meant == path || secretPattern.MatchString(path) {
		return false
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	l.Database = path
	l.warn("%s looks mistaken, but a file named %q exists and is used: stop the bot, rename that file, and correct the setting", e.source, path)
	return true
}

// checkRivalDatabases warns when two files disagree, since .env is easily overlooked.
func (l *loader) checkRivalDatabases(inDotenv, inFile entry) {
	if used, unused := unwrap(inDotenv.value), unwrap(inFile.value); used != "" && unused != "" && used != unused {
		l.warn("%s overrides %s, which names another database: remove one", inDotenv.source, inFile.source)
	}
}
