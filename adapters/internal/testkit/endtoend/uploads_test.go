package endtoend

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"lolbot/adapters/internal/testkit/fake"
	"lolbot/storage/storagetest"
)

func TestUnfinishedUploadsGiveWayToASignedInteraction(t *testing.T) {
	const uploads, size = 200, 256 << 10
	p := fake.NewDiscord(t)
	bot := startListening(t, p, true, storagetest.SQLite(t))
	p.Until("good health", bot.healthy)
	p.RouteTo(bot.url() + "/discord")
	p.AwaitReady()
	upload := fmt.Sprintf("POST /discord HTTP/1.1\r\nHost: bot\r\nContent-Length: %d\r\nX-Signature-Timestamp: %d\r\nX-Signature-Ed25519: %0128d\r\n\r\n%s",
		size, time.Now().Unix(), 0, strings.Repeat("x", size-1))
	answers := make(chan string, uploads)
	for range uploads {
		conn, err := net.Dial("tcp", strings.TrimPrefix(bot.url(), "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		_, _ = io.WriteString(conn, upload) // it may be cut off already
		go func() {
			answer, _ := io.ReadAll(conn) // a reset says as little
			answers <- string(answer)
		}()
	}
	fake.Seat(p, 1, 1).NewLOL()
	if first := <-answers; first != "" { // one that runs out of time is told so
		t.Errorf("no upload was cut off, and the first got %s", first)
	}
	t.Logf("the peak was %.0f MB", bot.megabytes(peak))
}
