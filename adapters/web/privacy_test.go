package web_test

import (
	"html"
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestAnyoneCanReadThePrivacyPolicyThatTheManualGives(t *testing.T) {
	manual, err := os.ReadFile("../../docs/privacy.md")
	if err != nil {
		t.Fatal(err)
	}
	var quoted []string
	for line := range strings.Lines(string(manual)) {
		if words, ok := strings.CutPrefix(line, ">"); ok {
			quoted = append(quoted, strings.Fields(words)...)
		}
	}
	stranger := newSite(t, func(o *setup) { o.InvitedOnly = true }).visitor()
	stranger.get("/").sees(`href="privacy"`)
	paragraphs := stranger.get("/privacy").expect(http.StatusOK).all(`<p>(.*?)</p>`)
	served := html.UnescapeString(strings.NewReplacer("<code>", "`", "</code>", "`").Replace(strings.Join(paragraphs, " ")))
	if served == "" || served != strings.Join(quoted, " ") {
		t.Errorf("docs/privacy.md does not quote\n%s", served)
	}
}
