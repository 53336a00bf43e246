package view

import (
	"testing"

	"lolbot/adapters/internal/text"
)

// The widths are Chromium's, for Roboto Medium and the Noto fonts at 15 pixels.
func TestALabelsWidthIsEstimatedClosely(t *testing.T) {
	for label, measured := range map[string]float64{
		"Mastermind":      81.0,
		"✓ Empiezas tú":   98.7,
		"Крестики-нолики": 123.1,
		"マスターマインド":        120.0,
		"📜 History":       71.0,
		"▶ Play":          51.5,
		"‹ 86–100":        60.6,
		"Bảng xếp hạng":   99.1,
	} {
		if got := widthOf(label); got < measured-1 || got > measured*1.2 {
			t.Errorf("%q is %.1f wide, not %.1f", label, measured, got)
		}
	}
}

func TestARowIsBrokenEvenlyOnlyWhereALabelWouldBeCut(t *testing.T) {
	for label, want := range map[string]int{"Hard": 4, "✓ Empiezas tú": 2, "Компьютер играет за меня": 1} {
		b := Button{Label: text.Of(label)}
		if rows := PadOf(b, b, b, b).Fit(8); len(rows[0]) != want || len(rows)*want != 4 {
			t.Errorf("four of %q became %v", label, rows)
		}
	}
}

func TestOneLongLabelBreaksOnlyItsOwnPair(t *testing.T) {
	short, long := Button{Label: text.Of("Hard")}, Button{Label: text.Of("Компьютер играет за меня")}
	if rows := PadOf(short, short, short, short, short, long).Fit(8); len(rows) != 4 || len(rows[0]) != 2 || len(rows[3]) != 1 {
		t.Errorf("got %v", rows)
	}
}
