package config

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type folder map[string]string

// loadIn loads the settings in a new working folder that holds files.
func loadIn(t *testing.T, files folder, env environment) (Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, contents := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(contents), 0o600); err != nil {
			t.Skipf("this system has no such file names: %v", err)
		}
	}
	var names []string
	for name := range env {
		names = append(names, name)
	}
	return Load("", func(name string) string { return env[name] }, names...)
}

func dotenv(contents string) folder     { return folder{".env": contents} }
func inYAML(contents string) folder     { return folder{"config.yaml": contents} }
func database(value string) environment { return environment{"LOLBOT_DATABASE": value} }

func TestDotenvComesBetweenTheFileAndTheEnvironment(t *testing.T) {
	c, err := loadIn(t, folder{"config.yaml": "database: a.db\nlisten: :1\npictures: off", ".env": "LOLBOT_LISTEN=:2\nLOLBOT_DATABASE=b.db"}, database("c.db"))
	here, _ := os.Getwd()
	files := []string{filepath.Join(here, "config.yaml"), filepath.Join(here, ".env")}
	if err != nil || c.Database != "c.db" || c.Listen != ":2" || !c.NoPictures || !slices.Equal(c.Files, files) || c.Warnings != nil {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestTheDatabaseIsTheOneMeant(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("LOLBOT_DATABASE=клуб.db\r\n")
	for _, c := range []struct {
		files folder
		env   environment
		want  string
	}{
		{nil, database(`"club.db"`), "club.db"},
		{nil, database(`'postgres://u:p@h/d'`), "postgres://u:p@h/d"},
		{nil, database("“club.db”\u200b"), "club.db"},
		{nil, database(`C:/Users/a@b/Bob's club #2.db`), `C:/Users/a@b/Bob's club #2.db`},
		{inYAML("database: club.db"), database(`""`), "club.db"},
		{inYAML(`database: 'E:\bots\new.db'`), nil, `E:\bots\new.db`},
		{inYAML(`database: "E:\\bots\\new.db"`), nil, `E:\bots\new.db`},
		{dotenv("\ufeffexport LOLBOT_DATABASE = club.db # ours # all\r\nOTHER=1\r\n"), nil, "club.db"},
		{dotenv(utf16), nil, "клуб.db"},
		{dotenv("# ours\rLOLBOT_DATABASE=club.db\r"), nil, "club.db"},
		{dotenv("LOLBOT_DATABASE= # none\nDISCORD_TOKEN"), nil, "lolbot.db"},
		{dotenv("LOLBOT_DATABASE=postgres://u:pa$WORD$1@h/d"), nil, "postgres://u:pa$WORD$1@h/d"},
		{dotenv(`LOLBOT_DATABASE="E:\bots\new.db"`), nil, `E:\bots\new.db`},
		{dotenv("LOLBOT_DATABASE=${NAME}.db"), database("club.db"), "club.db"},
		{folder{".env/bin/python": "", "config.example.yaml": ""}, nil, "lolbot.db"},
		{nil, environment{"LOLBOT_LANGUAGE": "en", "LOLBOT_SYSEXITS": "1", "LOLBOT_TEST_POSTGRES": "x", "LANGUAGE": "de", "LOLBOT_DB_PORT": "tcp://h:1"}, "lolbot.db"},
		{nil, environment{"DATABASE_URL": "postgres://h/d", "LOLBOT_DATABASE": "club.db"}, "club.db"},
	} {
		if got, err := loadIn(t, c.files, c.env); err != nil || got.Database != c.want || got.Warnings != nil {
			t.Errorf("%q, %q: got %q, %q, %v", c.files, c.env, got.Database, got.Warnings, err)
		}
	}
}

// A mistake is named by a message that matches want, and that keeps the secret.
type mistake struct {
	files folder
	env   environment
	want  string
}

func (m mistake) isNamedBy(message string) bool {
	return regexp.MustCompile(m.want).MatchString(message) && !strings.Contains(message, "s3cr3t")
}

func TestAMistakeThatWouldDoHarmIsRefused(t *testing.T) {
	for _, m := range []mistake{
		{nil, database("postgres:/u:s3cr3t@host/db"), "two slashes"},
		{nil, database("Postgres://u:s3cr3t@host/db"), "lower case"},
		{nil, database("u:s3cr3t@host/db"), "postgres://"},
		{nil, database("host=db dbname=lolbot"), "postgres://"},
		{nil, database("sqlite:club.db"), "path of a SQLite file"},
		{nil, database(`"club.db`), "stray quote"},
		{nil, database("club.db # ours"), "comment"},
		{nil, database("club.db;"), "stray"},
		{nil, database("a\tb.db"), "invisible"},
		{nil, database("~/club.db"), "does not expand"},
		{nil, environment{"LOLBOT_DATABSE": "club.db"}, "LOLBOT_DATABSE .*rename it to LOLBOT_DATABASE"},
		{nil, environment{"DISCORD_TOKEN": "12:s3cr3t"}, "DISCORD_TOKEN holds a Telegram token"},
		{nil, environment{"TELEGRAM_TOKEN": "a.b.s3cr3t"}, "TELEGRAM_TOKEN holds a Discord token"},
		{inYAML(`database: "E:\bots\new.db"`), nil, "config.yaml:1: database .*single quotes"},
		{inYAML(`database: "\new.db"`), nil, "single quotes"},
		{inYAML(`database: "E:\data\club.db"`), nil, "single quotes"},
		{inYAML(`database: "C:\Users\club.db"`), nil, "single quotes"},
		{inYAML("database: !secret s3cr3t"), nil, "YAML tag"},
		{inYAML("discord:\n  token: *s3cr3t"), nil, `starts with \*`},
		{inYAML("discord:\n\u00a0\u00a0token: s3cr3t"), nil, `config.yaml:2: .*no-break space.*U\+00A0`},
		{inYAML("database:\u00a0club.db"), nil, "config.yaml:1: .*no-break space"},
		{inYAML("database: club.db\u00a0# ours"), nil, "comment"},
		{inYAML("database: caf\xe9.db"), nil, "config.yaml:1: .*UTF-8"},
		{inYAML("```yaml\npictures: off\n```"), nil, "config.yaml:1: .*Markdown fence"},
		{inYAML(strings.Repeat("#", maxFileSize+1)), nil, "over 1 MiB"},
		{dotenv("L\x00O\x00L\x00"), nil, "UTF-8"},
		{dotenv("LOLBOT_DATABASE=caf\xe9.db"), nil, ".env:1: .*UTF-8"},
		{dotenv("\nDISCORD_TOKEN=\"s3cr3t"), nil, ".env:2: DISCORD_TOKEN must be written as NAME=value"},
		{dotenv("set LOLBOT_DATABASE=club.db"), nil, "NAME=value"},
		{dotenv("LOLBOT_DATABASE=postgres://u:${PW}@h/d"), nil, "does not expand"},
		{dotenv("LOLBOT_DB=club.db"), nil, ".env:1: LOLBOT_DB .*LOLBOT_DATABASE"},
	} {
		if _, err := loadIn(t, m.files, m.env); err == nil || !m.isNamedBy(err.Error()) {
			t.Errorf("%.80q, %q: got %v", m.files, m.env, err)
		}
	}
}

func TestAHarmlessMistakeIsAWarning(t *testing.T) {
	for _, m := range []mistake{
		{nil, environment{"TELEGRAM_BOT_TOKEN": "1:s3cr3t"}, "TELEGRAM_BOT_TOKEN .*mean TELEGRAM_TOKEN"},
		{nil, environment{"BOT_TOKEN": "1:s3cr3t"}, "mean DISCORD_TOKEN or TELEGRAM_TOKEN"},
		{nil, environment{"LOLBOT_TURN_TIMOUT": "1h"}, "mean LOLBOT_TURN_TIMEOUT"},
		{nil, environment{"DATABASE_URL": "postgres://u:s3cr3t@h/d"}, "mean LOLBOT_DATABASE"},
		{nil, environment{"LOLBOT_COLOUR": "red"}, "LOLBOT_COLOUR is not a setting"},
		{folder{"config.yml": ""}, nil, "config.yml is not read.*config.yaml"},
		{folder{"config.yaml.txt": ""}, nil, "config.yaml.txt is not read"},
		{folder{".env.txt": ""}, nil, ".env.txt is not read"},
		{folder{"config.yaml": "database: a.db", ".env": "LOLBOT_DATABASE=b.db"}, nil, "overrides config.yaml:1"},
		{dotenv("discord_token=s3cr3t"), nil, ".env:1: discord_token .*mean DISCORD_TOKEN"},
		{dotenv("a.b-s3cr3t"), nil, ".env:1: this line is not read"},
		{dotenv("LOLBOT_LISTEN=:1\nLOLBOT_LISTEN=:2"), nil, ".env:2: LOLBOT_LISTEN is set twice"},
		{dotenv("HTTPS_PROXY=http://u:s3cr3t@h"), nil, "HTTPS_PROXY has no effect"},
	} {
		if c, err := loadIn(t, m.files, m.env); err != nil || len(c.Warnings) != 1 || !m.isNamedBy(c.Warnings[0]) {
			t.Errorf("%q, %q: got %q, %v", m.files, m.env, c.Warnings, err)
		}
	}
}

func TestADatabaseWithAnOddNameIsKept(t *testing.T) {
	for name, written := range map[string]string{`"club.db"`: `'"club.db"'`, "E:\bots\new.db": `"E:\bots\new.db"`} {
		c, err := loadIn(t, folder{name: "games", "config.yaml": "database: " + written}, nil)
		if err != nil || c.Database != name || len(c.Warnings) != 1 {
			t.Errorf("%s: got %q, %q, %v", written, c.Database, c.Warnings, err)
		}
	}
}
