package gateway

import (
	"bufio"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gorilla/websocket"
)

// newDiscord serves REST calls, and greets whoever asks for a WebSocket.
func newDiscord(t *testing.T) (*httptest.Server, *tls.Config) {
	s := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !websocket.IsWebSocketUpgrade(r) {
			return
		}
		if ws, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			_ = ws.WriteMessage(websocket.TextMessage, []byte("hello"))
			_ = ws.Close()
		}
	}))
	t.Cleanup(s.Close)
	return s, s.Client().Transport.(*http.Transport).TLSClientConfig
}

// newProxy lets the user "me" with the password "pw" through to discord, and counts the tunnels.
func newProxy(t *testing.T, scheme string, discord *httptest.Server) (*url.URL, *atomic.Int32) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	admit := admitConnect
	if strings.HasPrefix(scheme, "socks") {
		admit = admitSOCKS
	} else if scheme == "https" {
		listener = tls.NewListener(listener, discord.TLS)
	}
	tunnels := new(atomic.Int32)
	serve := func(client net.Conn) {
		defer client.Close()
		if !admit(client) {
			return
		}
		server, err := net.Dial("tcp", discord.Listener.Addr().String())
		if err != nil {
			return
		}
		tunnels.Add(1)
		go func() { _, _ = io.Copy(server, client); _ = server.Close() }()
		_, _ = io.Copy(client, server)
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go serve(client)
		}
	}()
	return &url.URL{Scheme: scheme, User: url.UserPassword("me", "pw"), Host: listener.Addr().String()}, tunnels
}

func admitConnect(client net.Conn) bool {
	r, err := http.ReadRequest(bufio.NewReader(client))
	if err != nil || r.Method != http.MethodConnect || r.Header.Get("Proxy-Authorization") != "Basic bWU6cHc=" {
		_, _ = io.WriteString(client, "HTTP/1.1 407\r\n\r\n")
		return false
	}
	_, err = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
	return err == nil
}

func admitSOCKS(client net.Conn) bool {
	for _, step := range []struct {
		length         int
		prefix, answer string
	}{
		{4, "\x05\x02\x00\x02", "\x05\x02"},
		{7, "\x01\x02me\x02pw", "\x01\x00"},
		{10, "\x05\x01\x00\x01\x7f\x00\x00\x01", "\x05\x00\x00\x01\x00\x00\x00\x00\x00\x00"},
	} {
		heard := make([]byte, step.length)
		if _, err := io.ReadFull(client, heard); err != nil || !strings.HasPrefix(string(heard), step.prefix) {
			return false
		}
		_, _ = io.WriteString(client, step.answer)
	}
	return true
}

func gatewayOf(discord *httptest.Server) string { return "wss://" + discord.Listener.Addr().String() }

func TestAProxyThatServesRESTServesTheGateway(t *testing.T) {
	for _, scheme := range []string{"http", "https", "socks5", "socks5h", "tcp"} { // net/http takes any other scheme for http
		t.Run(scheme, func(t *testing.T) {
			discord, trust := newDiscord(t)
			proxy, tunnels := newProxy(t, scheme, discord)
			rest := http.Client{Transport: &http.Transport{Proxy: http.ProxyURL(proxy), TLSClientConfig: trust, DisableKeepAlives: true}}
			answer, err := rest.Get(discord.URL)
			if err != nil {
				t.Fatal(err)
			}
			defer answer.Body.Close()
			ws, err := dialer{http.ProxyURL(proxy), trust}.dial(t.Context(), gatewayOf(discord))
			if err != nil {
				t.Fatal(err)
			}
			defer ws.Close()
			if _, greeting, err := ws.ReadMessage(); string(greeting) != "hello" || tunnels.Load() != 2 {
				t.Errorf("got %q, %v, with %d tunnels", greeting, err, tunnels.Load())
			}
		})
	}
}

func TestAProxyThatRefusesIsNamedWithoutItsPassword(t *testing.T) {
	discord, trust := newDiscord(t)
	proxy, _ := newProxy(t, "http", discord)
	proxy.User = url.UserPassword("me", "s3cr3t")
	_, err := dialer{http.ProxyURL(proxy), trust}.dial(t.Context(), gatewayOf(discord))
	if err == nil || !strings.Contains(err.Error(), proxy.Host) || !strings.Contains(err.Error(), "407") || strings.Contains(err.Error(), "s3cr3t") {
		t.Errorf("got %v", err)
	}
}
