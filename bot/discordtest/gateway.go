package discordtest

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

const (
	gatewayPath = "/gateway"
	resumePath  = "/resume"
)

// errOffline is returned for an event that no session would ever receive.
var errOffline = errors.New("the bot is offline")

// A Handshake is one attempt to identify or to resume.
type Handshake struct {
	Resume  bool `json:"-"`
	Intents int
	Shard   [2]int
}

// A session numbers events, and keeps the newest for a bot that resumes.
type session struct {
	id       string
	line     *line // nil between connections
	sequence int
	events   []packet
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	s.lines.Add(1)
	defer s.lines.Done()
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	conn.SetReadLimit(4096)
	l := &line{conn: conn, outbox: make(chan frame, 2*remembered)}
	ended := make(chan struct{})
	defer close(ended)
	s.lines.Go(func() { l.write(ended, s.closed) })

	l.send(packet{Op: opHello, Data: encode(object{"heartbeat_interval": s.config.Heartbeat.Milliseconds()})})
	for {
		var p packet
		if err := conn.ReadJSON(&p); err != nil {
			s.lose(l, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		s.receive(l, p, r.URL.Path)
	}
}

// lose notes the end of a line, and of its session if the bot said goodbye.
func (s *Server) lose(l *line, goodbye bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.session == nil || s.session.line != l {
		return
	}
	s.session.line = nil
	if goodbye {
		s.session = nil
	}
	s.changed.raise()
}

func (s *Server) receive(l *line, p packet, path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch p.Op {
	case opHeartbeat:
		if !l.silent {
			l.send(packet{Op: opHeartbeatACK})
		}
	case opIdentify, opResume:
		s.shakeHands(l, p, path)
		s.changed.raise()
	default:
		l.hangUp(4001)
	}
}

func (s *Server) shakeHands(l *line, p packet, path string) {
	const privileged = 1<<1 | 1<<8 | 1<<15
	var hello struct {
		Handshake
		Token    string
		Session  string `json:"session_id"`
		Sequence int    `json:"seq"`
	}
	err := json.Unmarshal(p.Data, &hello)
	hello.Resume = p.Op == opResume
	s.state.Handshakes = append(s.state.Handshakes, hello.Handshake)
	switch {
	case err != nil:
		l.hangUp(4002)
	case len(s.mishaps) > 0:
		s.suffer(l, s.mishaps[0])
		s.mishaps = s.mishaps[1:]
	case strings.TrimPrefix(hello.Token, "Bot ") != Token:
		l.hangUp(4004)
	case hello.Intents&privileged != 0:
		l.hangUp(4014)
	case !hello.Resume:
		s.identify(l)
	case path == resumePath && s.session.reaches(hello.Session, hello.Sequence):
		s.session.resume(l, hello.Sequence)
	default:
		s.suffer(l, InvalidSession)
	}
}

func (s *Server) identify(l *line) {
	s.session = &session{id: s.newID(), line: l}
	guilds := []object{}
	for _, id := range s.config.Servers {
		guilds = append(guilds, object{"id": id, "unavailable": true})
	}
	s.session.dispatch("READY", encode(object{
		"v": 10, "session_id": s.session.id, "resume_gateway_url": s.socketURL(resumePath), "guilds": guilds,
		"user": object{"id": AppID, "username": "psibot", "bot": true}, "application": object{"id": AppID},
	}))
	for _, id := range s.config.Servers {
		s.session.dispatch("GUILD_CREATE", encode(object{"id": id}))
	}
}

// reaches reports whether the session can replay all that followed sequence.
func (s *session) reaches(id string, sequence int) bool {
	return s != nil && s.id == id && sequence <= s.sequence && s.sequence-sequence <= len(s.events)
}

func (s *session) resume(l *line, sequence int) {
	s.line = l
	for _, p := range s.events[len(s.events)-(s.sequence-sequence):] {
		l.send(p)
	}
	s.dispatch("RESUMED", encode(object{}))
}

func (s *session) dispatch(event string, data json.RawMessage) {
	s.sequence++
	p := packet{Op: opDispatch, Type: event, Sequence: s.sequence, Data: data}
	s.events = append(s.events[max(0, len(s.events)+1-remembered):], p)
	if s.line != nil {
		s.line.send(p)
	}
}

// Dispatch sends any event, now or when the bot resumes.
func (s *Server) Dispatch(event string, data json.RawMessage) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dispatch(event, data)
}

func (s *Server) dispatch(event string, data json.RawMessage) error {
	if s.session == nil {
		return errOffline
	}
	s.session.dispatch(event, data)
	return nil
}

// Invite adds the bot to a server.
func (s *Server) Invite(server string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.config.Servers = append(slices.Clone(s.config.Servers), server)
	return s.dispatch("GUILD_CREATE", encode(object{"id": server}))
}

// Kick removes the bot from a server.
func (s *Server) Kick(server string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.config.Servers = slices.DeleteFunc(slices.Clone(s.config.Servers), func(id string) bool { return id == server })
	return s.dispatch("GUILD_DELETE", encode(object{"id": server}))
}
