package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/probe"
)

// health asks the running bot for /healthz, in an image that has no other client.
func (p *program) health(ctx context.Context, settings config.Config) error {
	if settings.Listen == "" {
		return errors.New("there is no /healthz to ask: set LOLBOT_LISTEN, such as :8080, here and for the running bot")
	}
	page, err := probe.Local(ctx, settings.Listen, "/healthz")
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	if _, err := io.WriteString(p.stdout, page.Body); err != nil || page.Status == http.StatusOK {
		return err
	}
	return fmt.Errorf("the bot is not healthy: %d %s", page.Status, http.StatusText(page.Status))
}
