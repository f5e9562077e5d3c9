package discordtest

import (
	"fmt"
	"net/http"
	"time"
)

// A Mishap befalls a gateway connection. Any value from 1000 up closes it with
// that code.
type Mishap int

// The mishaps other than close codes.
const (
	Cut            Mishap = iota + 1 // the line drops without a word
	Silence                          // the line stays up, and neither READY nor an ACK comes
	Reconnect                        // op 7
	InvalidSession                   // op 9, not resumable
	Hiccup                           // op 9, resumable
	StrayACK                         // op 11, unasked
)

// Disrupt inflicts a mishap on the current connection.
func (s *Server) Disrupt(m Mishap) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.session == nil || s.session.line == nil {
		return errOffline
	}
	s.suffer(s.session.line, m)
	s.changed.raise()
	return nil
}

// DisruptHandshakes answers the next handshakes with mishaps, one each, in
// place of READY or RESUMED.
func (s *Server) DisruptHandshakes(mishaps ...Mishap) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mishaps = append(s.mishaps, mishaps...)
}

func (s *Server) suffer(l *line, m Mishap) {
	switch m {
	case Cut:
		l.conn.Close()
	case Silence:
		l.silent = true
	case Reconnect:
		l.send(packet{Op: opReconnect})
	case InvalidSession, Hiccup:
		l.send(packet{Op: opInvalidSession, Data: encode(m == Hiccup)})
	case StrayACK:
		l.send(packet{Op: opHeartbeatACK})
	default:
		l.hangUp(int(m))
	}
	if m == InvalidSession || m == 4007 || m == 4009 {
		s.session = nil
	}
}

// A Fault spoils one REST call.
type Fault struct {
	Status     int             // the HTTP status to answer with; zero for the true answer
	Code       int             // Discord's error code
	RetryAfter time.Duration   // of a 429
	Lands      bool            // the call takes effect although it is answered with Status
	Hold       <-chan struct{} // the call waits until this is closed
}

// Inject spoils the next calls on a route, one for each fault.
func (s *Server) Inject(route Route, faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[route] = append(s.faults[route], faults...)
}

// arrive counts a call and returns its fault, which is zero if it has none.
func (s *Server) arrive(route Route) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state.Calls[route]++
	s.changed.raise()
	queue := s.faults[route]
	if len(queue) == 0 {
		return Fault{}
	}
	s.faults[route] = queue[1:]
	return queue[0]
}

// A refusal is Discord's answer to a call that it does not carry out.
type refusal struct {
	status     int
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after,omitempty"`
}

func (r *refusal) Error() string { return fmt.Sprintf("%s (%d)", r.Message, r.Code) }

func (f Fault) refusal() *refusal {
	return &refusal{f.Status, f.Code, http.StatusText(f.Status), f.RetryAfter.Seconds()}
}

func refused(status, code int, message string) error {
	return &refusal{status: status, Code: code, Message: message}
}
