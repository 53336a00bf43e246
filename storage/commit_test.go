package storage

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"lolbot/game/match"
	"lolbot/storage/storagetest"
)

// cancelRequest follows the length in PostgreSQL's request to cancel a statement.
var cancelRequest = []byte{0x04, 0xd2, 0x16, 0x2e}

// cutAtCommit returns the URL of a proxy for the database at source. Once armed,
// it cuts the connection that next sends COMMIT, which it passes on or loses.
// It loses every request to cancel, which would race with the commit.
func cutAtCommit(t *testing.T, source string, passOn bool) (proxy string, arm func()) {
	u, err := url.Parse(source)
	check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	var armed atomic.Bool
	relay := func(client net.Conn, address string) {
		defer client.Close()
		server, err := net.Dial("tcp", address)
		if err != nil {
			return
		}
		defer server.Close()
		go io.Copy(client, server) //nolint:errcheck // it ends with either connection
		for buffer := make([]byte, 1<<16); ; {
			n, err := client.Read(buffer)
			if n > 4 && bytes.HasPrefix(buffer[4:n], cancelRequest) {
				return
			}
			if bytes.Contains(buffer[:n], []byte("COMMIT")) && armed.Swap(false) {
				_ = client.Close()
				if !passOn {
					return
				}
			}
			if _, failure := server.Write(buffer[:n]); err != nil || failure != nil {
				return
			}
		}
	}
	go func(address string) {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go relay(client, address)
		}
	}(u.Host)
	u.Host = listener.Addr().String()
	return u.String(), func() { armed.Store(true) }
}

func TestACutCommitIsReportedAsItTurnedOut(t *testing.T) {
	for name, c := range map[string]struct {
		arrives bool
		want    error
	}{
		"the answer is lost": {true, nil},
		"the commit is lost": {false, match.ErrDatabase},
	} {
		t.Run(name, func(t *testing.T) {
			proxy, arm := cutAtCommit(t, storagetest.Postgres(t), c.arrives)
			s := open(t, proxy)
			arm()
			err := s.Save(t.Context(), "press", match.Change{After: between(1, ann, bob)})
			if stored := count(t, s, "matches") == 1; !errors.Is(err, c.want) || stored != c.arrives {
				t.Errorf("got %v, and stored is %v", err, stored)
			}
		})
	}
}

// holdCommits makes the commit of a new match wait for release, as a stalled
// disk would. Waiting returns once one does.
func holdCommits(t *testing.T, s *Store) (waiting, release func()) {
	check(t, s.writeSteps(t.Context(), []step{
		{query: `CREATE TABLE gate (shut INTEGER)`},
		{query: `CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN LOCK gate; RETURN NULL; END'`},
		{query: `CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON matches INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hold()`},
	}))
	gate, err := s.reader.db.BeginTx(t.Context(), nil)
	check(t, err)
	_, err = gate.Exec(`LOCK gate`)
	check(t, err)
	waiting = func() {
		for count(t, s, `pg_locks WHERE relation = 'gate'::regclass AND NOT granted`) == 0 {
			time.Sleep(time.Millisecond)
		}
	}
	return waiting, func() { check(t, gate.Rollback()) }
}

func TestASlowCommitIsWaitedForOrCalledUnconfirmed(t *testing.T) {
	for name, c := range map[string]struct {
		patience time.Duration
		want     error
	}{
		"it ends":    {time.Minute, nil},
		"it goes on": {2 * inquiryPause, match.ErrUnconfirmed},
	} {
		t.Run(name, func(t *testing.T) {
			proxy, _ := cutAtCommit(t, storagetest.Postgres(t), true)
			s := open(t, proxy)
			waiting, release := holdCommits(t, s)
			ctx, timeOut := context.WithCancelCause(t.Context())
			defer timeOut(nil)
			result := make(chan error, 1)
			go func() {
				result <- s.writer.transact(ctx, func(tx querier) error {
					defer func() { s.writer.timeout = c.patience }() // for the inquiry alone
					return saveChange(tx, match.Change{After: between(1, ann, bob)})
				})
			}()
			waiting()
			timeOut(errSlow)
			var err error
			if c.want == nil {
				for s.writer.db.Stats().Idle == 0 && len(result) == 0 { // until it has asked once
					time.Sleep(time.Millisecond)
				}
				release()
				err = <-result
			} else {
				err = <-result
				release()
			}
			if !errors.Is(err, c.want) || errors.Is(err, match.ErrDatabase) {
				t.Fatalf("got %v, want %v", err, c.want)
			}
			if err == nil && count(t, s, "matches") != 1 {
				t.Error("the match is not stored")
			}
		})
	}
}

func TestAReceiptFromBeforeACrashProvesNothing(t *testing.T) {
	ctx, s := t.Context(), open(t, storagetest.Postgres(t))
	conn, err := s.writer.db.Conn(ctx)
	check(t, err)
	defer release(ctx, conn)
	r, err := begin(ctx, conn)
	check(t, err)
	check(t, commit(ctx, conn))
	earlier := receipt{r.id, "an earlier run"}
	if now, before := r.fate(ctx, s.writer.db), earlier.fate(ctx, s.writer.db); now != "committed" || before != "" {
		t.Errorf("got %q, and for an earlier run %q", now, before)
	}
}

func TestAWriteThatIgnoresAFailedStatementFails(t *testing.T) {
	err := open(t, storagetest.Postgres(t)).write(t.Context(), func(tx querier) error {
		_, _ = tx.exec(`DELETE FROM nowhere`)
		return nil
	})
	if !errors.Is(err, match.ErrDatabase) {
		t.Errorf("got %v", err)
	}
}
