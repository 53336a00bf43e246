// Package config reads the settings, from a YAML file and the environment, and
// checks them once. Its errors never quote a value, which may be a token.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"lolbot/adapters/discord"
	"lolbot/adapters/telegram"
)

const defaultFile = "config.yaml"

// Config holds checked settings.
type Config struct {
	Database     string
	TurnTimeout  time.Duration
	NoRateLimits bool
	NoPictures   bool
	Listen       string
	LogLevel     slog.Level
	Discord      discord.Config
	Telegram     telegram.Config

	Files    []string // the absolute paths of the settings files that were read
	Warnings []string // likely mistakes that do not stop the bot
}

// HasToken reports whether any platform is turned on.
func (c Config) HasToken() bool { return c.Discord.Token != "" || c.Telegram.Token != "" }

// Load returns the defaults, overridden by file and then by the environment.
// An empty file name means config.yaml, if there is one.
func Load(file string, getenv func(string) string) (Config, error) {
	c := Config{
		Database:    "lolbot.db",
		TurnTimeout: 24 * time.Hour,
		Discord:     discord.Config{APIURL: "https://discord.com"},
		Telegram:    telegram.Config{APIURL: "https://api.telegram.org"},
	}
	name := cmp.Or(file, defaultFile)
	data, err := os.ReadFile(name)
	if err != nil && (file != "" || !errors.Is(err, fs.ErrNotExist)) {
		return Config{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	if path, absErr := filepath.Abs(name); err == nil && absErr == nil {
		c.Files = append(c.Files, path)
	}
	entries, err := parseFile(name, data)
	problems := []error{err}
	for _, s := range settings {
		e := entries[s.key]
		if value := strings.TrimSpace(getenv(s.env)); value != "" {
			e = entry{value, s.env}
		}
		if e.value == "" {
			continue
		}
		if err := s.set(&c, e.value); err != nil {
			problems = append(problems, fmt.Errorf("%s %w", e.source, err))
		}
	}
	if c.Listen == "" && (c.Telegram.WebhookURL != "" || c.Discord.PublicKey != nil) {
		problems = append(problems, errors.New("a webhook URL or a public key needs an address to listen on: set LOLBOT_LISTEN, such as :8080"))
	}
	return c, errors.Join(problems...)
}
