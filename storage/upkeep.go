package storage

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"
)

// purgeAfter is how long a server's data outlasts the bot's removal from it.
const purgeAfter = 30 * 24 * time.Hour

// Check proves that the database can be written, by a commit that changes nothing.
func (s *Store) Check(ctx context.Context) error {
	return s.transact(ctx, func() error {
		return s.writer.exec("INSERT OR REPLACE INTO receipts VALUES ('health', ?)", time.Now().UnixNano())
	})
}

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

// Present takes the full list of servers that the bot is in. Any other counts as
// removed, from now if it did not already.
func (s *Store) Present(ctx context.Context, servers []string, now time.Time) error {
	list, err := json.Marshal(append([]string{}, servers...))
	if err != nil {
		return err
	}
	return s.mark(ctx, `UPDATE servers SET removed_at = iif(removed_at IS NULL, ?2, NULL)
		WHERE (removed_at IS NULL) <> (id IN (SELECT value FROM json_each(?1))) RETURNING id`, string(list), now.Unix())
}

// Joined calls off the purge of a server.
func (s *Store) Joined(ctx context.Context, server string) error {
	return s.mark(ctx, "UPDATE servers SET removed_at = NULL WHERE id = ? AND removed_at IS NOT NULL RETURNING id", server)
}

// Left starts the wait after which a server's data is purged.
func (s *Store) Left(ctx context.Context, server string, now time.Time) error {
	return s.mark(ctx, "UPDATE servers SET removed_at = ? WHERE id = ? AND removed_at IS NULL RETURNING id", now.Unix(), server)
}

// mark runs a statement that changes servers and returns their ids.
func (s *Store) mark(ctx context.Context, query string, args ...any) error {
	return s.transact(ctx, func() error {
		servers, err := column[string](s.writer, query, args...)
		for _, server := range servers {
			s.cache.drop(server)
		}
		return err
	})
}

// Sweep purges the servers that removed the bot 30 days ago, and drops what has expired.
func (s *Store) Sweep(ctx context.Context, now time.Time) error {
	gone, err := column[string](s.reader, "SELECT id FROM servers WHERE removed_at <= ?", now.Add(-purgeAfter).Unix())
	if err != nil {
		return err
	}
	// One at a time, so that others' actions get their turn in between.
	for _, server := range gone {
		if err := s.mark(ctx, "DELETE FROM servers WHERE id = ? AND removed_at IS NOT NULL RETURNING id", server); err != nil {
			return err
		}
	}
	yesterday := now.Add(-24 * time.Hour)
	err = s.transact(ctx, func() error {
		if err := s.writer.exec("DELETE FROM receipts WHERE at < ?", yesterday.Unix()); err != nil {
			return err
		}
		if err := s.writer.exec("DELETE FROM identifies WHERE at < ?", yesterday.UnixMilli()); err != nil {
			return err
		}
		return s.writer.exec("DELETE FROM prompts WHERE at < ?", now.Add(-promptLife).Unix())
	})
	if err != nil {
		return err
	}
	s.lockAlone()
	defer s.writeMu.Unlock()
	return s.scrub(nil)
}

// Trackers lists the places of all live trackers.
func (s *Store) Trackers() ([]Place, error) {
	var places []Place
	err := s.reader.each(func(rows *sql.Rows) error {
		var p Place
		err := rows.Scan(&p.Server, &p.Tracker)
		places = append(places, p)
		return err
	}, `SELECT servers.id, value ->> '$.tracker.key' AS tracker FROM servers, json_each(data, '$.campaigns')
		WHERE tracker IS NOT NULL AND removed_at IS NULL`)
	return places, err
}
