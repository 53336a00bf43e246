package discord

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A connection carries gateway frames. One goroutine reads, and any may write.
type connection struct {
	ws       *websocket.Conn
	patience time.Duration // for the next frame
	writing  sync.Mutex
}

func (c *connection) read() (event discordgo.Event, err error) {
	if err := c.ws.SetReadDeadline(time.Now().Add(c.patience)); err != nil {
		return event, err
	}
	_, frame, err := c.ws.ReadMessage()
	if err == nil {
		err = json.Unmarshal(frame, &event)
	}
	return event, err
}

func (c *connection) write(op opcode, data any) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	if err := c.ws.SetWriteDeadline(time.Now().Add(callTimeout)); err != nil {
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
