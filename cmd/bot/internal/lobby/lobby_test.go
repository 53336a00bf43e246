package lobby

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"
)

// serve starts a server with no timeouts, so only the lobby can hang up. It calls inHand once a body for /read has arrived.
func serve(t *testing.T, inHand func()) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/echo" {
			c, _, _ := http.NewResponseController(w).Hijack()
			go func() { _, _ = io.Copy(c, io.MultiReader(strings.NewReader("?"), c)) }() // it ends with the test
		}
		if r.URL.Path != "/read" {
			return
		}
		if _, err := io.ReadAll(r.Body); err == nil {
			inHand()
		}
	})}
	go func() { _ = Serve(server, listener) }() // it ends with the test
	t.Cleanup(func() { _ = server.Close() })
	return listener.Addr().String()
}

func send(t *testing.T, address, request string) net.Conn {
	t.Helper()
	c, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	if err := c.SetDeadline(time.Now().Add(20 * time.Second)); err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(c, request) // it may be cut off already
	return c
}

func post(path, headers string, declared, sent int) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: bot\r\nContent-Length: %d\r\n%s\r\n%s", path, declared, headers, strings.Repeat("x", sent))
}

func expectAnswer(t *testing.T, c net.Conn) {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(c), nil)
	if err != nil {
		t.Fatalf("a whole request got %v", err)
	}
	_ = response.Body.Close() // it is empty
}

func TestUnfinishedRequestsMakeRoomForWholeOnes(t *testing.T) {
	const size, lines = 128 << 10, 1000
	for name, c := range map[string]struct {
		request string
		tooMany int
	}{
		"silence":       {"", maxWaiting + 1},
		"uploads":       {post("/read", "", size+1, size), maxHeld/size + 1},
		"unread bodies": {post("/", strings.Repeat("A:\r\n", lines), 1, 0), maxHeld/lineCost/lines + 1},
	} {
		t.Run(name, func(t *testing.T) {
			arrived, answer := make(chan struct{}, 2), make(chan struct{})
			address := serve(t, func() {
				arrived <- struct{}{}
				<-answer
			})
			inHand := send(t, address, post("/read", "", 10, 10))
			<-arrived

			ended := make(chan error, c.tooMany)
			for range c.tooMany {
				unfinished := send(t, address, c.request)
				go func() {
					_, err := io.ReadAll(unfinished)
					ended <- err
				}()
			}
			if err := <-ended; errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("none was cut off")
			}
			close(answer)
			expectAnswer(t, inHand)
			expectAnswer(t, send(t, address, post("/read", "", 10, 10)))
		})
	}
}

func TestAnAnsweredRequestHoldsNothing(t *testing.T) {
	const size = 1 << 20
	address := serve(t, func() {})
	c := send(t, address, "")
	for _, request := range []string{post("/read", "", size, size), post("/", "A: "+strings.Repeat("x", size/2)+"\r\n", 0, 0)} {
		for range 2*maxHeld/size + 1 {
			if _, err := io.WriteString(c, request); err != nil {
				t.Fatal(err)
			}
			expectAnswer(t, c)
		}
	}
}

func TestAStreamIsNotClosedToMakeRoom(t *testing.T) {
	address := serve(t, func() {})
	stream, heard := send(t, address, post("/echo", "", 0, 0)), make([]byte, 1)
	if _, err := stream.Read(heard); err != nil {
		t.Fatal(err)
	}
	for range maxWaiting + 1 {
		expectAnswer(t, send(t, address, post("/", "", 0, 0)))
	}
	_, _ = io.WriteString(stream, "!") // reading meets any fault again
	if _, err := stream.Read(heard); err != nil || string(heard) != "!" {
		t.Errorf("the stream gave %q, %v", heard, err)
	}
}
