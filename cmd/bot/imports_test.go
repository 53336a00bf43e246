package main

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// An importRule says what the packages that match may import, apart from the
// standard library. The first rule that matches applies.
type importRule struct{ packages, mayImport string }

const (
	shared   = `lolbot/(game|game/match|game/record|game/tournament)`
	plumbing = `lolbot/adapters/internal/(crew|lanes|locale|outbox|picture|remote|text)|golang\.org/x/.*|.*/golang-lru/.*`
	adapter  = shared + `|lolbot/adapters|lolbot/adapters/chat|` + plumbing
)

var importRules = []importRule{
	{`game`, ``},
	{`game/(match|record)`, shared},
	{`game/.*`, `lolbot/game`},
	{`ai(/.*)?`, `lolbot/(ai(/.*)?|game|game/(lol|tictactoe|mastermind))`},
	{`storage(/.*)?`, shared + `|modernc\.org/sqlite(/lib)?|.*/pgx/.*`},
	{`adapters/catalog(/.*)?`, `lolbot/((game|ai|adapters/catalog)(/.*)?|adapters/chat|adapters/internal/(picture|text))`},
	{`adapters/chat(/.*)?`, shared + `|lolbot/adapters/chat/internal/.*|` + plumbing},
	{`adapters/discord(/.*)?`, adapter + `|lolbot/adapters/discord/internal/.*|.*/discordgo|.*/websocket`},
	{`adapters/telegram`, adapter + `|.*/telegram-bot-api/v5`},
	{`adapters/internal/testkit/.*|cmd/.*`, `.*`},
	{`adapters/internal/locale`, adapter + `|go\.yaml\.in/.*`},
	{`adapters(/.*)?`, adapter},
}

// impure lists what a game's rules must do without.
var impure = regexp.MustCompile(`^(os|io|net|log|time|math/rand|crypto)(/|$)`)

func matches(pattern, s string) bool { return regexp.MustCompile(`^(` + pattern + `)$`).MatchString(s) }

func TestImportRules(t *testing.T) {
	const root = "../../"
	checked := 0
	err := filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err != nil || !d.IsDir() {
			return err
		}
		if path != root && strings.HasPrefix(d.Name(), ".") {
			return fs.SkipDir
		}
		pkg, _ := build.ImportDir(path, 0) // a folder with no Go has no imports
		name := strings.TrimPrefix(filepath.ToSlash(path), root)
		rule := slices.IndexFunc(importRules, func(r importRule) bool { return matches(r.packages, name) })
		isRules := matches(`game(/.*)?`, name) && !matches(`game/(match|record)`, name)
		for _, imported := range pkg.Imports {
			checked++
			standard := !strings.Contains(imported, ".") && !strings.HasPrefix(imported, "lolbot/")
			if rule < 0 || !standard && !matches(importRules[rule].mayImport, imported) || isRules && impure.MatchString(imported) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
