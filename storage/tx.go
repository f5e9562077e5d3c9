package storage

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/psibot/psibot/rules/game"
)

// A Tx is an Update in progress. Its State is a private copy, to change at will.
// What it reads from the database does not yet show what it has written.
type Tx struct {
	State
	// Report, if set, goes into the log. It must be if the campaign changes,
	// since undo names a change by it.
	Report *game.Report
	// Took is the one-time offer that the action uses up.
	Took game.ID

	place   Place
	receipt receipt
	before  State
	ids     *serials
	post    *post
	scratch *scratch
	writes  []write
	sizes   map[rowID]int // of the rows written; 0 for one deleted
	undone  []int64       // the log entries taken back
	// final means that the change is not one that undo can take back.
	final bool
	// readdressed means that a log entry has been rewritten, which cannot be read back yet.
	readdressed bool
	// mailed are those for whom a notice waits that the update does not itself claim.
	mailed []game.PlayerID
	// forgets means that the user is to be erased.
	forgets bool
}

// write adds a statement to those that the commit will run.
func (tx *Tx) write(query string, args ...any) { tx.writes = append(tx.writes, write{query, args}) }

// createMissing makes whatever is missing on first use: the server, its default
// campaign, the player.
func (tx *Tx) createMissing() (err error) {
	if tx.Table == nil || tx.removed {
		tx.removed = false
		tx.write("INSERT INTO servers VALUES (?, '{}', NULL) ON CONFLICT DO UPDATE SET removed_at = NULL", tx.place.Server)
	}
	if tx.Table == nil {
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
	player := game.PlayerID(tx.ids.player.Add(1))
	tx.write("INSERT INTO players (id, server, user) VALUES (?, ?, ?)", player, tx.place.Server, user)
	tx.players = maps.Clone(tx.players)
	tx.players[user] = player
	return player, nil
}

// NewCampaign adds an empty campaign to the server.
func (tx *Tx) NewCampaign(name game.Text) (*Table, error) {
	data, err := json.Marshal(game.NewCampaign())
	if err != nil {
		return nil, err
	}
	table := &Table{ID: CampaignID(tx.ids.campaign.Add(1)), Name: name}
	tx.write("INSERT INTO campaigns (id, server, data) VALUES (?, ?, ?)", table.ID, tx.place.Server, string(data))
	tx.Server.Tables = append(tx.Server.Tables, table)
	return table, nil
}

// DeleteCampaign deletes the campaign for good, with its log.
func (tx *Tx) DeleteCampaign() error {
	id := tx.Table.ID
	tx.Server.Tables = slices.DeleteFunc(tx.Server.Tables, func(t *Table) bool { return t.ID == id })
	maps.DeleteFunc(tx.Server.Channels, func(_ string, bound CampaignID) bool { return bound == id })
	tx.Discard()
	tx.write("DELETE FROM campaigns WHERE id = ?", id)
	return nil
}

// Replace puts another campaign in this one's place, which cannot be undone.
func (tx *Tx) Replace(c *game.Campaign) error {
	*tx.Campaign, tx.Table.Active = *c, nil
	tx.clearUndo()
	return nil
}

// Before gives the campaign as the update found it, which must not be changed.
func (tx *Tx) Before() *game.Campaign { return tx.before.Campaign }

// Discard takes back all changes to the campaign.
func (tx *Tx) Discard() {
	tx.Report, tx.Took = nil, ""
	if forward, _ := diff(tx.before.Campaign, tx.Campaign); forward.changed() { // Most have none, and a copy may be large.
		tx.Campaign = tx.before.Campaign.Clone()
	}
}

// serials hand out ids ahead of the commit that stores them. None is used twice.
type serials struct{ player, campaign atomic.Int64 }

func (ids *serials) resume(reader *statements) error {
	const query = "SELECT seq FROM sqlite_sequence WHERE name = ?"
	player, err1 := value[int64](reader, query, "players")
	campaign, err2 := value[int64](reader, query, "campaigns")
	ids.player.Store(player)
	ids.campaign.Store(campaign)
	return errors.Join(err1, err2)
}
