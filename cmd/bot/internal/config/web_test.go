package config

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheWebSettingsAreReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"LOLBOT_WEB_URL", "HTTPS://LOL.example.org/", "https://lol.example.org false [127.0.0.0/8 ::1/128]"},
		{"LOLBOT_WEB_URL", `"https://example.org/games/lol//"`, "https://example.org/games/lol false"},
		{"LOLBOT_WEB_GUESTS", " Invited ", " true"},
		{"LOLBOT_WEB_PROXIES", "10.0.0.1,172.16.0.0/12; fd00::/8", " false [10.0.0.1/32 172.16.0.0/12 fd00::/8]"},
		{"LOLBOT_WEB_PROXIES", `["10.0.0.1", "::1"]`, " false [10.0.0.1/32 ::1/128]"},
		{"LOLBOT_WEB_PROXIES", "none", " false []"},

		{"LOLBOT_WEB_URL", "lol.example.org", "LOLBOT_WEB_URL must be a full URL"},
		{"LOLBOT_WEB_URL", "https://example.org/?lol", "LOLBOT_WEB_URL must be only a host"},
		{"LOLBOT_WEB_URL", "https://me:secret@example.org", "LOLBOT_WEB_URL must be only a host"},
		{"LOLBOT_WEB_URL", "https://example.org/{lol}", "LOLBOT_WEB_URL must be only a host"},
		{"LOLBOT_WEB_GUESTS", "none", "LOLBOT_WEB_GUESTS must be all or invited"},
		{"LOLBOT_WEB_PROXIES", "nginx", "LOLBOT_WEB_PROXIES must be none, or addresses"},
		{"LOLBOT_WEB_LISTEN", "https://example.org", "LOLBOT_WEB_LISTEN must be a port, or an address"},
	} {
		settings, err := load(t, "", environment{c.name: c.value})
		got := fmt.Sprintf("%s %t %v", settings.WebURL, settings.Web.InvitedOnly, settings.Web.Proxies)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s=%s gave %s", c.name, c.value, got)
		}
	}
}
