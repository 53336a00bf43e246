package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/remote"
)

const (
	// respondWithin is when to stop trying: Discord waits three seconds for the first response.
	respondWithin = 2700 * time.Millisecond
	// callbackTimeout outlasts that, since a try that is abandoned may still take effect.
	callbackTimeout = 4 * time.Second
)

type firstResponse struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

func (r firstResponse) picture() []byte {
	if p, ok := r.Data.(*payload); ok {
		return p.png
	}
	return nil
}

// callback sends the first response, for as long as Discord would take it, and
// returns the message that it has posted, if that is going to be edited.
func (x *exchange) callback(ctx context.Context, kind discordgo.InteractionResponseType, data any) (posted string, _ error) {
	body := firstResponse{kind, data}
	var result struct {
		Interaction struct {
			MessageID string `json:"response_message_id"`
		} `json:"interaction"`
	}
	path := "/interactions/" + x.in.ID + "/" + x.in.Token + "/callback"
	if p, ok := data.(*payload); ok && kind == discordgo.InteractionResponseChannelMessageWithSource && p.tracked {
		path += "?with_response=true"
	}
	// Past the deadline, one try is still worth making: our clock may be harsh.
	window, cancel := context.WithDeadline(ctx, x.arrived.Add(respondWithin))
	defer cancel()
	unsure := false
	err := remote.Persist(window, func() error {
		err := x.rest.callWithin(ctx, callbackTimeout, http.MethodPost, path, body, &result)
		unsure = unsure || remote.Temporary(err)
		return err
	})
	if err != nil && unsure { // a try whose answer was lost has left its message, if it took effect
		var original messageRef
		if x.rest.call(ctx, http.MethodGet, x.webhook()+originalPath, nil, &original) == nil || isAnswered(err) {
			err, result.Interaction.MessageID = nil, original.ID
		}
	}
	if err != nil {
		return "", err
	}
	if kind == discordgo.InteractionResponseUpdateMessage || kind == discordgo.InteractionResponseDeferredMessageUpdate {
		x.setToken(true, x.request.Pressed)
		return "", nil
	}
	x.setToken(true, "")
	return result.Interaction.MessageID, nil
}

func isAnswered(err error) bool {
	return err != nil && remote.AsError(err).Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}
