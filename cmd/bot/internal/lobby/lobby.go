// Package lobby bounds the memory of HTTP requests that have not yet arrived in
// full. Until then a real one looks like any other, so none is turned away:
// room is made by closing whichever has waited longest, and a real one is quick.
package lobby

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
)

const (
	maxWaiting = 1024    // connections
	maxHeld    = 8 << 20 // bytes that they have sent, together
	lineCost   = 128     // bytes, since a parsed header takes far more than its text
)

// Serve is [http.Server.Serve] within the limits. It wraps the server's Handler, and sets its ConnContext and ConnState.
func Serve(server *http.Server, listener net.Listener) error {
	server.ConnContext = func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, connKey{}, c) }
	server.ConnState = func(c net.Conn, state http.ConnState) {
		if state == http.StateHijacked { // for a stream, which has limits of its own
			c.(*conn).lobby.dismiss(c.(*conn))
		}
	}
	server.Handler = sparingArrived(server.Handler)
	return server.Serve(&lobby{Listener: listener})
}

type connKey struct{}

// sparingArrived keeps a connection out of the lobby from the end of its body until it is answered.
func sparingArrived(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := r.Context().Value(connKey{}).(*conn)
		watched, b := *r, &body{ReadCloser: r.Body, conn: c, arrived: r.ContentLength == 0}
		watched.Body = b
		next.ServeHTTP(w, &watched)
		if b.arrived {
			c.lobby.enter(c)
		} else {
			r.Header = nil // the server keeps a refused request for half a second, even once it is closed
		}
	})
}

type body struct {
	io.ReadCloser
	conn    *conn
	arrived bool
}

func (b *body) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if errors.Is(err, io.EOF) {
		b.arrived = true
		b.conn.lobby.leave(b.conn)
	}
	return n, err
}

// A lobby holds the connections that are idle, or whose request is on its way.
type lobby struct {
	net.Listener

	mu      sync.Mutex
	waiting []*conn // the longest first
	held    int
}

// A conn tells its lobby what it reads.
type conn struct {
	net.Conn
	lobby *lobby

	held int  // these two are under the lobby's lock
	gone bool // it is closed, or no longer the server's
}

func (l *lobby) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &conn{Conn: accepted, lobby: l}
	l.enter(c)
	return c, nil
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.lobby.charge(c, n+lineCost*bytes.Count(p[:n], []byte("\n")))
	}
	return n, err
}

func (c *conn) Close() error {
	c.lobby.mu.Lock()
	defer c.lobby.mu.Unlock()
	return c.lobby.close(c)
}

// CloseWrite lets the server get a refusal through to a client that is still sending.
func (c *conn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}

// enter puts a connection at the end of the queue, holding nothing.
func (l *lobby) enter(c *conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.remove(c); !c.gone {
		l.waiting = append(l.waiting, c)
	}
	if len(l.waiting) > maxWaiting {
		_ = l.close(l.waiting[0]) // its goroutine meets the error
	}
}

func (l *lobby) leave(c *conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.remove(c)
}

func (l *lobby) dismiss(c *conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.remove(c)
	c.gone = true
}

func (l *lobby) charge(c *conn, cost int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Contains(l.waiting, c) {
		return
	}
	if c.held == 0 { // a request's wait begins here, however long its connection was idle
		l.remove(c)
		l.waiting = append(l.waiting, c)
	}
	c.held += cost
	for l.held += cost; l.held > maxHeld; {
		_ = l.close(l.waiting[slices.IndexFunc(l.waiting, func(c *conn) bool { return c.held > 0 })]) // its goroutine meets the error
	}
}

func (l *lobby) close(c *conn) error {
	l.remove(c)
	c.gone = true
	return c.Conn.Close()
}

func (l *lobby) remove(c *conn) {
	if i := slices.Index(l.waiting, c); i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	}
	l.held -= c.held
	c.held = 0
}
