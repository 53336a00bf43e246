// Package config reads the settings, from a YAML file, .env and the environment,
// and checks them once. Its errors never quote a value, which may be a token.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"lolbot/adapters/discord"
	"lolbot/adapters/telegram"
	"lolbot/adapters/web"
)

// Config holds checked settings.
type Config struct {
	Database          string
	TurnTimeout       time.Duration
	NoRateLimits      bool
	NoPictures        bool
	Language          string // empty if it is not set
	Listen            string
	LogLevel          slog.Level
	Discord           discord.Config
	Telegram          telegram.Config
	Web               web.Config
	WebListen, WebURL string

	Files    []string // the absolute paths of the settings files that were read
	Warnings []string // likely mistakes that do not stop the bot
	Notes    []string // how a value was understood, where that may surprise
}

// HasToken reports whether any platform is turned on.
func (c Config) HasToken() bool { return c.Discord.Token != "" || c.Telegram.Token != "" }

// Load returns the defaults, overridden by file, then by .env, and then by the
// environment. An empty file name means config.yaml, if there is one. Names are
// those of the environment's variables, among which Load looks for misspellings.
func Load(file string, getenv func(string) string, names ...string) (Config, error) {
	l := loader{Config: Config{
		Database:    "lolbot.db",
		TurnTimeout: 24 * time.Hour,
		Discord:     discord.Config{APIURL: "https://discord.com"},
		Telegram:    telegram.Config{APIURL: "https://api.telegram.org"},
		Web:         web.Config{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128")}},
	}}
	inFile, inDotenv := l.readYAML(file), l.readDotenv(getenv)
	isSet := map[string]bool{}
	for _, s := range settings {
		isSet[s.env] = l.apply(s, entry{value: getenv(s.env), source: s.env}, inDotenv[s.env], inFile[s.key])
	}
	if getenv(databaseEnv) == "" {
		l.checkRivalDatabases(inDotenv[databaseEnv], inFile["database"])
	}
	for _, name := range names {
		l.checkName(name, entry{value: getenv(name), source: name}, isSet)
	}
	for _, name := range slices.Sorted(maps.Keys(inDotenv)) {
		l.checkName(name, inDotenv[name], isSet)
	}
	l.checkFileNames()
	if l.Listen == "" && (l.Telegram.WebhookURL != "" || l.Discord.PublicKey != nil) {
		l.refuse("a webhook URL or a public key needs an address to listen on: set LOLBOT_LISTEN, such as :8080")
	}
	l.Web.TelegramToken = l.Telegram.Token
	return l.Config, errors.Join(l.problems...)
}

// A loader gathers the settings, and all that is wrong with them.
type loader struct {
	Config
	problems []error
}

func (l *loader) refuse(format string, args ...any) {
	l.problems = append(l.problems, fmt.Errorf(format, args...))
}

func (l *loader) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

// An entry is a value, and where it was written.
type entry struct {
	value, source string
	fault         error // in how it was written, which matters only if nothing overrides it
}

// apply sets s from the first entry that is not empty, and reports whether there was one.
func (l *loader) apply(s setting, entries ...entry) bool {
	for _, e := range entries {
		if s.env == databaseEnv && l.keepOddDatabase(e) {
			return true
		}
		err := e.fault
		if err == nil {
			value := unwrap(e.value)
			if value == "" {
				continue
			}
			err = s.set(&l.Config, value)
		}
		if err != nil {
			l.refuse("%s %w", e.source, err)
		}
		return true
	}
	return false
}

var quotedPattern = regexp.MustCompile("(?s)^(?:\"(.*)\"|'(.*)'|`(.*)`|[“„](.*)[”“]|‘(.*)’)$")

// unwrap drops the blanks round a value, and the quotes that "docker run
// --env-file" and cmd.exe leave on it.
func unwrap(value string) string {
	trim := func(s string) string {
		return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	}
	return trim(quotedPattern.ReplaceAllString(trim(value), "$1$2$3$4$5"))
}
