package discord

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters"
)

const inPortal = " in the Developer Portal (your app, Installation)"

// An installation is one way to install the app: to a server, or to a user.
type installation struct {
	Grant *grant `json:"oauth2_install_params"`
}

// A grant is what Discord's own "Add App" button asks for. The bot's invite link has no say in it.
type grant struct {
	Scopes      []string `json:"scopes"`
	Permissions string   `json:"permissions"`
}

func (app application) inviteLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, int64(permissions))
}

func (a *Adapter) checkAddApp(app application) adapters.Finding {
	missingFrom := func(granted int64) string {
		var names []string
		for _, name := range a.missingFrom(granted) {
			names = append(names, string(name))
		}
		return strings.Join(names, ", ")
	}
	warn := func(text string) adapters.Finding { return adapters.Finding{Severity: adapters.Warning, Text: text} }
	toServer, offered := app.Installs[strconv.Itoa(guildInstall)]
	g := cmp.Or(toServer.Grant, app.Grant)
	switch {
	case len(app.Installs) > 0 && !offered:
		return warn("no server can add the app: tick Guild Install" + inPortal)
	case app.CustomInstall != "":
		return adapters.Finding{Text: `"Add App" leads to ` + app.CustomInstall + ", which should lead to the invite link"}
	case g == nil || !slices.Contains(g.Scopes, "bot"):
		return warn(`"Add App" does not make the bot a member of a server, so there it can only answer: under Guild Install` + inPortal +
			", choose the scopes applications.commands and bot, and the permissions " + missingFrom(0))
	}
	granted, _ := strconv.ParseInt(g.Permissions, 10, 64) // what cannot be read grants nothing
	if missing := missingFrom(granted); missing != "" {
		return warn(`"Add App" does not grant ` + missing + ": add that under Guild Install" + inPortal)
	}
	return adapters.Finding{Text: `"Add App" grants all that the bot asks for`}
}

func (app application) checkPrivacyPolicy() adapters.Finding {
	if app.PrivacyPolicy != "" {
		return adapters.Finding{Text: "the app names " + app.PrivacyPolicy + " as its privacy policy"}
	}
	return adapters.Finding{Severity: adapters.Warning, Text: "the app has no privacy policy, which Discord's terms ask for: " +
		"enter its URL in the Developer Portal (your app, General Information); the web board serves one at /privacy, and docs/privacy.md has its text"}
}
