package storage

import (
	"context"
	"time"
)

// RecordIdentify notes that a new gateway session is being opened.
func (s *Store) RecordIdentify(ctx context.Context, at time.Time) error {
	return s.transact(ctx, func() error { return s.writer.exec("INSERT INTO identifies VALUES (?)", at.UnixMilli()) })
}

// Identifies lists the sessions opened since a time, the oldest first.
func (s *Store) Identifies(_ context.Context, since time.Time) ([]time.Time, error) {
	millis, err := column[int64](s.reader, "SELECT at FROM identifies WHERE at >= ? ORDER BY at", since.UnixMilli())
	times := make([]time.Time, len(millis))
	for i, ms := range millis {
		times[i] = time.UnixMilli(ms)
	}
	return times, err
}
