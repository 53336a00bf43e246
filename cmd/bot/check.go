package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"time"

	"lolbot/adapters"
	"lolbot/cmd/bot/internal/config"
	"lolbot/cmd/bot/internal/monitor"
	"lolbot/cmd/bot/internal/probe"
	"lolbot/storage"
)

// probeTimeout is for a port or a URL that may be another program's.
const probeTimeout = 5 * time.Second

func (p *program) check(ctx context.Context, settings config.Config) error {
	r := newReport(p.stdout, settings)
	if settings.HasToken() || settings.WebListen != "" {
		r.add("settings", adapters.Fine, "valid")
	} else {
		r.add("settings", adapters.Failure, errNoToken.Error())
	}
	r.checkDatabase(ctx, settings.Database)
	r.checkAddress(ctx, "listen", "LOLBOT_LISTEN", settings.Listen)
	webIsFree := r.checkAddress(ctx, "web", "LOLBOT_WEB_LISTEN", settings.WebListen)
	if settings.WebURL != "" {
		r.checkWebURL(ctx, settings, webIsFree)
	}
	for _, platform := range platforms(settings, nil, p.logger(settings), monitor.New(nil)) {
		for _, finding := range platform.adapter.Check(ctx) {
			r.add(platform.name, finding.Severity, finding.Text)
		}
	}
	if r.err != nil || !r.failed {
		return r.err
	}
	return errors.New("the check failed")
}

func (r *report) checkDatabase(ctx context.Context, source string) {
	exists, err := r.addDatabase(ctx, "database", source)
	if err == nil {
		err = storage.Verify(ctx, source)
	}
	switch {
	case err != nil:
		r.add("database", adapters.Failure, err.Error()+" (the setting is LOLBOT_DATABASE)")
	case exists:
		r.add("database", adapters.Fine, "can be read and written")
	default:
		r.add("database", adapters.Fine, "can be created when the bot starts")
	}
}

func (r *report) checkAddress(ctx context.Context, part, setting, address string) (isFree bool) {
	if address == "" {
		return false
	}
	socket, err := net.Listen("tcp", address)
	switch {
	case err == nil:
		r.add(part, adapters.Fine, address+" is free")
		return socket.Close() == nil
	case botAnswersAt(ctx, address):
		r.add(part, adapters.Fine, "the bot is running at "+address)
	default:
		r.add(part, adapters.Warning, err.Error()+": choose another "+setting+", or stop the program that has it")
	}
	return false
}

func botAnswersAt(ctx context.Context, address string) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	page, _ := probe.Local(ctx, address, "/healthz") // no answer is nobody's page
	return page.IsHealth() || page.IsWebBoard()
}

func (r *report) checkWebURL(ctx context.Context, settings config.Config, webIsFree bool) {
	public, _ := url.Parse(settings.WebURL) // the settings have checked it
	if ip, _ := netip.ParseAddr(public.Hostname()); public.Hostname() == "localhost" || ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified() {
		r.add("web", adapters.Warning, "LOLBOT_WEB_URL is not public, so players elsewhere cannot open its links")
	}
	if public.Scheme != "https" {
		r.add("web", adapters.Warning, "LOLBOT_WEB_URL is not https://, so sign-ins travel in the clear, and Telegram opens no Mini App")
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	page, err := probe.Public(ctx, settings.WebURL+"/")
	problem := fmt.Sprintf("%s does not lead to the web board (%v): ", settings.WebURL, cmp.Or(err, fmt.Errorf("another page answers, with status %d", page.Status)))
	switch {
	case page.IsWebBoard():
		r.add("web", adapters.Fine, settings.WebURL+" leads to the web board, which has a privacy policy at "+settings.WebURL+"/privacy")
	case settings.WebListen == "":
		r.add("web", adapters.Warning, problem+"set LOLBOT_WEB_LISTEN, which turns it on")
	case webIsFree:
		r.add("web", adapters.Warning, problem+"check again once the bot is running")
	default:
		r.add("web", adapters.Warning, problem+"correct LOLBOT_WEB_URL, or have the proxy pass it to "+settings.WebListen)
	}
}
