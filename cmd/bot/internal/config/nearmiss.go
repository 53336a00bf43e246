package config

import (
	"os"
	"regexp"
	"slices"
	"strings"
)

// otherNames are known variables besides those of the settings.
var otherNames = []string{"LOLBOT_SYSEXITS", "LOLBOT_TEST_POSTGRES"}

func knownNames() []string {
	var names []string
	for _, s := range settings {
		names = append(names, s.env)
	}
	return append(names, otherNames...)
}

func isKnown(name string) bool { return slices.Contains(knownNames(), name) }

// otherBotsNames are habits from elsewhere that no spelling rule would find.
var otherBotsNames = map[string]string{
	"DB": databaseEnv, "DBPATH": databaseEnv, "DBFILE": databaseEnv, "DBURL": databaseEnv,
	"DATABASEURL": databaseEnv, "DATABASEPATH": databaseEnv, "DATABASEFILE": databaseEnv,
	"TGTOKEN": "TELEGRAM_TOKEN", "TELEGRAMAPITOKEN": "TELEGRAM_TOKEN", "TELEGRAMAPIKEY": "TELEGRAM_TOKEN",
	"DISCORDAPITOKEN": "DISCORD_TOKEN", "TOKEN": eitherToken,
}

const eitherToken = "DISCORD_TOKEN or TELEGRAM_TOKEN"

var (
	fillerPattern = regexp.MustCompile(`LOL_?BOT|BOT|[_.-]`)

	// Kubernetes makes such variables for a service whose name starts with lolbot.
	servicePattern = regexp.MustCompile(`_SERVICE_(HOST|PORT)|_PORT_\d+_`)
)

// meantName returns the known name that name was probably meant to be, if any.
func meantName(name string) string {
	gist := func(s string) string { return fillerPattern.ReplaceAllString(strings.ToUpper(s), "") }
	if meant, ok := otherBotsNames[gist(name)]; ok {
		return meant
	}
	meant, nearest := "", 3
	for _, known := range knownNames() {
		d := distance(strings.ToUpper(strings.TrimSpace(name)), known)
		if gist(name) == gist(known) && name != "LANGUAGE" { // which is gettext's
			d = 0
		}
		if d < nearest {
			meant, nearest = known, d
		}
	}
	return meant
}

// checkName reports a variable that looks meant for the bot, but that it does not read.
func (l *loader) checkName(name string, e entry, isSet map[string]bool) {
	if isKnown(name) || e.value == "" || servicePattern.MatchString(name) || strings.HasPrefix(e.value, "tcp://") {
		return
	}
	meant := meantName(name)
	upper := strings.ToUpper(name)
	isOurs := strings.HasPrefix(upper, "LOL")
	lacking := meant != "" && !isSet[meant] && (meant != eitherToken || !l.HasToken())
	switch {
	case isOurs && lacking && meant == databaseEnv:
		l.refuse("%s is not a setting, so another database would be opened: rename it to %s", e.source, meant)
	case lacking || isOurs && meant != "" && meant != upper: // Windows reads a name in any case
		l.warn("%s is not a setting, and is ignored: did you mean %s?", e.source, meant)
	case meant == "" && strings.HasPrefix(upper, "LOLBOT_"):
		l.warn("%s is not a setting, and is ignored: config.example.yaml lists them all", e.source)
	}
}

// distance is Levenshtein's: the fewest insertions, deletions and changes that make a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// nearFiles match what editors and habit make of the files' names.
var nearFiles = []struct {
	pattern *regexp.Regexp
	meant   string
}{
	{regexp.MustCompile(`(?i)^\.?(config|conf|lolbot|settings)(\.(ya?ml|json|toml|ini|txt))+$`), defaultFile},
	{regexp.MustCompile(`(?i)^((config|lolbot|bot)?\.)?env(\.txt)?$`), dotenvFile},
}

// checkFileNames reports files in the working folder that look like settings but
// were not read. They may be another program's, so they are not read instead.
func (l *loader) checkFileNames() {
	files, _ := os.ReadDir(".") // a folder that cannot be listed gives no hints
	for _, near := range nearFiles {
		if l.hasRead(near.meant) {
			continue
		}
		for _, f := range files {
			if name := f.Name(); !f.IsDir() && name != near.meant && near.pattern.MatchString(name) && !l.hasRead(name) {
				l.warn("%s is not read: if it holds the bot's settings, they belong in %s", name, near.meant)
			}
		}
	}
}

func (l *loader) hasRead(name string) bool {
	info, err := os.Stat(name)
	return err == nil && slices.ContainsFunc(l.Files, func(path string) bool {
		read, err := os.Stat(path)
		return err == nil && os.SameFile(info, read)
	})
}
