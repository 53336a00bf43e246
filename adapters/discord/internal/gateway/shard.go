package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"lolbot/adapters/internal/remote"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

const (
	handshakeTimeout = 10 * time.Second
	maxFrame         = 16 << 20         // READY lists every server of the shard, and GUILD_CREATE all that one holds
	steadyAfter      = 10 * time.Second // a connection this old has not failed in a row
	maxResumes       = 3                // that may come to nothing before the session is given up
)

// ErrBadToken is the error for a token that Discord rejects, on the gateway or elsewhere.
var ErrBadToken = &remote.Error{
	Kind: remote.BadToken,
	Text: "Discord rejected the token: reset it in the Developer Portal (your app, Bot, Reset Token), and set DISCORD_TOKEN",
}

// A shard is one gateway connection, kept up. It stands in for discordgo's
// Session.Open, which in v0.28.1 can block for ever, retries a rejected token,
// ends the session that it could have resumed, and sleeps through a third of
// the time in which a replayed press must be answered.
type shard[T any] struct {
	id         Shard
	token, url string
	starts     starts
	link       *remote.Link
	accept     func(context.Context, *T)
	follow     func(context.Context, Kind, Shard, *T)

	current  atomic.Pointer[connection]
	session  session
	sequence atomic.Int64
	resumes  int // sent since the session last worked
}

// A session is zero if there is none to resume.
type session struct {
	ID  string `json:"session_id"`
	URL string `json:"resume_gateway_url"`
}

// run reconnects until ctx ends, or Discord says that it is no use.
func (s *shard[T]) run(ctx context.Context) error {
	for failures := 0; ; failures++ {
		began := time.Now()
		err := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if remote.Is(err, remote.BadToken) {
			return err
		}
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			if refusal := s.refusal(closed); refusal != nil {
				return refusal
			} else if closed.Code == 4007 || closed.Code == 4009 { // a wrong sequence number, and a session that timed out
				s.session = session{}
			}
		}
		if s.resumes >= maxResumes {
			s.session = session{}
		}
		if s.link.Err() == nil && time.Since(began) > steadyAfter {
			failures = 0
		}
		if failures > 3 {
			s.session.URL = "" // that server may be gone for good
		}
		if !remote.Sleep(ctx, remote.Backoff(failures+1, s.link.Report(ctx, err))) {
			return ctx.Err()
		}
	}
}

// refusal explains a close code after which connecting again is no use. It returns nil for any other.
func (s *shard[T]) refusal(closed *websocket.CloseError) error {
	var cause string
	switch closed.Code {
	case 4004:
		return ErrBadToken
	case 4010:
		cause = fmt.Sprintf("the gateway refused shard %d of %d, so correct or unset DISCORD_SHARDS", s.id.ID, s.id.Count)
	case 4011:
		cause = fmt.Sprintf("the bot is in too many servers for a shard count of %d, so raise or unset DISCORD_SHARDS", s.id.Count)
	case 4012:
		cause = "the gateway no longer speaks version " + discordgo.APIVersion + " of the API, so upgrade the bot"
	case 4013:
		cause = "the gateway no longer takes the intents that this release asks for, so upgrade the bot"
	case 4014:
		cause = "the gateway refused a privileged intent, though the bot asks for none, so check any proxy that DISCORD_API_URL leads to"
	default:
		return nil
	}
	return &remote.Error{Kind: remote.BadSetting, Code: closed.Code, Text: cause + ": " + closed.Error()}
}

// connect serves one connection, and returns why it ended.
func (s *shard[T]) connect(ctx context.Context) error {
	url := cmp.Or(s.session.URL, s.url)
	if s.session.ID == "" {
		if err := s.starts.wait(ctx); err != nil {
			return err
		}
	}
	ws, err := dialer{proxy: http.ProxyFromEnvironment}.dial(ctx, url+"?encoding=json&v="+discordgo.APIVersion)
	if err != nil {
		return err
	}
	ws.SetReadLimit(maxFrame)
	c := &connection{ws: ws, patience: handshakeTimeout, acked: make(chan struct{}, 1)}
	s.current.Store(c)
	// Only a shutdown says goodbye: a normal close would end the session.
	defer context.AfterFunc(ctx, c.leave)()
	defer ws.Close() //nolint:errcheck // it has failed already
	alive, cancel := context.WithCancel(ctx)
	defer cancel()
	for {
		f, err := read[T](c)
		if err == nil {
			err = s.handle(alive, c, f)
		}
		if err != nil {
			return err
		}
	}
}

func (s *shard[T]) handle(ctx context.Context, c *connection, f *frame[T]) error {
	switch f.Op {
	case opHello:
		hello, err := dataOf[struct {
			Interval int `json:"heartbeat_interval"`
		}](f)
		if err != nil || hello.Interval <= 0 {
			return errors.New("the gateway's greeting has no heartbeat interval")
		}
		interval := time.Duration(hello.Interval) * time.Millisecond
		c.patience = 2 * interval // each beat is acknowledged, so silence means a dead line
		go s.beat(ctx, c, interval)
		return s.greet(c)
	case opHeartbeat:
		return c.write(opHeartbeat, s.lastSequence())
	case opHeartbeatAck:
		select {
		case c.acked <- struct{}{}:
		default:
		}
	case opReconnect:
		return errors.New("the gateway asked for a new connection")
	case opInvalidSession:
		if resumable, _ := dataOf[bool](f); !resumable {
			s.session = session{}
		}
		return errors.New("the gateway has dropped the session")
	case opDispatch:
		s.sequence.Store(f.Sequence)
		return s.dispatch(ctx, f)
	}
	return nil
}

func (s *shard[T]) greet(c *connection) error {
	if s.session.ID != "" {
		s.resumes++
		return c.write(opResume, struct {
			Token    string `json:"token"`
			Session  string `json:"session_id"`
			Sequence int64  `json:"seq"`
		}{s.token, s.session.ID, s.sequence.Load()})
	}
	s.sequence.Store(0)
	s.starts.spend()
	return c.write(opIdentify, struct {
		Token      string            `json:"token"`
		Intents    discordgo.Intent  `json:"intents"`
		Shard      [2]int            `json:"shard"`
		Properties map[string]string `json:"properties"`
	}{s.token, discordgo.IntentGuilds, [2]int{s.id.ID, s.id.Count}, map[string]string{"os": runtime.GOOS, "browser": "lolbot", "device": "lolbot"}})
}

func (s *shard[T]) dispatch(ctx context.Context, f *frame[T]) error {
	switch f.Type {
	case ServerCreated, ServerDeleted:
		s.follow(ctx, f.Type, s.id, &f.Event)
	case Ready:
		s.follow(ctx, f.Type, s.id, &f.Event)
		var err error
		s.session, err = dataOf[session](f)
		s.resumes = 0
		return s.link.Report(ctx, err)
	case "RESUMED":
		s.resumes = 0
		return s.link.Report(ctx, nil)
	case "INTERACTION_CREATE":
		s.accept(ctx, &f.Event)
	}
	return nil
}

func (s *shard[T]) beat(ctx context.Context, c *connection, interval time.Duration) {
	for wait := rand.N(interval); remote.Sleep(ctx, wait); wait = interval {
		_ = c.write(opHeartbeat, s.lastSequence()) // the reader notices a dead line
	}
}

// flush waits for the answer to a heartbeat, which comes behind all that was sent before it.
func (s *shard[T]) flush(ctx context.Context) error {
	if err := s.link.Err(); err != nil {
		return err
	}
	c := s.current.Load()
	select {
	case <-c.acked: // an earlier one
	default:
	}
	if err := c.write(opHeartbeat, s.lastSequence()); err != nil {
		return err
	}
	select {
	case <-c.acked:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *shard[T]) lastSequence() *int64 {
	if n := s.sequence.Load(); n != 0 {
		return &n
	}
	return nil
}
