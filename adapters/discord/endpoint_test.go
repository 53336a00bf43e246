package discord_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/discord"
)

func TestTheEndpointRefusesWithoutWaitingForTheBody(t *testing.T) {
	const limit = 256 << 10
	s := newStage(t)
	server := httptest.NewServer(s.adapter(discord.Config{PublicKey: s.PublicKey()})) // it has no timeouts
	defer server.Close()
	wellFormed := strings.Repeat("0", 128)
	for name, c := range map[string]struct {
		signature, rest string
		want            int
	}{
		"no signature":        {"", "Content-Length: 100\r\n\r\n", 401},
		"a short signature":   {"00", "Content-Length: 100\r\n\r\n", 401},
		"a signature not hex": {wellFormed + "zz", "Content-Length: 100\r\n\r\n", 401},
		"a long body":         {wellFormed, fmt.Sprintf("Content-Length: %d\r\n\r\n", limit+1), 413},
		"a long chunk":        {wellFormed, fmt.Sprintf("Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n", limit+1, make([]byte, limit+1)), 413},
	} {
		t.Run(name, func(t *testing.T) {
			conn, err := net.Dial("tcp", server.Listener.Addr().String())
			if err != nil {
				t.Fatal(err)
			}
			defer conn.Close()
			_ = conn.SetDeadline(time.Now().Add(20 * time.Second)) // reading meets any fault
			_, _ = fmt.Fprintf(conn, "POST / HTTP/1.1\r\nHost: bot\r\nX-Signature-Timestamp: %d\r\nX-Signature-Ed25519: %s\r\n%s", time.Now().Unix(), c.signature, c.rest)
			response, err := http.ReadResponse(bufio.NewReader(conn), nil)
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			if response.StatusCode != c.want {
				t.Errorf("got %s", response.Status)
			}
		})
	}
	if got := s.Post(server.URL, fmt.Appendf(nil, "%*s", limit, `{"type":1}`), time.Now()); got != http.StatusOK {
		t.Errorf("a signed body of the greatest size got %d", got)
	}
}
