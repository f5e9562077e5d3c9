package game

import (
	"slices"
)

// A View is a campaign as one viewer knows it. It is not to be changed.
type View struct{ *Campaign }

// As gives the campaign as v knows it. Like Character.As, it copies in what v
// may see, so a field that is added later is secret until it is listed here.
func (c *Campaign) As(v Viewer) View {
	if v.GM {
		return View{c}
	}
	view := &Campaign{Clock: c.Clock, Turn: c.Turn, Rules: c.Rules, Party: c.Party.known(), Tables: c.openTables(v)}
	for _, ch := range c.Characters {
		if v.Knows(ch) {
			view.Characters = append(view.Characters, c.Seen(ch, v))
		}
	}
	view.Fight, view.Possessions, view.DailyUse = c.Fight, c.Possessions, c.DailyUse
	view.ItemNotes = c.ItemNotes.Keeping(func(n ItemNote) bool { return n.Seen == Everyone })
	view.Deadlines = c.openDeadlines()
	c.copyOrder(view)
	return View{view}
}

// AssumedScore stands in for each score of an NPC in a player's view.
const AssumedScore = 10

// As gives the character as v knows it. The result is not to be changed.
func (c *Character) As(v Viewer) *Character {
	if v.GM {
		return c
	}
	seen := c.copyFor(v) // As is short enough to be inlined, which keeps most copies off the heap.
	return &seen
}

// copyFor copies in what a player may see.
func (c *Character) copyFor(v Viewer) (seen Character) {
	seen = Character{ID: c.ID, Name: c.Name, System: c.System, NPC: c.NPC, Group: c.Group, Retired: c.Retired, Lent: c.Lent}
	seen.Stance = Stance{Side: c.Stance.Side, Acted: c.Stance.Acted}
	for i := range c.Effects {
		if e := &c.Effects[i]; v.Sees(e.Seen, c.Owner) && !c.Hidden {
			seen.Effects = append(slices.Grow(seen.Effects, len(c.Effects)-i), e.shown(c, v))
		}
	}
	seen.Notes = c.notesFor(v)
	for _, split := range c.Splits {
		if v.Sees(split.Seen, c.Owner) {
			seen.Splits = append(seen.Splits, split)
		}
	}
	seen.Portrait = c.Portrait
	if v.Sees(c.Keep.Seen, c.Owner) {
		seen.Keep = Keep{Hours: c.Keep.Hours, Day: c.Keep.Day, Seen: c.Keep.Seen}
	}
	if c.NPC {
		seen.fillStandIn()
		seen.HP, seen.MaxHP = apparentHP(c.known().HP, c.MaxHP), standInHP
		return seen
	}
	seen.Owner, seen.Base, seen.Ceilings, seen.Talents = c.Owner, c.Base, c.Ceilings, c.Talents
	seen.MaxHP, seen.BasePool, seen.Gave, seen.Drew = c.MaxHP, c.BasePool, c.Gave, c.Drew
	seen.Mind, seen.Gear = c.Mind.shown(v.Is(c.Owner)), c.Gear.shown(v.Is(c.Owner))
	seen.Possessions, seen.DailyUse = c.Possessions, c.DailyUse
	if c.Conceals && !v.Is(c.Owner) {
		seen.Possessions = c.SeemsToCarry
	}
	seen.ItemNotes = c.itemNotesFor(v, seen.Possessions)
	seen.Castings = c.castingsFor(v)
	seen.setVitals(c.known())
	if v.Is(c.Owner) {
		seen.setVitals(c.vitals())
	}
	return seen
}

// Seen is ch.As(v), with a stand-in that is down just if the NPC is seen to be
// under the campaign's edition.
func (c *Campaign) Seen(ch *Character, v Viewer) *Character {
	return c.fillIn(ch.As(v), ch, v)
}

// fillIn adds to seen, which is ch.As(v), what Seen does beyond As. It returns seen.
func (c *Campaign) fillIn(seen, ch *Character, v Viewer) *Character {
	if known := ch.known(); seen.Unknown && known.HP-known.Fatigue <= c.DownAt(ch) {
		seen.HP = 0
	}
	if seen.Unknown && len(ch.Gear.Weapons) > 0 && seen.Under(c.Clock, Summoned) != nil && c.Directs(v, ch) {
		seen.Gear.Last = ch.Gear.Weapons[0].Name // whoever runs a creature knows what it fights with
	}
	return seen
}

// standInHP is the size of every stand-in's hit points.
const standInHP = 4

// apparentHP gives a stand-in's hit points: as much as anyone can see, which is whether
// it is whole, hurt, at half or less, or down.
func apparentHP(hp, maxHP int) int {
	switch {
	case hp <= 0:
		return 0
	case hp >= maxHP:
		return standInHP
	case 2*hp > maxHP:
		return standInHP - 1
	}
	return standInHP / 2
}

// fillStandIn fills in a stand-in. A shield seen going up is taken to work.
func (c *Character) fillStandIn() {
	const n = AssumedScore
	c.Unknown = true
	c.Base = Scores{ST: n, DX: n, IQ: n, MA: n, CON: n, WIS: n, CHA: n}
	c.Ceilings = CeilingsOver(c.Base, c.System, MaxScore)
	if c.System == TFT && c.HasShield() {
		c.Pool, c.BasePool = 1, 1
	}
}

// shown gives an effect on c as v knows it.
func (e *Effect) shown(c *Character, v Viewer) Effect {
	if v.GM {
		return *e
	}
	shown := Effect{
		ID: e.ID, Kind: e.Kind, Name: e.Name, Note: e.Note, Seen: e.Seen, Start: e.Start, End: e.End,
		Scores: e.Scores, Ceilings: e.Ceilings, PoolSize: e.PoolSize, Combat: e.Combat, Bar: e.Bar, Controller: e.Controller,
		Pulse: e.Pulse, Creep: e.Creep, Bond: Bond{Caster: e.Bond.Caster, Upkeep: e.Bond.Upkeep},
	}
	if v.Plays(c) {
		shown.Feigned = e.Feigned
	}
	if v.Reads(c) {
		shown.Detail = e.Detail
	} else if e.Kind == GravityComa { // its length would tell the Gravity
		shown.End = 0
	} else if e.Kind == Summoned && e.Detail != "" {
		shown.End, shown.Bond.Upkeep = e.Start+MaxSpan, 0
	}
	return shown
}

func (m *Mind) shown(owner bool) Mind {
	shown := Mind{
		Level: m.Level, Class: m.Class, Save: m.Save,
		Nature: m.Seeming, Seeming: m.Seeming, Undecided: m.Undecided, OpenHunger: m.OpenHunger,
	}
	if owner && m.Confided {
		shown.Nature = m.Nature
	}
	if owner {
		shown.Powers, shown.FreePick, shown.BoughtAt = m.Powers, m.FreePick, m.BoughtAt
		shown.Look = m.Look
	}
	if owner || m.OpenHunger {
		shown.Hunger = m.Hunger
	}
	return shown
}
