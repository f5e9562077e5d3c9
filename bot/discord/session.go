package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is a gateway session, which may span several connections.
// discordgo speaks its protocol: it identifies, resumes, counts and beats.
type session struct {
	protocol *discordgo.Session
	receive  func(event)
	lastUp   time.Time

	mu       sync.Mutex // held while an event is received
	resumeAt string     // from READY
}

func newSession(config Config, receive func(event)) (*session, error) {
	protocol, err := discordgo.New("Bot " + config.Token)
	if err != nil {
		return nil, err
	}
	protocol.Identify.Intents = discordgo.IntentGuilds // to notice removal from a server
	protocol.ShardID, protocol.ShardCount = config.ShardID, config.ShardCount
	protocol.Client = &http.Client{Transport: relayFinder{}}
	protocol.ShouldReconnectOnError = false    // Its own loop ignores close codes.
	protocol.SyncEvents = true                 // Keeps events in order.
	protocol.Compress = false                  // The relay reads the packets.
	protocol.StateEnabled = false              // Nothing uses its cache.
	protocol.LogLevel = discordgo.LogError - 1 // Its logs can hold tokens.

	s := &session{protocol: protocol, receive: receive}
	protocol.AddHandler(s.handle)
	return s, nil
}

func (s *session) handle(_ *discordgo.Session, e *discordgo.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var ready struct {
		URL string `json:"resume_gateway_url"`
	}
	if e.Type == "READY" && json.Unmarshal(e.RawData, &ready) == nil {
		s.resumeAt = ready.URL
	}
	s.receive(event{e.Type, e.RawData})
}

func (s *session) resumeURL() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.resumeAt
}

func (s *session) resumable(life time.Duration) bool {
	return s.resumeURL() != "" && time.Since(s.lastUp) < life
}

// serve runs the session over one connection, and returns why that ended.
func (s *session) serve(ctx context.Context, r *relay) error {
	ours, theirs := net.Pipe()
	s.protocol.Dialer = &websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return theirs, nil }}
	ended := make(chan error)
	go func() { ended <- r.run(ctx, ours) }()

	failed := s.protocol.Open()
	if failed != nil {
		theirs.Close()
	}
	cause := <-ended
	if r.established {
		s.lastUp = time.Now()
	}
	s.protocol.Close()
	s.mu.Lock() // Waits out the last event.
	defer s.mu.Unlock()
	return cmp.Or(cause, failed)
}

// relayFinder answers discordgo's only REST call, the search for the gateway.
// The address is never dialled.
type relayFinder struct{}

func (relayFinder) RoundTrip(*http.Request) (*http.Response, error) {
	body := io.NopCloser(strings.NewReader(`{"url":"ws://relay.invalid"}`))
	return &http.Response{StatusCode: http.StatusOK, Body: body}, nil
}
