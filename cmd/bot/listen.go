package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"lolbot/cmd/bot/internal/lobby"
)

// A listener serves some routes. The zero listener serves none.
type listener struct {
	server  *http.Server
	address net.Addr
}

// listen serves routes at the address of a setting, unless that is empty.
func listen(setting, address string, routes http.Handler, log *slog.Logger) (listener, error) {
	if address == "" {
		return listener{}, nil
	}
	socket, err := net.Listen("tcp", address)
	if err != nil {
		return listener{}, fmt.Errorf("choose another %s, or stop the program that has it: %w", setting, err)
	}
	server := &http.Server{
		Handler: routes, MaxHeaderBytes: 32 << 10, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadTimeout: 5 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	log.Info("listening", "address", socket.Addr().String())
	go func() {
		if err := lobby.Serve(server, socket); !errors.Is(err, http.ErrServerClosed) {
			log.Error("stopped listening", "error", err)
		}
	}()
	return listener{server, socket.Addr()}, nil
}

// stop answers the requests in hand first. It may be called again.
func (l listener) stop() {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if l.server != nil && l.server.Shutdown(ctx) != nil {
		_ = l.server.Close() // the slow clients that are left
	}
}

// sameAddress reports whether two are one, however each is written.
func sameAddress(a, b string) bool {
	first, _ := net.ResolveTCPAddr("tcp", a) // listening meets any fault again
	second, _ := net.ResolveTCPAddr("tcp", b)
	return a != "" && b != "" && first != nil && first.String() == second.String()
}
