package tft

import (
	"fmt"
	"slices"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// An area blast's terms.
const (
	AreaVictims  = 21
	AreaFactor   = 3 // of the cost
	AreaModifier = -2
)

// An Attack is a roll on the Psychic Blast table.
type Attack struct {
	Attacker *game.Character
	Area     bool
	X        int // 0 takes the best for each battle
	// Total is the first roll, if the GM threw it on real dice.
	Total int
}

func (a Attack) modifier() int {
	if a.Area {
		return AreaModifier
	}
	return 0
}

// A Verdict is what came of an attack on one victim.
type Verdict struct {
	Outcome
	// Line says so in a few words, to each audience as much as it may know.
	Line game.Line
}

// Tone is the colour of the verdict's public wording.
func (v Verdict) Tone() game.Tone {
	switch v.Class {
	case Unharmed:
		return game.Futile
	case Hindered:
		return game.Harm
	}
	return game.Grave
}

// Resolve plays the attack on one victim, and reports the dice and the effects.
func (a Attack) Resolve(s *game.Scene, victim game.Target) Verdict {
	if victim.Defending {
		s.Write(game.Public(victim.Name.String() + " is defending").Weighing(game.Working))
		if !(Battle{Attacker: a.Attacker, Victim: victim, X: a.X}).Fight(s) {
			return Verdict{heldOff(), game.Public(victim.Name.String() + " " + heldOff().Phrase)}
		}
	}
	t := &trial{Scene: s, id: s.NewID(), attacker: a.Attacker, victim: victim, x: a.X, told: game.Everyone}
	outcome := t.rollOn(Blast, a.modifier(), a.Total)
	line := t.finish(outcome)
	if line.Public == "" {
		line.Public = victim.Name.String() + "'s mind is hurt"
	}
	return Verdict{outcome, line}
}

func heldOff() Outcome { return Outcome{Table: Blast, Name: "Held off", Phrase: "keeps the blast out"} }

// Damage is the GM's roll on a brain damage table, told to an audience. Total is
// the first roll if it was thrown on real dice, and else 0.
func Damage(s *game.Scene, victim *game.Character, table Table, modifier, total int, told game.Audience) game.Line {
	t := &trial{Scene: s, victim: game.Bare(victim), told: told}
	return t.finish(t.damage(rollOn{table, modifier}, total))
}

// A trial is one victim's way through the tables.
type trial struct {
	*game.Scene
	id       game.ID
	attacker *game.Character // nil if the GM rolls
	victim   game.Target
	x        int
	told     game.Audience
	damaging bool
	// results say what now applies. They follow all the dice in the report.
	results []game.Line
}

func (t *trial) seen() game.Audience {
	if t.told == game.Everyone {
		return t.Shown()
	}
	return t.told
}

func (t *trial) work(text string) { t.Write(t.victim.To(t.told, text).Weighing(game.Working)) }

func (t *trial) roll(what string, d dice.Dice) int {
	roll := t.Roll(d)
	t.work(what + ": " + roll.String())
	return roll.Total
}

func (t *trial) rollOn(table Table, modifier, thrown int) Outcome {
	rows := table.rows(t.Rules)
	for ; ; thrown = 0 {
		total := thrown + modifier
		if thrown == 0 {
			total = t.roll(table.Title(), table.Dice().Plus(modifier))
		} else {
			t.workThrown(table, thrown, modifier)
		}
		if outcome := rows[lookUp(rows, total)].step.resolve(t); outcome != (again{}).outcome() {
			return outcome.on(table)
		}
	}
}

// workThrown keeps the total to the GM, who typed it.
func (t *trial) workThrown(table Table, thrown, modifier int) {
	t.Write(t.victim.Worded(t.told, func(v game.Viewer) string {
		switch {
		case !v.GM:
			return table.Title() + ": thrown by the GM"
		case modifier == 0:
			return fmt.Sprintf("%s: thrown, **%d**", table.Title(), thrown)
		}
		return fmt.Sprintf("%s: thrown, %d%s = **%d**", table.Title(), thrown, dice.Signed(modifier), thrown+modifier)
	}).Weighing(game.Working))
}

// on files an outcome under the table whose row gave it.
func (o Outcome) on(table Table) Outcome {
	if o.Table != "" {
		return o
	}
	o.Table = table
	if table != Blast {
		o.Class = Damaged
	}
	return o
}

func (t *trial) damageByBlast(r rollOn) Outcome {
	if t.Rules.BrainDamage == game.HiddenDamage {
		t.told = game.OnlyGM
	}
	return t.damage(r, 0)
}

func (t *trial) damage(r rollOn, thrown int) Outcome {
	ch := t.victim.Character
	t.id, t.victim, t.damaging = t.NewID(), game.Bare(ch), true
	outcome := t.rollOn(r.table, r.modifier, thrown)

	iq, ceiling := game.IQ.In(ch.System), ch.Ceiling(game.IQ)
	t.results = append(t.results, game.Secret(fmt.Sprintf("Max %s is %d · %s headroom left: %d", iq, ceiling, iq, ceiling-ch.Lasting(game.IQ))))
	if t.seen() != game.Everyone {
		marked := slices.ContainsFunc(ch.Effects, func(e game.Effect) bool { return e.Roll == t.id })
		t.Offer(game.Offer{Kind: game.RevealRoll, Label: "Reveal", Once: true, Character: ch.ID, Other: t.id, Value: outcome.Phrase, Marked: marked})
	}
	t.Offer(game.Offer{Kind: game.SpareRoll, Label: "Spare", Character: ch.ID, Other: t.id})
	return outcome
}

// finish writes the results, and gives the verdict.
func (t *trial) finish(outcome Outcome) game.Line {
	for _, line := range t.results {
		t.Write(line.Weighing(game.Aside))
	}
	text := t.victim.Name.String() + " " + outcome.Phrase
	if t.damaging {
		text = "Brain damage: " + text
	}
	return t.victim.To(t.told, text)
}
