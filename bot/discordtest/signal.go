package discordtest

import (
	"context"
	"sync"
)

// A signal is a condition variable whose wait can be cancelled.
type signal struct{ next chan struct{} }

// raise wakes the waiters. The caller holds their lock.
func (s *signal) raise() {
	if s.next != nil {
		close(s.next)
		s.next = nil
	}
}

// await returns once ready, which runs under mu, holds.
func (s *signal) await(ctx context.Context, mu *sync.Mutex, ready func() bool) error {
	mu.Lock()
	for !ready() {
		if s.next == nil {
			s.next = make(chan struct{})
		}
		next := s.next
		mu.Unlock()
		select {
		case <-next:
		case <-ctx.Done():
			return ctx.Err()
		}
		mu.Lock()
	}
	mu.Unlock()
	return nil
}
