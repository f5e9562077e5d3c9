package storage

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/psibot/psibot/rules/game"
)

// ErrRepeated means that a request has been carried out before.
var ErrRepeated = errors.New("repeated request")

// A Tx is an Update in progress. Its State is a private copy, to change at will.
type Tx struct {
	State
	// Report, if set, goes into the log. It must be if the campaign changes,
	// since undo names a change by it.
	Report *game.Report
	// Took is the one-time offer that the action uses up.
	Took game.ID

	place  Place
	before State
	// final means that the change is not one that undo can take back.
	final bool
	// erased lists the servers from which the user has been erased.
	erased []string
	// lingers says why an erasure is not yet off the disk.
	lingers error
}

// Update loads the state at a place, lets change work on it, and saves the rows
// that differ along with their previous values. If change fails, nothing is
// saved. A receipt that has been seen before gives ErrRepeated; an empty one is
// never checked. A report comes back as a claimed notice, for Settle.
func (s *Store) Update(ctx context.Context, p Place, receipt string, change func(*Tx) error) (*State, Notice, error) {
	tx := &Tx{place: p}
	var notice Notice
	b, err := s.enlist(ctx, tx, func() error {
		if err := s.begin(tx, receipt); err != nil {
			return err
		}
		if err := change(tx); err != nil {
			return err
		}
		if err := tx.save(); err != nil {
			return err
		}
		notice = s.claimOwn(tx)
		return nil
	})
	if err == nil {
		err = b.wait()
	}
	if err != nil {
		s.post.release(notice)
		return nil, Notice{}, err
	}
	return &tx.State, notice, tx.lingers
}

// publish shows everyone an update that has been committed.
func (s *Store) publish(tx *Tx) {
	tx.sql = s.reader
	s.cache.put(tx.place.Server, tx.State)
	if tx.erased != nil {
		tx.lingers = s.scrub(tx.erased)
	}
}

func (s *Store) begin(tx *Tx, receipt string) error {
	if receipt != "" {
		added, err := s.writer.count("INSERT OR IGNORE INTO receipts VALUES (?, ?)", receipt, time.Now().Unix())
		if err != nil {
			return err
		} else if added == 0 {
			return ErrRepeated
		}
	}
	st, err := s.load(s.writer, tx.place)
	if err != nil {
		return err
	}
	tx.State, tx.before = *st, *st
	tx.Server = st.Server.clone()
	tx.Table, tx.Campaign = tx.Server.Table(st.Table.ID), st.Campaign.Clone()
	if tx.place.Tracker != "" {
		return nil
	}
	return tx.settleIn()
}

// settleIn makes whatever is missing on first use: the server, its default
// campaign, the player.
func (tx *Tx) settleIn() (err error) {
	if tx.Table == nil || tx.removed {
		tx.removed = false
		err = tx.sql.exec("INSERT INTO servers VALUES (?, '{}', NULL) ON CONFLICT DO UPDATE SET removed_at = NULL", tx.place.Server)
	}
	if err == nil && tx.Table == nil {
		if tx.Table, err = tx.NewCampaign(DefaultName); err == nil {
			tx.Server.Default = tx.Table.ID
		}
	}
	if err == nil {
		tx.Player, err = tx.PlayerFor(tx.place.User)
	}
	return err
}

// PlayerFor gives the player that stands for a Discord user on this server.
func (tx *Tx) PlayerFor(user string) (game.PlayerID, error) {
	if player, known := tx.players[user]; known {
		return player, nil
	}
	player, err := value[game.PlayerID](tx.sql, "INSERT INTO players (server, user) VALUES (?, ?) RETURNING id", tx.place.Server, user)
	tx.players = maps.Clone(tx.players)
	tx.players[user] = player
	return player, err
}

// NewCampaign adds an empty campaign to the server.
func (tx *Tx) NewCampaign(name game.Text) (*Table, error) {
	data, err := json.Marshal(game.NewCampaign())
	if err != nil {
		return nil, err
	}
	id, err := value[CampaignID](tx.sql, "INSERT INTO campaigns (server, data) VALUES (?, ?) RETURNING id", tx.place.Server, string(data))
	table := &Table{ID: id, Name: name}
	tx.Server.Tables = append(tx.Server.Tables, table)
	return table, err
}

// DeleteCampaign deletes the campaign for good, with its log.
func (tx *Tx) DeleteCampaign() error {
	id := tx.Table.ID
	tx.Server.Tables = slices.DeleteFunc(tx.Server.Tables, func(t *Table) bool { return t.ID == id })
	maps.DeleteFunc(tx.Server.Channels, func(_ string, bound CampaignID) bool { return bound == id })
	tx.Discard()
	return tx.sql.exec("DELETE FROM campaigns WHERE id = ?", id)
}

// Replace puts another campaign in this one's place, which cannot be undone.
func (tx *Tx) Replace(c *game.Campaign) error {
	*tx.Campaign, tx.Table.Active = *c, nil
	return tx.clearUndo()
}

// Discard takes back all changes to the campaign.
func (tx *Tx) Discard() { tx.Campaign, tx.Report, tx.Took = tx.before.Campaign.Clone(), nil, "" }

func (tx *Tx) save() error {
	if err := tx.saveServer(); err != nil {
		return err
	}
	previous, err := tx.saveCampaign()
	if err != nil {
		return err
	}
	undoable := previous.changed() && !tx.final
	if tx.Report == nil {
		if undoable {
			return errors.New("the campaign changed without a report")
		}
		return nil
	}
	if err := tx.log(); err != nil || !undoable {
		return err
	}
	return tx.pushUndo(previous)
}

func (tx *Tx) saveServer() error {
	if reflect.DeepEqual(tx.Server, tx.before.Server) {
		return nil
	}
	data, err := json.Marshal(tx.Server)
	if err != nil {
		return err
	}
	return tx.sql.exec("UPDATE servers SET data = ? WHERE id = ?", string(data), tx.place.Server)
}
