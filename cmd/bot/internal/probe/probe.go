// Package probe asks a running bot for its pages, as "bot health" and "bot check" do.
package probe

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// patience outlasts the store's own, so that a stalled database is named.
const patience = 15 * time.Second

// A Page is an answer.
type Page struct {
	Status int
	Body   string
}

// IsHealth reports whether it is the /healthz of any release.
func (p Page) IsHealth() bool { return strings.HasPrefix(p.Body, "database: ") }

// IsWebBoard reports whether it is the web board's start page, or its refusal.
func (p Page) IsWebBoard() bool { return strings.Contains(p.Body, "<title>lolbot</title>") }

// Local gets a path from an address at which this machine listens. It ignores HTTP_PROXY.
func Local(ctx context.Context, address, path string) (Page, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return Page{}, err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	page := url.URL{Scheme: "http", Host: net.JoinHostPort(host, port), Path: path} // which escapes an IPv6 zone
	return get(ctx, &http.Transport{DisableKeepAlives: true}, page.String())
}

// Public gets a URL as a visitor would.
func Public(ctx context.Context, address string) (Page, error) {
	return get(ctx, http.DefaultTransport, address)
}

func get(ctx context.Context, transport http.RoundTripper, address string) (Page, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return Page{}, err
	}
	response, err := (&http.Client{Transport: transport, Timeout: patience}).Do(request)
	if err != nil {
		return Page{}, err
	}
	defer response.Body.Close()
	const enough = 64 << 10
	body, err := io.ReadAll(io.LimitReader(response.Body, enough))
	return Page{response.StatusCode, string(body)}, err
}
