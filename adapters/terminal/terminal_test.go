package terminal_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/chat"
	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/terminal"
)

const nextDay = "\n== the next day ==\n"

// prompted matches a prompt and what was typed at it, which piped play echoes.
var prompted = regexp.MustCompile(`(?m)^(?:\w+>|.*\[\w+\]:) (.+)$`)

// TestTranscripts types again what testdata/*.txt shows after the prompts.
func TestTranscripts(t *testing.T) {
	bottest.Transcripts(t, func(t *testing.T, transcript string) string {
		config, now := bottest.Config(t), time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
		config.Random, config.Now = rand.NewPCG(1, 2), func() time.Time {
			now = now.Add(time.Millisecond)
			return now
		}
		var sittings []string
		for sitting := range strings.SplitSeq(transcript, nextDay) {
			var in, out strings.Builder
			for _, line := range prompted.FindAllStringSubmatch(sitting, -1) {
				in.WriteString(line[1] + "\r\n")
			}
			if err := terminal.Play(t.Context(), chat.New(config), strings.NewReader(in.String()), &out); err != nil {
				t.Fatal(err)
			}
			sittings, now = append(sittings, out.String()), now.Add(25*time.Hour)
		}
		return strings.Join(sittings, nextDay)
	})
}

func TestASecretIsNotEchoed(t *testing.T) {
	var out strings.Builder
	in := strings.NewReader("/mastermind maker @Ann\njoin\n3142\n0000")
	if err := terminal.Play(t.Context(), chat.New(bottest.Config(t)), in, &out); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(out.String(), "3142") || !strings.Contains(out.String(), "0000 ⚫0 ⚪0") {
		t.Errorf("got\n%s", &out)
	}
}

func TestOddLinesFromAPipe(t *testing.T) {
	var out strings.Builder
	in := strings.NewReader(strings.Repeat("x", 1<<20) + "\n\x1b[31m\xff\n/lol 3\n")
	if err := terminal.Play(t.Context(), chat.New(bottest.Config(t)), in, &out); err != nil {
		t.Fatal(err)
	}
	got := out.String()
	if strings.Count(got, "too long") != 1 || len(got) > 2000 || strings.Contains(got, "\x1b") || !strings.Contains(got, "\n123\nxxx\n") {
		t.Errorf("got\n%.2000s", got)
	}
}
