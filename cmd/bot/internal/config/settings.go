package config

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"lolbot/adapters/chat"
	"lolbot/adapters/discord"
)

// A setting has a key in the file and a name in the environment. Its error
// completes a sentence that starts with either.
type setting struct {
	key, env string
	set      func(*Config, string) error
}

var settings = []setting{
	field("database", databaseEnv, parseDatabase, func(c *Config) *string { return &c.Database }),
	field("turn_timeout", "LOLBOT_TURN_TIMEOUT", parseTimeout, func(c *Config) *time.Duration { return &c.TurnTimeout }),
	field("rate_limits", "LOLBOT_RATE_LIMITS", parseOff, func(c *Config) *bool { return &c.NoRateLimits }),
	field("pictures", "LOLBOT_PICTURES", parseOff, func(c *Config) *bool { return &c.NoPictures }),
	field("language", "LOLBOT_LANGUAGE", parseLanguage, func(c *Config) *string { return &c.Language }),
	address("listen", "LOLBOT_LISTEN", func(c *Config) *string { return &c.Listen }),
	field("log_level", "LOLBOT_LOG_LEVEL", parseLevel, func(c *Config) *slog.Level { return &c.LogLevel }),
	field("discord.token", "DISCORD_TOKEN", parseDiscordToken, func(c *Config) *string { return &c.Discord.Token }),
	field("discord.api_url", "DISCORD_API_URL", parseBaseURL, func(c *Config) *string { return &c.Discord.APIURL }),
	field("discord.public_key", "DISCORD_PUBLIC_KEY", parseKey, func(c *Config) *ed25519.PublicKey { return &c.Discord.PublicKey }),
	field("discord.shards", "DISCORD_SHARDS", parseShards, func(c *Config) *discord.Shards { return &c.Discord.Shards }),
	field("telegram.token", "TELEGRAM_TOKEN", parseTelegramToken, func(c *Config) *string { return &c.Telegram.Token }),
	field("telegram.api_url", "TELEGRAM_API_URL", parseBaseURL, func(c *Config) *string { return &c.Telegram.APIURL }),
	field("telegram.webhook_url", "TELEGRAM_WEBHOOK_URL", parseURL, func(c *Config) *string { return &c.Telegram.WebhookURL }),
	address("web.listen", "LOLBOT_WEB_LISTEN", func(c *Config) *string { return &c.WebListen }),
	field("web.url", "LOLBOT_WEB_URL", parseSiteURL, func(c *Config) *string { return &c.WebURL }),
	field("web.guests", "LOLBOT_WEB_GUESTS", parseGuests, func(c *Config) *bool { return &c.Web.InvitedOnly }),
	field("web.proxies", "LOLBOT_WEB_PROXIES", parseProxies, func(c *Config) *[]netip.Prefix { return &c.Web.Proxies }),
}

func field[T any](key, env string, parse func(string) (T, error), in func(*Config) *T) setting {
	return setting{key, env, func(c *Config, value string) (err error) {
		*in(c), err = parse(value)
		return err
	}}
}

func parseOff(value string) (off bool, err error) {
	switch strings.ToLower(value) {
	case "on", "true", "yes", "y", "1", "enable", "enabled":
		return false, nil
	case "off", "false", "no", "n", "0", "disable", "disabled":
		return true, nil
	}
	return false, errors.New("must be on or off")
}

func parseLanguage(value string) (string, error) {
	if !chat.Speaks(value) {
		return "", errors.New("must be the name or tag of one of the bot's languages, such as Deutsch, German, de or pt-BR")
	}
	return value, nil
}

// address takes a bare port for this machine alone, which is the safer guess.
func address(key, env string, in func(*Config) *string) setting {
	return setting{key, env, func(c *Config, value string) error {
		if isPort(value) {
			c.Notes = append(c.Notes, fmt.Sprintf("%s is only a port, so the bot listens on localhost, at 127.0.0.1:%s: write :%[2]s to be reached from elsewhere", env, value))
			value = "127.0.0.1:" + value
		}
		if _, port, err := net.SplitHostPort(value); err != nil || !isPort(port) {
			return errors.New(`must be a port, or an address with one, such as 8080, ":8080" or "127.0.0.1:8080"`)
		}
		*in(c) = value
		return nil
	}}
}

func isPort(value string) bool {
	_, err := strconv.ParseUint(value, 10, 16)
	return err == nil
}

func parseLevel(value string) (level slog.Level, err error) {
	if strings.EqualFold(value, "warning") {
		return slog.LevelWarn, nil
	} else if level.UnmarshalText([]byte(value)) != nil {
		return 0, errors.New("must be debug, info, warn or error")
	}
	return level, nil
}

var (
	tokenPattern         = regexp.MustCompile(`^[\w.:-]+$`)
	discordTokenPattern  = regexp.MustCompile(`^[\w-]+\.[\w-]+\.[\w-]+$`)
	telegramTokenPattern = regexp.MustCompile(`^\d+:[\w-]+$`)
)

// parseDiscordToken, like its twin, keeps one platform's token from being sent to the other.
func parseDiscordToken(value string) (string, error) {
	token, err := parseToken(value)
	if telegramTokenPattern.MatchString(token) {
		return "", errors.New("holds a Telegram token: move it to TELEGRAM_TOKEN or telegram.token")
	}
	return token, err
}

func parseTelegramToken(value string) (string, error) {
	token, err := parseToken(value)
	if discordTokenPattern.MatchString(token) {
		return "", errors.New("holds a Discord token: move it to DISCORD_TOKEN or discord.token")
	}
	return token, err
}

// parseToken drops what comes along when a token is pasted.
func parseToken(value string) (string, error) {
	trim := func(s string) string {
		return strings.TrimFunc(s, func(r rune) bool {
			return unicode.IsSpace(r) || unicode.In(r, unicode.Quotation_Mark, unicode.Cf) || r == '`'
		})
	}
	token := trim(value)
	if words := strings.Fields(token); len(words) == 2 && strings.EqualFold(words[0], "bot") {
		token = trim(words[1])
	}
	if token != "" && !tokenPattern.MatchString(token) {
		return "", errors.New("holds a space or another character that no token has: paste it again")
	}
	return token, nil
}

func parseURL(value string) (string, error) {
	u, err := url.Parse(value)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", errors.New("must be a full URL that starts with https:// or http://")
	}
	return value, nil
}

func parseBaseURL(value string) (string, error) { return parseURL(strings.TrimRight(value, "/")) }

func parseKey(value string) (ed25519.PublicKey, error) {
	key, err := hex.DecodeString(strings.Trim(value, `"'`))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil, errors.New("must be the 64 hex digits from the Developer Portal (your app, General Information)")
	}
	return key, nil
}

var shardsPattern = regexp.MustCompile(`^(\d{1,5})(?:-(\d{1,5}))?/(\d{1,5})$`)

func parseShards(value string) (discord.Shards, error) {
	if parts := shardsPattern.FindStringSubmatch(strings.ReplaceAll(value, " ", "")); parts != nil {
		// The pattern has made sure that these are numbers.
		first, _ := strconv.Atoi(parts[1])
		last, _ := strconv.Atoi(cmp.Or(parts[2], parts[1]))
		if count, _ := strconv.Atoi(parts[3]); first <= last && last < count {
			return discord.Shards{First: first, Last: last, Count: count}, nil
		}
	}
	return discord.Shards{}, errors.New("must be FIRST-LAST/COUNT, numbered from 0: 0-3/8 is the first four of eight")
}
