package courier_test

import (
	"encoding/binary"
	"io"
	"math/rand/v2"
	"net"
	"net/url"
	"os/exec"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgproto3"

	"lolbot/storage/storagetest"
)

// BenchmarkOtherBoard reports the time from a press until the other player's board is sent, by the same process.
func BenchmarkOtherBoard(b *testing.B) {
	s, rng := newStation(b, storagetest.SQLite(b)), rand.New(rand.NewPCG(1, 2))
	var waits []time.Duration
	for b.Loop() {
		s.begin()
		time.Sleep(time.Duration(rng.Int64N(int64(time.Second / 2)))) // so that it falls anywhere between two rounds
		pressed := time.Now()
		s.locked(func() { s.Press("Ann", "3O") })
		for s.count("OOOxxxxxx") < 2 {
			if time.Sleep(time.Millisecond / 10); time.Since(pressed) > time.Minute {
				b.Fatal("the board did not come")
			}
		}
		waits = append(waits, time.Since(pressed))
		s.locked(func() { s.Shown = nil })
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "slowest-ms")
}

// BenchmarkRemindersDuringPlay reports how long 60 reminders take, beside 20 moves a second.
func BenchmarkRemindersDuringPlay(b *testing.B) {
	for range b.N {
		b.StopTimer()
		s := newStation(b, storagetest.SQLite(b))
		b.StartTimer()
		for s.remind(60); s.count(reminder) < 60; {
			s.begin()
		}
		s.stop()
	}
}

// BenchmarkIdle leaves 100 games and 100 tournaments waiting, for a minute in each iteration.
func BenchmarkIdle(b *testing.B) {
	idle := func(b *testing.B, source string, measure func() int64) (perMinute float64) {
		newStation(b, source).leaveWaiting(100)
		time.Sleep(10 * time.Second)
		before := measure()
		for b.Loop() {
			time.Sleep(time.Minute)
		}
		b.ReportMetric(0, "ns/op")
		return float64(measure()-before) / float64(b.N)
	}
	b.Run("sqlite", func(b *testing.B) {
		path := storagetest.SQLite(b)
		b.ReportMetric(idle(b, path, func() int64 { return commitsIn(b, path) }), "commits/min")
	})
	b.Run("postgres", func(b *testing.B) {
		var statements atomic.Int64
		b.ReportMetric(idle(b, counting(b, storagetest.Postgres(b), &statements), statements.Load), "statements/min")
	})
}

// commitsIn reads the count of transactions from the header of SQLite's WAL index.
func commitsIn(b *testing.B, path string) int64 {
	index, err := exec.Command("cat", path+"-shm").Output() // to close it here would drop SQLite's locks
	if err != nil {
		b.Fatal(err)
	}
	return int64(binary.NativeEndian.Uint32(index[8:]))
}

// counting returns the URL of a proxy that counts the statements for a PostgreSQL without TLS.
func counting(b *testing.B, source string, statements *atomic.Int64) string {
	u, err := url.Parse(source)
	if err != nil {
		b.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = listener.Close() })
	go func(address string) {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client, address, statements)
		}
	}(u.Host)
	u.Host = listener.Addr().String()
	return u.String()
}

func relay(client net.Conn, address string, statements *atomic.Int64) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	go io.Copy(client, server) //nolint:errcheck // it ends with either connection
	messages := pgproto3.NewBackend(io.TeeReader(client, server), io.Discard)
	for m, err := messages.ReceiveStartupMessage(); err == nil; m, err = messages.Receive() {
		switch m.(type) {
		case *pgproto3.Query, *pgproto3.Execute:
			statements.Add(1)
		}
	}
}
