// Package events writes server-sent events, at little cost for each open stream.
package events

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/flate"
)

const writeTimeout = 10 * time.Second

// An Event is ready to be sent on any stream of its [Encoding].
type Event []byte

// An Encoding is how a stream's events are written.
type Encoding bool

// The encodings.
const (
	Plain   Encoding = false
	Gzipped Encoding = true
)

// EncodingFor returns the best that a request accepts.
func EncodingFor(r *http.Request) Encoding {
	return Encoding(strings.Contains(r.Header.Get("Accept-Encoding"), "gzip"))
}

// Event returns one of a single line. To HTML, a line break is only a space.
func (e Encoding) Event(html string) Event {
	return e.pack("data: " + lineBreaks.Replace(html) + "\n\n")
}

var lineBreaks = strings.NewReplacer("\n", " ", "\r", " ")

var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only on a wrong level
	return w
}}

// pack compresses each event by itself, into whole blocks that refer to nothing
// before them. So any number of streams can share it, and none holds a compressor.
func (e Encoding) pack(event string) Event {
	if e == Plain {
		return Event(event)
	}
	var deflated bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&deflated)
	_, _ = io.WriteString(w, event) // a buffer takes anything
	_ = w.Flush()
	return slices.Clone(deflated.Bytes())
}

var heartbeats = map[Encoding]Event{Plain: Plain.pack(":\n\n"), Gzipped: Gzipped.pack(":\n\n")}

// gzipHeader is the shortest of RFC 1952. A stream is only ever cut off, so it has no trailer.
const gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"

// A Stream is the answer to one request, which outlasts its handler.
type Stream struct {
	conn     net.Conn
	encoding Encoding
}

// Begin answers with a stream, and calls gone once the visitor has left. It takes the
// connection from the server, whose buffers and stack for it would treble its memory.
func Begin(w http.ResponseWriter, encoding Encoding, gone context.CancelFunc) (Stream, error) {
	header, opening := w.Header(), "\r\n"
	header.Set("Content-Type", "text/event-stream")
	header.Set("X-Accel-Buffering", "no")
	header.Set("Connection", "close")
	header.Set("Date", time.Now().UTC().Format(http.TimeFormat))
	if encoding == Gzipped {
		header.Set("Content-Encoding", "gzip")
		opening += gzipHeader
	}
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(head) // a buffer takes anything
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return Stream{}, err
	}
	go func() {
		_, _ = conn.Read(make([]byte, 1)) // a visitor has nothing more to say
		gone()
	}()
	s := Stream{conn, encoding}
	s.Send(slices.Concat(head.Bytes(), []byte(opening), heartbeats[encoding])) // the next meets any fault again
	return s, nil
}

// Send reports false if the visitor has gone, or is not reading.
func (s Stream) Send(e Event) bool {
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) // writing meets any fault again
	_, err := s.conn.Write(e)
	return err == nil
}

// Beat is Send for an event that says nothing.
func (s Stream) Beat() bool { return s.Send(heartbeats[s.encoding]) }

// Close ends the stream.
func (s Stream) Close() { _ = s.conn.Close() } // the visitor may have done that
