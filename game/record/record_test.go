package record

import (
	"math"
	"testing"
	"time"

	"lolbot/game"
)

func TestRatingShift(t *testing.T) {
	for _, c := range []struct {
		lead    float64
		outcome game.Outcome
		want    float64
	}{{0, game.FirstWins, 16}, {0, game.Draw, 0}, {400, game.FirstWins, 32.0 / 11}, {400, game.SecondWins, -320.0 / 11}} {
		if got := RatingShift(FirstRating+c.lead, FirstRating, c.outcome); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestADayIsTheSameEverywhere(t *testing.T) {
	evening := time.Date(2027, 3, 1, 20, 0, 0, 0, time.FixedZone("west", -5*60*60))
	if got := DayOf(evening).Time().Format(time.DateTime); got != "2027-03-02 00:00:00" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyALeadDampensAWin(t *testing.T) {
	for lead, want := range map[int]float64{-3: 1, 0: 1, 1: 0.7, 2: 0.49} {
		if got := Dampening(lead); math.Abs(got-want) > 1e-9 {
			t.Errorf("a lead of %d got %v", lead, got)
		}
	}
}
