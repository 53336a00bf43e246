package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"
)

const dotenvFile = ".env"

// processPattern matches the variables that Go and the libraries take from the real environment.
var processPattern = regexp.MustCompile(`^((?i:https?_proxy|no_proxy)|GOGC|GOMEMLIMIT|SSL_CERT_(FILE|DIR)|PG[A-Z]+|LOLBOT_SYSEXITS)$`)

// readDotenv returns the entries of .env by name. Other programs may share the
// file, so only a fault in one of the bot's own settings stops the bot.
func (l *loader) readDotenv(getenv func(string) string) map[string]entry {
	if info, err := os.Stat(dotenvFile); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() { // as Python's often is
		return nil
	}
	data, err := l.readText(dotenvFile)
	if errors.Is(err, fs.ErrPermission) { // it may be meant for the supervisor alone
		l.warn("%s is not read (%v): let this user read it, or remove it", dotenvFile, err)
	} else if err != nil {
		l.refuse("cannot read the settings: %w", err)
	}
	entries := map[string]entry{}
	for i, line := range strings.Split(string(data), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		place := fmt.Sprintf("%s:%d", dotenvFile, i+1)
		name, value, fault := parseLine(line)
		switch earlier, repeated := entries[name]; {
		case name == "":
			l.warn("%s: this line is not read: write it as NAME=value", place)
			continue
		case processPattern.MatchString(name) && getenv(name) == "":
			l.warn("%s: %s has no effect in this file: set it in the environment", place, name)
		case repeated && earlier.value != value && isKnown(name):
			l.warn("%s: %s is set twice, and the last one counts: remove one", place, name)
		}
		entries[name] = entry{value, place + ": " + name, fault}
	}
	return entries
}

var (
	// The library would drop $WORD from a password, and make \n in a Windows path a
	// line break. Noncharacters stand in for both signs while it reads.
	hideSigns    = strings.NewReplacer(`$`, "\ufdd0", `\`, "\ufdd1")
	restoreSigns = strings.NewReplacer("\ufdd0", `$`, "\ufdd1", `\`)

	// The library misses a comment after an empty value, and one that holds a second #.
	commentPattern = regexp.MustCompile(`^([^"']*?)[\s\p{Zs}]#.*`)

	namePattern = regexp.MustCompile(`^[\w.]+$`)
)

// parseLine reads one line, so that a fault has a line number and stays on its
// line. The name is empty if the line is nobody's setting.
func parseLine(line string) (name, value string, fault error) {
	line = commentPattern.ReplaceAllString(line, "$1")
	if isKnown(line) { // Docker's way to pass a variable on
		return line, "", nil
	}
	parsed, err := godotenv.Unmarshal(hideSigns.Replace(line)) // its errors quote the line
	for name, value = range parsed {
		value = restoreSigns.Replace(value)
	}
	switch {
	case err != nil || len(parsed) != 1 || !namePattern.MatchString(name):
		return settingIn(line), "", errors.New("must be written as NAME=value on one line, with any quotes in pairs")
	case strings.ContainsRune(value, utf8.RuneError):
		fault = errors.New("is not UTF-8: save the file as UTF-8")
	case strings.Contains(value, "${"):
		fault = errors.New("holds ${…}, which the bot does not expand: write the value itself")
	}
	return name, value, fault
}

// settingIn returns the name of the setting that a malformed line was meant for, if any.
func settingIn(line string) string {
	for _, s := range settings {
		if strings.Contains(line, s.env) && !strings.HasPrefix(line, ";") && !strings.HasPrefix(line, "//") {
			return s.env
		}
	}
	return ""
}
