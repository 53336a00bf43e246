package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"lolbot/cmd/bot/internal/config"
)

const defaultWebAddress = "localhost:8080"

// web is serve with the web board on, which needs no token.
func (p *program) web(ctx context.Context, settings config.Config) error {
	settings.WebListen = cmp.Or(settings.WebListen, defaultWebAddress)
	return p.runPlatforms(ctx, settings)
}

// listenForWeb serves the web board by itself, or else beside the operator's routes if it has their address.
func (p *program) listenForWeb(settings config.Config, board http.Handler, operator listener, routes *http.ServeMux, log *slog.Logger) (l listener, err error) {
	if sameAddress(settings.WebListen, settings.Listen) {
		routes.Handle("/", board)
		l = operator
	} else if l, err = listen("LOLBOT_WEB_LISTEN", settings.WebListen, board, log); err != nil {
		return l, err
	}
	host, _, _ := net.SplitHostPort(settings.WebListen) // the settings have checked it
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	_, port, _ := net.SplitHostPort(l.address.String())
	addresses := "http://" + net.JoinHostPort(host, port) + "/"
	if settings.WebURL != "" && settings.WebURL+"/" != addresses {
		addresses += " and " + settings.WebURL + "/"
	}
	_, _ = fmt.Fprintln(p.stdout, "The web board is at", addresses) // it is served even if nobody reads this
	return l, nil
}
