package host

import (
	"context"
	"log/slog"
	"time"
)

// A chore is work done on a schedule. A failure is logged and waits for the next round.
type chore struct {
	name  string
	first time.Duration // after starting
	every time.Duration
	do    func(ctx context.Context, now time.Time) error
}

func (c chore) repeat(ctx context.Context, log *slog.Logger) {
	for wait := c.first; ; wait = c.every {
		select {
		case <-ctx.Done():
			return
		case now := <-time.After(wait):
			if err := c.do(ctx, now); err != nil && ctx.Err() == nil {
				log.Error("could not "+c.name, "error", err)
			}
		}
	}
}
