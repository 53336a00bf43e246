package subscriptions

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"lolbot/adapters/internal/button"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game/record"
)

const prefixHour = "hour-"

func hourOf(sub record.Subscription) text.Text { return text.Of(fmt.Sprintf("%02d:00", sub.Hour)) }

// askForHour takes a question with the present time as {1}.
func askForHour(question text.Phrase, panel button.Prefix, now time.Time) view.Message {
	var hours []view.Button
	for hour := range 24 {
		hours = append(hours, view.Button{Label: text.Of(fmt.Sprintf("%02d", hour)), Action: view.Action(prefixHour + strconv.Itoa(hour))})
	}
	return view.Message{Text: question.With(text.Of(now.UTC().Format("15:04"))), Pads: []view.Pad{view.PadOf(hours...)}, Subject: panel}
}

func chosenHour(action view.Action) (int, bool) {
	digits, chosen := strings.CutPrefix(string(action), prefixHour)
	hour, err := strconv.ParseUint(digits, 10, 8)
	return int(hour), chosen && err == nil && hour < 24
}
