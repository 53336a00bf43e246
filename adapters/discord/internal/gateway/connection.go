package gateway

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"lolbot/adapters/internal/remote"
)

const writeTimeout = 5 * time.Second

// A connection carries gateway frames. One goroutine reads, and any may write.
type connection struct {
	ws       *websocket.Conn
	patience time.Duration // for the next frame
	writing  sync.Mutex
	acked    chan struct{} // holds a mark once a heartbeat has been acknowledged
}

// A frame is decoded in one pass as if it held an event, since nearly all do.
type frame[T any] struct {
	Op       opcode `json:"op"`
	Sequence int64  `json:"s"`
	Type     Kind   `json:"t"`
	Event    T      `json:"d"`
	raw      []byte
}

// dataOf decodes the data of a frame that holds something else.
func dataOf[D, T any](f *frame[T]) (D, error) {
	var again struct {
		Data D `json:"d"`
	}
	err := json.Unmarshal(f.raw, &again)
	return again.Data, err
}

func read[T any](c *connection) (f *frame[T], err error) {
	if err := c.ws.SetReadDeadline(time.Now().Add(c.patience)); err != nil {
		return nil, err
	}
	f = new(frame[T])
	if _, f.raw, err = c.ws.ReadMessage(); err != nil {
		return nil, err
	}
	return f, remote.Decode(f.raw, f)
}

func (c *connection) write(op opcode, data any) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	if err := c.ws.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return c.ws.WriteJSON(struct {
		Op   opcode `json:"op"`
		Data any    `json:"d"`
	}{op, data})
}

// leave ends the session, so that the bot shows as offline at once. Failing to is harmless.
func (c *connection) leave() {
	_ = c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(time.Second))
	_ = c.ws.Close()
}
