package discord

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// An IdentifyLog remembers, across restarts, when gateway sessions were started.
type IdentifyLog interface {
	Identifies(ctx context.Context, since time.Time) ([]time.Time, error)
	RecordIdentify(ctx context.Context, at time.Time) error
}

// Discord resets the token of a bot that identifies 1,000 times in a day. These
// allow 300 at any pace and then 480 a day, shared out among the shards, so that
// a bot in a crash loop is slowed but never locked out.
const (
	freeIdentifies = 300
	identifyGap    = 3 * time.Minute
)

type budget struct {
	log    IdentifyLog
	shards int
}

// delay says how long to wait before identifying.
func (b budget) delay(ctx context.Context, now time.Time) (time.Duration, error) {
	recent, err := b.log.Identifies(ctx, now.Add(-24*time.Hour))
	if err != nil {
		return 0, fmt.Errorf("counting today's logins: %w", err)
	}
	if len(recent) < max(1, freeIdentifies/b.shards) {
		return 0, nil
	}
	gap := identifyGap * time.Duration(b.shards)
	elapsed := max(0, now.Sub(slices.MaxFunc(recent, time.Time.Compare))) // The clock may have gone back.
	return max(0, gap-elapsed), nil
}

// spend must succeed before each identify.
func (b budget) spend(ctx context.Context) error {
	if err := b.log.RecordIdentify(ctx, time.Now()); err != nil {
		return fmt.Errorf("recording a login: %w", err)
	}
	return nil
}
