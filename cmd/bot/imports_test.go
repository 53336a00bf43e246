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
	plumbing = `lolbot/adapters/internal/(button|crew|lanes|limit|locale|picture|remote|site|text|typed)|golang\.org/x/.*|.*/golang-lru/.*|.*/uniseg`

	// Each of these may use those above it.
	belowViews    = shared + `|` + plumbing
	belowPresent  = belowViews + `|lolbot/adapters/internal/(view|command)`
	belowCore     = belowPresent + `|lolbot/adapters/internal/(present|courier|people)`
	belowFeatures = belowCore + `|lolbot/adapters/internal/core`

	adapter = belowPresent + `|lolbot/adapters|lolbot/adapters/internal/(core|courier|outbox)`
)

var importRules = []importRule{
	{`game`, ``},
	{`game/(match|record)`, shared},
	{`game/.*`, `lolbot/game`},
	{`ai(/.*)?`, `lolbot/(ai(/.*)?|game|game/(lol|tictactoe|mastermind))`},
	{`storage(/.*)?`, shared + `|lolbot/storage/internal/.*|modernc\.org/sqlite(/lib)?|.*/pgx/.*`},

	{`adapters/internal/testkit/.*|cmd/.*`, `.*`},
	{`adapters/internal/locale`, belowViews + `|go\.yaml\.in/.*`},
	{`adapters/internal/(present|courier|people)`, belowPresent},
	{`adapters/internal/outbox`, belowPresent + `|lolbot/adapters/internal/courier`},
	{`adapters/internal/core`, belowCore},
	{`adapters/internal/feature/.*`, belowFeatures}, // so none imports another
	{`adapters/internal/feature`, `lolbot/adapters/internal/(core|feature/.*)`},
	{`adapters/internal/.*`, belowViews},

	// Only these name a game.
	{`adapters/catalog/.*`, belowPresent + `|lolbot/((game|ai|adapters/catalog)(/.*)?|adapters/internal/present)`},
	{`adapters/catalog`, `lolbot/((game|ai|adapters/catalog)/.*|storage|adapters/chat|adapters/internal/(core|feature|present))`},

	// The released names hand over a *chat.Bot, and nothing else goes through package chat.
	{`adapters/chat`, belowFeatures + `|lolbot/(storage|adapters/internal/feature)`},
	{`adapters`, belowViews + `|lolbot/adapters/chat`},
	{`adapters/terminal`, adapter + `|lolbot/adapters/chat`},
	{`adapters/discord(/.*)?`, adapter + `|lolbot/adapters/discord/internal/.*|.*/discordgo|.*/websocket`},
	{`adapters/web`, adapter + `|lolbot/(storage|adapters/internal/present|adapters/web/internal/.*)|.*/klauspost/compress/.*`},
	{`adapters/web/internal/.*`, belowPresent + `|lolbot/adapters/(internal/present|web/internal/events)|.*/klauspost/compress/.*`},
	{`adapters/telegram`, adapter + `|.*/telegram-bot-api/v5`},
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
