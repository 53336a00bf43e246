package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/discord"
)

type environment map[string]string

func load(t *testing.T, contents string, env environment) (Config, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "bot.yaml")
	if err := os.WriteFile(file, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(file, func(name string) string { return env[name] })
}

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile("../../../../" + file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheExampleHoldsEverySettingAtItsDefault(t *testing.T) {
	example, manual := read(t, "config.example.yaml"), read(t, "docs/settings.md")
	defaults, _ := load(t, "", nil)
	got, err := load(t, example, nil)
	if got.Files = defaults.Files; err != nil || !reflect.DeepEqual(got, defaults) {
		t.Errorf("got %+v, %v", got, err)
	}
	entries, _ := parseFile("", []byte(example))
	for _, s := range settings {
		if _, ok := entries[s.key]; !ok || !strings.Contains(example, s.env) || !strings.Contains(manual, "`"+s.key+"` | `"+s.env+"`") {
			t.Errorf("the example or the manual lacks %s", s.key)
		}
	}
}

func TestTheEnvironmentWinsOverAFileFromWindows(t *testing.T) {
	c, err := load(t, "\ufeffturn_timeout: 90m\r\nrate_limits: off\r\nlog_level: warn\r\ndiscord:\r\n  token: file\r\n  shards: 2-3/8\r\n",
		environment{"DISCORD_TOKEN": "env", "TELEGRAM_API_URL": "http://127.0.0.1:81/"})
	if err != nil || c.TurnTimeout != 90*time.Minute || !c.NoRateLimits || c.LogLevel != slog.LevelWarn || c.Discord.Token != "env" ||
		c.Discord.Shards != (discord.Shards{First: 2, Last: 3, Count: 8}) || c.Telegram.APIURL != "http://127.0.0.1:81" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestAPastedTokenJustWorks(t *testing.T) {
	for _, pasted := range []string{" a.b-c\n", `"a.b-c"`, "'a.b-c' ", "Bot a.b-c", `"bot  a.b-c"`, "“a.b-c”", "\u200ba.b-c\u00a0"} {
		if c, err := load(t, "", environment{"DISCORD_TOKEN": pasted}); c.Discord.Token != "a.b-c" || err != nil {
			t.Errorf("%q became %q, %v", pasted, c.Discord.Token, err)
		}
	}
}

func TestAProblemIsNamedWithItsLineAndWithoutItsValue(t *testing.T) {
	for contents, want := range map[string]string{
		"\ndatabse: s3cr3t":                    `bot.yaml:2: unknown key "databse"; the keys here are database, `,
		"discord:\n  tokn: s3cr3t":             `bot.yaml:2: unknown key "discord.tokn"`,
		"telegram:\n  123:s3cr3t: x":           `bot.yaml:2: unknown key`,
		"telegram:\n  token:123:s3cr3t":        `bot.yaml:2: expected "key: value"`,
		"telegram:\n  token: s3cr3t and more":  `bot.yaml:2: telegram.token holds a space`,
		"telegram:\n\ttoken: s3cr3t":           `line 2.*indent with spaces`,
		"listen: :80\nlisten: :81":             `bot.yaml:2: listen is set twice`,
		"turn_timeout: a while\nlisten: 80800": `(?s)bot.yaml:1: turn_timeout must.*bot.yaml:2: listen must`,
		"database: mysql://me:s3cr3t@host/db":  `bot.yaml:1: database must`,
		"database: [a, b]":                     `bot.yaml:1: database takes one value`,
		"discord:\n  shards: 0-8/8":            `bot.yaml:2: discord.shards must`,
		"discord:\n  public_key: s3cr3t":       `bot.yaml:2: discord.public_key must`,
		"telegram:\n  webhook_url: https://x/": `set LOLBOT_LISTEN`,
	} {
		if _, err := load(t, contents, nil); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) || strings.Contains(err.Error(), "s3cr3t") {
			t.Errorf("%q got %v", contents, err)
		}
	}
}

func TestValuesAreTakenAsPeopleWriteThem(t *testing.T) {
	const day = 24 * time.Hour
	for written, want := range map[string]time.Duration{
		"3d": 3 * day, "3 Days": 3 * day, "1 d, 12 h": 36 * time.Hour, "1.5d": 36 * time.Hour, "2 weeks": 14 * day, "24H": day,
		"90 min": 90 * time.Minute, "1 hour 30 minutes": 90 * time.Minute, "2hrs": 2 * time.Hour, "45 seconds": 45 * time.Second, "1500ms": 1500 * time.Millisecond,
		"60": 0, "0d": 0, "-1d": 0, "1 2d": 0, "1,5d": 0, "1.2.3d": 0, "3 months": 0, "999999999d": 0,
	} {
		if c, err := load(t, "", environment{"LOLBOT_TURN_TIMEOUT": written}); c.TurnTimeout != want || (err != nil) != (want == 0) {
			t.Errorf("%q became %v, %v", written, c.TurnTimeout, err)
		}
	}
	c, err := load(t, "pictures: 0\nrate_limits: 1\nlisten: 8080\nlog_level: WARNING\nlanguage: Français", environment{"LOLBOT_WEB_LISTEN": "8081"})
	if err != nil || !c.NoPictures || c.NoRateLimits || c.Listen != "127.0.0.1:8080" || c.WebListen != "127.0.0.1:8081" || c.LogLevel != slog.LevelWarn {
		t.Errorf("got %+v, %v", c, err)
	}
	if len(c.Notes) != 2 || !strings.Contains(c.Notes[0], "LOLBOT_LISTEN is only a port, so the bot listens on localhost") {
		t.Errorf("the notes are %q", c.Notes)
	}
}
