package storage

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/psibot/psibot/rules/game"
)

// A patch turns one state of a campaign into another, row by row.
type patch struct {
	Campaign     *campaignRow   `json:"campaign,omitempty"`
	Put          []characterRow `json:"put,omitempty"`
	PutTables    []*game.Table  `json:"put_tables,omitempty"`
	DeleteTables []game.ID      `json:"delete_tables,omitempty"`
	Delete       []game.ID      `json:"delete,omitempty"`
}

// A campaignRow is a campaign without what has rows of its own.
type campaignRow game.Campaign

// UnmarshalJSON leaves at their defaults the house rules that are newer than the row.
func (r *campaignRow) UnmarshalJSON(data []byte) error {
	c := game.NewCampaign()
	err := json.Unmarshal(data, c)
	*r = campaignRow(*c)
	return err
}

type characterRow struct {
	Serial    int             `json:"serial"`
	Owner     game.PlayerID   `json:"owner,omitempty"`
	Character *game.Character `json:"data"`
}

func (p patch) changed() bool {
	return p.Campaign != nil || len(p.Put)+len(p.Delete)+len(p.PutTables)+len(p.DeleteTables) > 0
}

// diff gives the patches that lead from before to after, and back.
func diff(before, after *game.Campaign) (forward, back patch) {
	if !sameOwnRow(before, after) {
		forward.Campaign, back.Campaign = ownRow(after), ownRow(before)
	}
	compare(before.Characters, after.Characters, characterID, (*game.Character).Equal, func(was, is *game.Character) {
		forward.addCharacter(was, is)
		back.addCharacter(is, was)
	})
	// A table is replaced and never changed, so its rows need not be read.
	compare(before.Tables, after.Tables, tableID, func(a, b *game.Table) bool { return a == b }, func(was, is *game.Table) {
		forward.addTable(was, is)
		back.addTable(is, was)
	})
	return forward, back
}

func ownRow(c *game.Campaign) *campaignRow {
	row := campaignRow(*c)
	row.Characters, row.Tables = nil, nil
	return &row
}

// sameOwnRow is asked by every action, for which reflection is too slow.
func sameOwnRow(a, b *game.Campaign) bool {
	return a.Clock == b.Clock && a.Turn == b.Turn && a.FoughtUntil == b.FoughtUntil && a.Overrun == b.Overrun &&
		a.Rules == b.Rules && a.Party == b.Party && a.Latest == b.Latest && a.Fight == b.Fight &&
		maps.Equal(a.Possessions, b.Possessions) && maps.Equal(a.DailyUse, b.DailyUse) &&
		slices.Equal(a.ItemNotes, b.ItemNotes) && slices.Equal(a.ItemEffects, b.ItemEffects) && slices.Equal(a.Deadlines, b.Deadlines)
}

func characterID(ch *game.Character) game.ID { return ch.ID }
func tableID(t *game.Table) game.ID          { return t.ID }

// compare calls differs for each item that has changed, with nil for a list that lacks it.
func compare[T any](before, after []*T, id func(*T) game.ID, equal func(a, b *T) bool, differs func(was, is *T)) {
	// Most actions add and remove nothing, so the lists pair off without a map.
	for len(before) > 0 && len(after) > 0 && id(before[0]) == id(after[0]) {
		if !equal(before[0], after[0]) {
			differs(before[0], after[0])
		}
		before, after = before[1:], after[1:]
	}
	gone := make(map[game.ID]*T, len(before))
	for _, was := range before {
		gone[id(was)] = was
	}
	for _, is := range after {
		if was := gone[id(is)]; was == nil || !equal(was, is) {
			differs(was, is)
		}
		delete(gone, id(is))
	}
	for _, was := range gone {
		differs(was, nil)
	}
}

func (p *patch) addCharacter(from, into *game.Character) {
	if into == nil {
		p.Delete = append(p.Delete, from.ID)
	} else {
		p.Put = append(p.Put, characterRow{into.Serial, into.Owner, into})
	}
}

func (p *patch) addTable(from, into *game.Table) {
	if into == nil {
		p.DeleteTables = append(p.DeleteTables, from.ID)
	} else {
		p.PutTables = append(p.PutTables, into)
	}
}

func (p patch) apply(c *game.Campaign) {
	put := make([]*game.Character, len(p.Put))
	for i, r := range p.Put {
		r.Character.Serial, r.Character.Owner, put[i] = r.Serial, r.Owner, r.Character
	}
	characters, tables := replace(c.Characters, characterID, p.Delete, put), replace(c.Tables, tableID, p.DeleteTables, p.PutTables)
	if p.Campaign != nil {
		*c = game.Campaign(*p.Campaign)
	}
	c.Characters, c.Tables = characters, tables
	arrange(c)
}

// replace gives a new list, without the items that are gone and with those that are put.
func replace[T any](items []*T, id func(*T) game.ID, gone []game.ID, put []*T) []*T {
	return append(slices.DeleteFunc(slices.Clone(items), func(old *T) bool {
		return slices.Contains(gone, id(old)) || slices.ContainsFunc(put, func(fresh *T) bool { return id(fresh) == id(old) })
	}), put...)
}

// arrange puts a campaign's rows in the order that the game keeps them in.
func arrange(c *game.Campaign) {
	slices.SortFunc(c.Characters, func(a, b *game.Character) int { return cmp.Compare(a.Serial, b.Serial) })
	slices.SortFunc(c.Tables, func(a, b *game.Table) int { return cmp.Compare(game.Fold(string(a.Name)), game.Fold(string(b.Name))) })
}
