package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"lolbot/cmd/bot/internal/config"
)

// healthTimeout outlasts the store's own, so that a stalled database is named.
const healthTimeout = 15 * time.Second

// health asks the running bot for /healthz, in an image that has no other client.
func (p *program) health(ctx context.Context, settings config.Config) error {
	host, port, err := net.SplitHostPort(settings.Listen)
	if err != nil {
		return errors.New("there is no /healthz to ask: set LOLBOT_LISTEN, such as :8080, here and for the running bot")
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	address := url.URL{Scheme: "http", Host: net.JoinHostPort(host, port), Path: "/healthz"}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return err
	}
	// Unlike the default transport, this one ignores HTTP_PROXY.
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: healthTimeout}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer response.Body.Close()
	if _, err := io.Copy(p.stdout, response.Body); err != nil || response.StatusCode == http.StatusOK {
		return err
	}
	return fmt.Errorf("the bot is not healthy: %s", response.Status)
}
