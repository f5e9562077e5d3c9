package storage

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/psibot/psibot/rules/game"
)

// A Place is where a request comes from, which decides its campaign.
type Place struct {
	Server  string
	Channel string // for a thread, its parent
	User    string // empty for the bot's own doings
	// Tracker picks the campaign by its live tracker's key, instead of by Channel.
	Tracker string
}

// A State is a campaign and what surrounds it, at one moment. Outside an Update
// it is shared, and is not to be changed.
type State struct {
	Server   *Server
	Table    *Table
	Campaign *game.Campaign
	// Player is whoever is asking, or 0 if they have never changed anything here.
	Player game.PlayerID

	players map[string]game.PlayerID // by Discord id; replaced, never changed
	removed bool
	logged  int64 // the number of the newest log entry
	level   int64 // the top of the undo stack
	sql     *statements
}

// User gives a player's Discord id, or nothing for one who has been forgotten.
func (st *State) User(player game.PlayerID) string {
	for user, id := range st.players {
		if id == player {
			return user
		}
	}
	return ""
}

// Read gives the state at a place, without waiting for any Update. Where there
// is no campaign yet, it gives an empty one.
func (s *Store) Read(ctx context.Context, p Place) (*State, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.load(s.reader, p)
}

func (s *Store) load(q *statements, p Place) (*State, error) {
	st, cached := s.cache.get(p.Server)
	st.sql = q
	if !cached {
		if err := st.loadServer(p.Server); err != nil {
			return nil, err
		}
	}
	st.Player = st.players[p.User]
	switch table := st.Server.at(p); table {
	case nil:
		st.Table, st.Campaign, st.logged, st.level = &Table{Name: DefaultName}, game.NewCampaign(), 0, 0
	case st.Table:
	default:
		return &st, st.loadCampaign(table)
	}
	return &st, nil
}

func (st *State) loadServer(id string) error {
	st.Server, st.players = &Server{}, map[string]game.PlayerID{}
	err := st.sql.each(func(rows *sql.Rows) error {
		var data []byte
		if err := rows.Scan(&data, &st.removed); err != nil {
			return err
		}
		return json.Unmarshal(data, st.Server)
	}, "SELECT data, removed_at IS NOT NULL FROM servers WHERE id = ?", id)
	if err != nil {
		return err
	}
	return st.sql.each(func(rows *sql.Rows) error {
		var user string
		var player game.PlayerID
		err := rows.Scan(&user, &player)
		st.players[user] = player
		return err
	}, "SELECT user, id FROM players WHERE server = ?", id)
}

// loadCampaign reads all its rows in one statement, so that they are of one moment.
func (st *State) loadCampaign(table *Table) error {
	st.Table, st.Campaign = table, game.NewCampaign()
	return st.sql.each(func(rows *sql.Rows) error {
		var serial, a, b int64
		var data []byte
		if err := rows.Scan(&serial, &a, &b, &data); err != nil {
			return err
		}
		if serial == 0 {
			st.logged, st.level = a, b
			return json.Unmarshal(data, st.Campaign)
		}
		ch := &game.Character{Serial: int(serial), Owner: game.PlayerID(a)}
		st.Campaign.Characters = append(st.Campaign.Characters, ch)
		return json.Unmarshal(data, ch)
	}, `SELECT 0, (SELECT coalesce(max(n), 0) FROM log WHERE campaign = ?1),
			(SELECT coalesce(max(level), 0) FROM undo WHERE campaign = ?1), data FROM campaigns WHERE id = ?1
		UNION ALL SELECT serial, owner, 0, data FROM characters WHERE campaign = ?1
		ORDER BY 1`, table.ID)
}
