package discord_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"lolbot/adapters"
	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/fake"
)

func TestCheckReadsWhatAddAppGrantsAndThePrivacyPolicy(t *testing.T) {
	s := newStage(t)
	const fine, warning = adapters.Fine, adapters.Warning
	toServers := func(grant string) string {
		return `"integration_types_config": {"0": {"oauth2_install_params": ` + grant + `}, "1": {}}`
	}
	for _, c := range []struct {
		app      string
		severity adapters.Severity
		words    string
	}{
		{toServers(`{"scopes": ["applications.commands"], "permissions": "0"}`), warning, "does not make the bot a member"},
		{toServers(`null`), warning, "the permissions View Channel, Send Messages, "},
		{toServers(`{"scopes": ["bot"], "permissions": "274877926400"}`), warning, "does not grant Attach Files: "},
		{toServers(`{"scopes": ["bot"], "permissions": "274877959168"}`), fine, "grants all"},
		{`"install_params": {"scopes": ["bot"], "permissions": "8"}`, fine, "grants all"},
		{`"integration_types_config": {"1": {}}`, warning, "tick Guild Install"},
		{`"custom_install_url": "https://example.org/add"`, fine, "leads to https://example.org/add"},
		{`"privacy_policy_url": null`, warning, "has no privacy policy"},
		{`"privacy_policy_url": "https://example.org/privacy"`, fine, "names https://example.org/privacy"},
	} {
		s.AnswerWith(&fake.Page{Status: http.StatusOK, Body: `{"id": "1", ` + c.app + `}`})
		found := s.adapter(discord.Config{}).Check(t.Context())
		if !slices.ContainsFunc(found, func(f adapters.Finding) bool { return f.Severity == c.severity && strings.Contains(f.Text, c.words) }) {
			t.Errorf("for %s the check found %v", c.app, found)
		}
	}
}
