package storage

import (
	"encoding/json"
)

// undoDepth is how many changes can be taken back.
const undoDepth = 100

func (tx *Tx) pushUndo(back patch) error {
	data, err := json.Marshal(back)
	if err != nil {
		return err
	}
	tx.level++
	if err := tx.sql.exec("INSERT INTO undo VALUES (?, ?, ?, ?)", tx.Table.ID, tx.level, tx.logged, string(data)); err != nil || tx.level <= undoDepth {
		return err
	}
	return tx.sql.exec("DELETE FROM undo WHERE campaign = ? AND level = ?", tx.Table.ID, tx.level-undoDepth)
}

func (tx *Tx) clearUndo() error {
	tx.final, tx.level = true, 0
	return tx.sql.exec("DELETE FROM undo WHERE campaign = ?", tx.Table.ID)
}

// Changes lists the actions that can be undone, the newest first.
func (tx *Tx) Changes() ([]*Entry, error) {
	return tx.entries(`SELECT n, undone, log.data FROM undo JOIN log USING (campaign, n)
		WHERE campaign = ? ORDER BY level DESC`, tx.Table.ID)
}

// Undo takes back the newest of Changes, by restoring the rows that it changed.
func (tx *Tx) Undo(newest *Entry) error {
	data, err := value[[]byte](tx.sql, "DELETE FROM undo WHERE campaign = ? AND level = ? AND n = ? RETURNING data", tx.Table.ID, tx.level, newest.n)
	if err != nil {
		return err
	}
	var back patch
	if err := json.Unmarshal(data, &back); err != nil {
		return err
	}
	back.apply(tx.Campaign)
	tx.final, tx.level = true, tx.level-1
	return tx.sql.exec("UPDATE log SET undone = 1 WHERE campaign = ? AND n = ?", tx.Table.ID, newest.n)
}
