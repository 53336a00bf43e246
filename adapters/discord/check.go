package discord

import (
	"context"
	"encoding/hex"
	"strconv"
	"strings"

	"lolbot/adapters"
	"lolbot/adapters/internal/remote"
)

const adviceUserInstall = "user installs are off, so the app plays only where a server has added it: " +
	"tick User Install" + inPortal + ", and restart the bot"

var errNoEndpoint = &remote.Error{
	Text: "the app has no Interactions Endpoint URL: start the bot, then enter the public URL of /discord in the Developer Portal (your app, General Information)",
}

// Check tests the token and the app's set-up at Discord, and changes nothing.
func (a *Adapter) Check(ctx context.Context) []adapters.Finding {
	var app application
	if err := a.identify(ctx, &app); err != nil {
		return []adapters.Finding{adapters.Unreachable(err, "DISCORD_API_URL")}
	}
	findings := []adapters.Finding{{Severity: adapters.Fine, Text: "the token works, for " + app.Name + "; invite it with " + app.inviteLink()}}
	findings = append(findings, a.checkAddApp(app), app.checkPrivacyPolicy())
	if _, forUsers := app.Installs[strconv.Itoa(userInstall)]; !forUsers {
		findings = append(findings, adapters.Finding{Severity: adapters.Warning, Text: adviceUserInstall})
	}
	if advice := a.routeAdvice(app); advice != "" {
		findings = append(findings, adapters.Finding{Severity: adapters.Failure, Text: advice})
	}
	if a.lacksEndpoint(app) { // no failure, since it can be entered only once the bot runs
		findings = append(findings, adapters.Finding{Severity: adapters.Warning, Text: errNoEndpoint.Text})
	}
	return findings
}

// probe fails unless Discord answers, and sends its interactions where the bot listens.
func (a *Adapter) probe(ctx context.Context) error {
	var app application
	if err := a.identify(ctx, &app); err != nil {
		return err
	}
	if advice := a.routeAdvice(app); advice != "" {
		return &remote.Error{Text: advice}
	}
	if a.lacksEndpoint(app) && app.Endpoint.stated {
		return errNoEndpoint
	}
	return nil
}

func (a *Adapter) lacksEndpoint(app application) bool {
	return a.config.PublicKey != nil && app.Endpoint.url == ""
}

// routeAdvice says how the settings contradict the app's, if they do.
func (a *Adapter) routeAdvice(app application) string {
	switch overHTTP := a.config.PublicKey != nil; {
	case overHTTP && !strings.EqualFold(app.VerifyKey, hex.EncodeToString(a.config.PublicKey)):
		return "DISCORD_PUBLIC_KEY is not this app's: set it to " + app.VerifyKey
	case !overHTTP && app.Endpoint.url != "":
		return "the app has an Interactions Endpoint URL, so nothing arrives over the gateway: clear it in the Developer Portal, or set DISCORD_PUBLIC_KEY"
	}
	return ""
}
