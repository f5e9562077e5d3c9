package storage

import (
	"database/sql"
	"encoding/json"
	"math"

	"github.com/psibot/psibot/rules/game"
)

// logLength is how many actions a campaign's log keeps.
const logLength = 10_000

// An Entry is a report in the log.
type Entry struct {
	*game.Report
	Undone bool
	n      int64
}

func (tx *Tx) log() error {
	data, err := json.Marshal(tx.Report)
	if err != nil {
		return err
	}
	tx.logged++
	err = tx.sql.exec("INSERT INTO log (campaign, n, id, took, data) VALUES (?, ?, ?, ?, ?)", tx.Table.ID, tx.logged, tx.Report.ID, tx.Took, string(data))
	if err == nil && tx.logged > logLength {
		err = tx.sql.exec("DELETE FROM log WHERE campaign = ? AND n = ?", tx.Table.ID, tx.logged-logLength)
	}
	if err != nil {
		return err
	}
	return tx.notify()
}

func scanEntry(rows *sql.Rows) (*Entry, error) {
	e := &Entry{Report: &game.Report{}}
	var data []byte
	if err := rows.Scan(&e.n, &e.Undone, &data); err != nil {
		return nil, err
	}
	return e, json.Unmarshal(data, e.Report)
}

func (st *State) entries(query string, args ...any) ([]*Entry, error) {
	var entries []*Entry
	err := st.sql.each(func(rows *sql.Rows) error {
		e, err := scanEntry(rows)
		entries = append(entries, e)
		return err
	}, query, args...)
	return entries, err
}

// Entry gives the campaign's report with that id, or nil.
func (st *State) Entry(id game.ID) (*Entry, error) {
	entries, err := st.entries("SELECT n, undone, data FROM log INDEXED BY log_by_id WHERE id = ? AND campaign = ?", id, st.Table.ID)
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	return entries[0], nil
}

// Taken reports whether an entry's one-time offer has been used by an action that stands.
func (st *State) Taken(e *Entry, offer game.ID) (bool, error) {
	return value[bool](st.sql, "SELECT 1 FROM log WHERE campaign = ? AND n > ? AND took = ? AND NOT undone LIMIT 1", st.Table.ID, e.n, offer)
}

// Log gives up to limit entries that v may read, the newest first. They are
// older than before, if that is given, and about a character, if one is named.
func (st *State) Log(v game.Viewer, before *Entry, about game.ID, limit int) ([]*Entry, error) {
	var entries []*Entry
	from := int64(math.MaxInt64)
	if before != nil {
		from = before.n
	}
	err := st.sql.each(func(rows *sql.Rows) error {
		e, err := scanEntry(rows)
		if err != nil || !e.Shows(v) || about != "" && !e.About(about, v) {
			return err
		}
		if entries = append(entries, e); len(entries) == limit {
			return errEnough
		}
		return nil
	}, "SELECT n, undone, data FROM log WHERE campaign = ? AND n < ? AND instr(data, ?) ORDER BY n DESC", st.Table.ID, from, about)
	return entries, err
}
