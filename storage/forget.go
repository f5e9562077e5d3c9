package storage

import (
	"context"
	"errors"

	"github.com/psibot/psibot/rules/game"
)

// Forget erases the user who is asking from every server: their id, their
// characters, and each log entry that they made, that quotes them or that is about
// one of those characters. Undo is cleared where it could bring any of that back.
func (tx *Tx) Forget() error {
	if err := tx.saveServer(); err != nil {
		return err
	}
	servers, err := column[string](tx.sql, "SELECT server FROM players WHERE user = ?", tx.place.User)
	if err != nil {
		return err
	}
	for _, server := range servers {
		if err := forgetOn(tx.sql, Place{Server: server, User: tx.place.User}); err != nil {
			return err
		}
	}
	tx.Discard()
	tx.before.Server, tx.Player, tx.erased = tx.Server, 0, servers
	// Someone else's open question may name the user, even where they never played.
	return tx.sql.exec("DELETE FROM prompts WHERE instr(data, json_quote(?))", tx.place.User)
}

func forgetOn(writer *statements, p Place) error {
	tx := &Tx{State: State{sql: writer}, place: p}
	if err := tx.loadServer(p.Server); err != nil {
		return err
	}
	tx.Player, tx.before.Server = tx.players[p.User], tx.Server.clone()
	for _, table := range tx.Server.Tables {
		delete(table.Active, tx.Player)
		if err := tx.forgetAt(table); err != nil {
			return err
		}
	}
	if err := tx.saveServer(); err != nil {
		return err
	}
	return writer.exec("DELETE FROM players WHERE id = ?", tx.Player)
}

func (tx *Tx) forgetAt(table *Table) error {
	if err := tx.loadCampaign(table); err != nil {
		return err
	}
	tx.before.Campaign = tx.Campaign.Clone()
	for _, ch := range tx.Campaign.Select(func(ch *game.Character) bool { return ch.Owner == tx.Player }) {
		tx.Campaign.Remove(ch.ID)
		if err := tx.sql.exec("DELETE FROM log WHERE campaign = ? AND instr(data, ?)", table.ID, `"character":"`+ch.ID+`"`); err != nil {
			return err
		}
	}
	for _, query := range []string{
		"DELETE FROM log WHERE campaign = ?1 AND ?2 IN (data ->> 'caller', data ->> 'quotes')",
		"DELETE FROM log WHERE campaign = ?1 AND ?2 IN (SELECT value ->> 'owner' FROM json_each(data, '$.cast'))",
		"DELETE FROM notices WHERE campaign = ?1 AND (player = ?2 OR n NOT IN (SELECT n FROM log WHERE campaign = ?1))",
		"DELETE FROM seen WHERE campaign = ?1 AND (player = ?2 OR n NOT IN (SELECT n FROM log WHERE campaign = ?1))",
		"DELETE FROM prompts WHERE campaign = ?1 AND player = ?2",
	} {
		if err := tx.sql.exec(query, table.ID, tx.Player); err != nil {
			return err
		}
	}
	back, err := tx.saveCampaign()
	if err != nil {
		return err
	}
	involved, err := value[bool](tx.sql, `SELECT 1 FROM undo WHERE campaign = ?1 AND (n NOT IN (SELECT n FROM log WHERE campaign = ?1)
		OR ?2 IN (SELECT value ->> 'owner' FROM json_each(data, '$.put'))) LIMIT 1`, table.ID, tx.Player)
	if err != nil || !involved && !back.changed() {
		return err
	}
	return tx.clearUndo()
}

// ErrLingers means that an erasure stands, but that a long read, such as a
// backup, keeps its traces in the write-ahead log until the next Sweep.
var ErrLingers = errors.New("erased data lingers in the write-ahead log")

// scrub finishes an erasure: secure_delete has blanked the pages, and their
// earlier versions are still in the write-ahead log.
func (s *Store) scrub(servers []string) error {
	for _, server := range servers {
		s.cache.drop(server)
	}
	var busy, frames, moved int
	err := s.conn.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &frames, &moved)
	if err != nil || busy != 0 {
		return errors.Join(ErrLingers, err)
	}
	return nil
}
