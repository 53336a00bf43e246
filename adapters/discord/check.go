package discord

import (
	"context"
	"encoding/hex"
	"strconv"
	"strings"

	"lolbot/adapters"
)

const adviceUserInstall = "user installs are off, so the app plays only where a server has added it: " +
	"tick User Install in the Developer Portal (your app, Installation), and restart the bot"

// Check tests the token and the app's set-up at Discord, and changes nothing.
func (a *Adapter) Check(ctx context.Context) []adapters.Finding {
	var app application
	if err := a.identify(ctx, &app); err != nil {
		return []adapters.Finding{adapters.Unreachable(err, "DISCORD_API_URL")}
	}
	findings := []adapters.Finding{{Severity: adapters.Fine, Text: "the token works, for " + app.Name + "; invite it with " + app.inviteLink()}}
	add := func(when bool, severity adapters.Severity, text string) {
		if when {
			findings = append(findings, adapters.Finding{Severity: severity, Text: text})
		}
	}
	_, forUsers := app.Installs[strconv.Itoa(userInstall)]
	overHTTP := a.config.PublicKey != nil
	add(!forUsers, adapters.Warning, adviceUserInstall)
	add(overHTTP && !strings.EqualFold(app.VerifyKey, hex.EncodeToString(a.config.PublicKey)), adapters.Failure,
		"DISCORD_PUBLIC_KEY is not this app's: set it to "+app.VerifyKey)
	add(overHTTP && app.Endpoint == "", adapters.Warning,
		"the app has no Interactions Endpoint URL: start the bot, then enter the public URL of /discord in the Developer Portal (your app, General Information)")
	add(!overHTTP && app.Endpoint != "", adapters.Failure,
		"the app has an Interactions Endpoint URL, so nothing arrives over the gateway: clear it in the Developer Portal, or set DISCORD_PUBLIC_KEY")
	return findings
}
