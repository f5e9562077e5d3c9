package discord

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"
)

// The gateway's opcodes that a relay acts on.
const (
	opDispatch       = 0
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errSessionInvalid = errors.New("the session is no longer valid")
	errSilent         = errors.New("the gateway fell silent")
)

// A relay carries one connection's packets between Discord and discordgo.
//
// On a socket of its own, discordgo v0.28.1 hides close codes, waits for ever
// on a silent peer, deadlocks on op 7 or op 11 before READY, identifies unasked
// on op 9, and ends the session that it means to resume. Behind a relay, each
// of these is just a line that drops.
type relay struct {
	remote    *websocket.Conn
	handshake time.Duration
	report    func(up bool)
	receive   func(event)

	heartbeat   time.Duration
	dispatching bool // an event has come, so discordgo's Open has returned
	established bool // READY or RESUMED has come
}

// run serves discordgo on the other end of pipe, and returns why the line ended.
func (r *relay) run(ctx context.Context, pipe net.Conn) error {
	defer r.report(false)
	defer pipe.Close()
	local, err := accept(pipe)
	if err != nil {
		return err
	}
	pumps, either := errgroup.WithContext(ctx)
	pumps.Go(func() error { return r.inbound(local) })
	pumps.Go(func() error { return r.outbound(local) })

	<-either.Done()
	if ctx.Err() != nil {
		// Only a goodbye ends the session and shows the bot as offline at once.
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = r.remote.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
	}
	r.remote.Close()
	pipe.Close()
	return pumps.Wait()
}

func (r *relay) outbound(local *websocket.Conn) error {
	for {
		kind, data, err := local.ReadMessage()
		if err != nil {
			return fmt.Errorf("discordgo hung up: %w", err)
		}
		// A broken line is left for inbound to report: it may have a close code to read.
		_ = r.remote.WriteMessage(kind, data)
	}
}

func (r *relay) inbound(local *websocket.Conn) error {
	deadline := time.Now().Add(r.handshake)
	for {
		p, data, err := r.read(deadline)
		if err != nil {
			return err
		}
		switch {
		case p.Op == opReconnect, p.Op == opInvalidSession && string(p.Data) == "true":
			return errReconnect
		case p.Op == opInvalidSession:
			return errSessionInvalid
		case p.Op == opHeartbeatACK && !r.dispatching:
			continue
		case p.Op == opHello:
			if r.heartbeat, err = heartbeatIn(p.Data); err != nil {
				return err
			}
		case p.Op == opHeartbeatACK, p.Op == opDispatch && !r.dispatching:
			// An ACK is missed when the beat after its own falls due.
			deadline, r.dispatching = time.Now().Add(2*r.heartbeat), true
		}
		if err := r.pass(local, p, data); err != nil {
			return err
		}
	}
}

// pass hands on a packet. Of most events discordgo needs only the number, and is
// spared decoding the rest.
func (r *relay) pass(local *websocket.Conn, p packet, data []byte) error {
	greeting := p.Event == "READY" || p.Event == "RESUMED"
	if p.Op == opDispatch && !greeting {
		data = fmt.Appendf(nil, `{"op":%d,"s":%d}`, opDispatch, p.Sequence)
	}
	if err := local.WriteMessage(websocket.TextMessage, data); err != nil {
		return err
	}
	if p.Op == opDispatch {
		r.receive(event{p.Event, p.Data})
	}
	if greeting {
		r.established = true
		r.report(true)
	}
	return nil
}

type packet struct {
	Op       int             `json:"op"`
	Event    string          `json:"t"`
	Sequence int64           `json:"s"`
	Data     json.RawMessage `json:"d"`
}

func (r *relay) read(deadline time.Time) (p packet, data []byte, err error) {
	if err := r.remote.SetReadDeadline(deadline); err != nil {
		return p, nil, err
	}
	_, data, err = r.remote.ReadMessage()
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return p, nil, errSilent
	} else if err != nil {
		return p, nil, err
	}
	err = json.Unmarshal(data, &p)
	return p, data, err
}

func heartbeatIn(hello json.RawMessage) (time.Duration, error) {
	var h struct {
		Milliseconds int64 `json:"heartbeat_interval"`
	}
	if err := json.Unmarshal(hello, &h); err != nil || h.Milliseconds <= 0 {
		return 0, errors.New("the gateway's hello has no heartbeat interval")
	}
	return time.Duration(h.Milliseconds) * time.Millisecond, nil
}

// accept answers the websocket handshake that arrives on conn.
func accept(conn net.Conn) (*websocket.Conn, error) {
	stream := bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	request, err := http.ReadRequest(stream.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(hijacked{conn: conn, stream: stream}, request, nil)
}

// hijacked hands a bare connection to an Upgrader, which uses the rest of a
// ResponseWriter only to refuse a handshake that its own Dialer did not make.
type hijacked struct {
	http.ResponseWriter
	conn   net.Conn
	stream *bufio.ReadWriter
}

func (h hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, h.stream, nil }
