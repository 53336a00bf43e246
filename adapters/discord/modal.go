package discord

import (
	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/view"
)

// labelComponent is newer than discordgo v0.28.1.
const labelComponent discordgo.ComponentType = 18

type (
	modal struct {
		CustomID string  `json:"custom_id"`
		Title    string  `json:"title"`
		Parts    []label `json:"components"`
	}
	label struct {
		Type        discordgo.ComponentType `json:"type"`
		Label       string                  `json:"label"`
		Description string                  `json:"description"`
		Input       textInput               `json:"component"`
	}
	textInput struct {
		Type      discordgo.ComponentType  `json:"type"`
		CustomID  string                   `json:"custom_id"`
		Style     discordgo.TextInputStyle `json:"style"`
		MaxLength int                      `json:"max_length"`
		Value     string                   `json:"value,omitempty"`
	}
)

func modalOf(f *view.Form) modal {
	const longestAnswer = 100
	input := textInput{Type: discordgo.TextInputComponent, CustomID: "answer", Style: discordgo.TextInputShort, MaxLength: longestAnswer}
	return modal{f.Data, f.Title.String(), []label{{labelComponent, f.Label.String(), f.Hint.String(), input}}}
}
