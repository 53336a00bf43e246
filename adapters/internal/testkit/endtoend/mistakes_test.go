package endtoend

import (
	"testing"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

const sysexits = "LOLBOT_SYSEXITS=1"

func TestASupervisorCanTellAMistakeInTheSettings(t *testing.T) {
	telegram, discord := fake.NewTelegram(t), fake.NewDiscord(t)
	for name, c := range map[string]struct {
		env  []string
		code int
	}{
		"no token":       {nil, 78},
		"bad value":      {[]string{"LOLBOT_TURN_TIMEOUT=soon"}, 78},
		"Telegram token": {append(envFor(telegram), "TELEGRAM_TOKEN=1:x"), 78},
		"Discord token":  {append(envFor(discord), "DISCORD_TOKEN=x"), 78},
		"webhook":        {append(envFor(telegram), "LOLBOT_LISTEN=127.0.0.1:0", "TELEGRAM_WEBHOOK_URL="+telegram.URL()+"/refused"), 78},
		"database":       {append(envFor(telegram), "LOLBOT_DATABASE="+t.TempDir()), 1},
	} {
		if got := start(t, "serve", storagetest.SQLite(t), append(c.env, sysexits)...).exitCode(); got != c.code {
			t.Errorf("%s: exit code %d", name, got)
		}
	}
	bot := start(t, "serve", storagetest.SQLite(t), append(envFor(discord), sysexits)...)
	discord.AwaitReady()
	if discord.CloseWith(4010); bot.exitCode() != 78 {
		t.Errorf("shards: exit code %d", bot.exitCode())
	}
}

func TestABadTelegramTokenCostsNoDiscordSession(t *testing.T) {
	telegram, discord := fake.NewTelegram(t), fake.NewDiscord(t)
	discord.SetDown(true) // so that any call is counted
	env := append(append(envFor(discord), envFor(telegram)...), "TELEGRAM_TOKEN=1:x")
	telegram.SetDown(true)
	bot := start(t, "serve", storagetest.SQLite(t), env...)
	telegram.Until("a first try", func() bool { return telegram.Calls() > 0 })
	telegram.SetDown(false)
	if bot.exitCode() != 1 || discord.Calls() != 0 {
		t.Errorf("exit code %d, after %d calls to Discord", bot.exitCode(), discord.Calls())
	}
}
