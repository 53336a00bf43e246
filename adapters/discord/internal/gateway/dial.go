package gateway

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/websocket"
)

// A dialer reaches the gateway through any proxy that net/http would use for a
// REST call. The WebSocket library alone knows neither https nor socks5h, and
// panics at a refusal that has no reason phrase.
type dialer struct {
	proxy func(*http.Request) (*url.URL, error)
	tls   *tls.Config // nil trusts the system's roots
}

func (d dialer) dial(ctx context.Context, address string) (*websocket.Conn, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	target.Scheme = strings.Replace(target.Scheme, "ws", "http", 1)
	proxy, err := d.proxy(&http.Request{URL: target})
	if err != nil {
		return nil, err
	}
	library := websocket.Dialer{HandshakeTimeout: handshakeTimeout, TLSClientConfig: d.tls}
	switch {
	case proxy == nil:
	case proxy.Scheme == "socks5" || proxy.Scheme == "socks5h": // either way the proxy resolves the name
		library.Proxy = http.ProxyURL(&url.URL{Scheme: "socks5", User: proxy.User, Host: hostAndPort(proxy, "1080")})
	default:
		library.NetDialContext = func(ctx context.Context, _, to string) (net.Conn, error) { return d.tunnel(ctx, proxy, to) }
	}
	ws, _, err := library.DialContext(ctx, address, nil) //nolint:bodyclose // the library says not to
	if err != nil && proxy != nil {
		return nil, fmt.Errorf("cannot reach the gateway through the proxy %s://%s (HTTPS_PROXY or HTTP_PROXY): %w", proxy.Scheme, proxy.Host, err)
	}
	return ws, err
}

func hostAndPort(u *url.URL, defaultPort string) string {
	return net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), defaultPort))
}

// tunnel returns a connection to an address through an HTTP proxy.
func (d dialer) tunnel(ctx context.Context, proxy *url.URL, to string) (net.Conn, error) {
	dial, port := new(net.Dialer).DialContext, "80"
	if proxy.Scheme == "https" {
		dial, port = (&tls.Dialer{Config: d.tls}).DialContext, "443"
	}
	conn, err := dial(ctx, "tcp", hostAndPort(proxy, port))
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })() // a silent proxy must not hold the shard
	if err := askForTunnel(conn, proxy.User, to); err != nil {
		_ = conn.Close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	return conn, nil
}

func askForTunnel(conn net.Conn, user *url.Userinfo, to string) error {
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: to}, Host: to, Header: http.Header{}}
	if user != nil {
		password, _ := user.Password()
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
	}
	if err := request.Write(conn); err != nil {
		return err
	}
	// The buffer swallows nothing, since the gateway does not speak first.
	answer, err := http.ReadResponse(bufio.NewReader(conn), request) //nolint:bodyclose // the body is the tunnel
	if err != nil {
		return err
	}
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("it answered %s: let it CONNECT to %s, or list that host in NO_PROXY", answer.Status, to)
	}
	return nil
}
