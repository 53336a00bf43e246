package telegram

import (
	"context"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"lolbot/adapters"
)

// Check tests the token and the bot's set-up at Telegram, and changes nothing.
func (a *Adapter) Check(ctx context.Context) []adapters.Finding {
	var hook tgbotapi.WebhookInfo
	err := a.identify(ctx)
	if err == nil {
		hook, err = a.webhookInfo(ctx)
	}
	if err != nil {
		return []adapters.Finding{adapters.Unreachable(err, "TELEGRAM_API_URL")}
	}
	me := a.me.Load()
	findings := []adapters.Finding{{Severity: adapters.Fine, Text: "the token works, for @" + me.UserName}}
	warn := func(when bool, text string) {
		if when {
			findings = append(findings, adapters.Finding{Severity: adapters.Warning, Text: text})
		}
	}
	warn(!me.SupportsInlineQueries, "inline mode is off, so @"+me.UserName+" cannot start a game in any chat: send /setinline to @BotFather")
	warn(!me.CanJoinGroups, "the bot cannot join groups: send /setjoingroups to @BotFather")
	warn(!me.CanReadAllGroupMessages, "privacy mode is on, so in a group a command may need @"+me.UserName+
		" after its name: to lift that, send /setprivacy to @BotFather, choose Disable, and add the bot to the group again")
	warn(hook.URL != "" && hook.URL != a.config.WebhookURL, "a stale webhook is set, which is not the one in TELEGRAM_WEBHOOK_URL: "+
		"bot serve replaces or removes it when it starts, so stop any other program that uses this token")
	warn(hook.URL != "" && hook.URL == a.config.WebhookURL && hook.LastErrorMessage != "" && hook.PendingUpdateCount > 0,
		a.adviceUndelivered(hook))
	return findings
}
