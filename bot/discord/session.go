package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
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
	resumeAt string // from READY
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
	protocol.Compress = false                  // The relay reads the packets.
	protocol.StateEnabled = false              // Nothing uses its cache.
	protocol.LogLevel = discordgo.LogError - 1 // Its logs can hold tokens.

	return &session{protocol: protocol, receive: receive}, nil
}

func (s *session) handle(e event) {
	var ready struct {
		URL string `json:"resume_gateway_url"`
	}
	if e.name == "READY" && json.Unmarshal(e.data, &ready) == nil {
		s.resumeAt = ready.URL
	}
	s.receive(e)
}

func (s *session) resumable(life time.Duration) bool {
	return s.resumeAt != "" && time.Since(s.lastUp) < life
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
	return cmp.Or(cause, failed)
}

// relayFinder answers discordgo's only REST call, the search for the gateway.
// The address is never dialled.
type relayFinder struct{}

func (relayFinder) RoundTrip(*http.Request) (*http.Response, error) {
	body := io.NopCloser(strings.NewReader(`{"url":"ws://relay.invalid"}`))
	return &http.Response{StatusCode: http.StatusOK, Body: body}, nil
}
