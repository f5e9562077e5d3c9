package tft

import (
	"fmt"
	"math/big"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// A step is a row of a table, or a branch of one. Since it plays itself, explains
// itself and knows its own odds, the three cannot disagree.
type step interface {
	resolve(*trial) Outcome
	describe() string
	odds(*forecast) chances
	// effects lists what the step can lay on a victim, short of another table.
	effects() []effect
}

// A save is the victim's roll against IQ. Made, it has no effect unless it says so.
type save struct {
	dice         int
	missed, made step
}

func (s save) ifMade() step {
	if s.made == nil {
		return nothing("resists")
	}
	return s.made
}

func (s save) resolve(t *trial) Outcome {
	if Save(t.Scene, t.victim, s.dice, game.IQ, t.told) {
		return s.ifMade().resolve(t)
	}
	return s.missed.resolve(t)
}

func (s save) describe() string {
	text := fmt.Sprintf("%dvsIQ, or %s", s.dice, s.missed.describe())
	if s.made != nil {
		text += ". If made, " + s.made.describe()
	}
	return text
}

func (s save) odds(f *forecast) chances {
	return either(f.saves(s.dice), s.ifMade().odds(f), s.missed.odds(f))
}

func (s save) effects() []effect { return s.missed.effects() }

// A wills is a Battle of Wills, X:X+extra, which has no effect if the victim holds.
type wills struct {
	extra int
	lost  step
}

func (w wills) resolve(t *trial) Outcome {
	if (Battle{t.attacker, t.victim, t.x, w.extra}).Fight(t.Scene) {
		return w.lost.resolve(t)
	}
	return nothing("holds firm").resolve(t)
}

func (w wills) describe() string {
	return "Battle of Wills " + battleName(w.extra) + "; if the victim loses, " + w.lost.describe()
}

func (w wills) odds(f *forecast) chances {
	return either(f.wins(w.extra), w.lost.odds(f), nothing("").odds(f))
}

func (w wills) effects() []effect { return w.lost.effects() }

func battleName(extra int) string {
	if extra == 0 {
		return "X:X"
	}
	return "X:X" + dice.Signed(extra)
}

// A then is an effect and its follow-on. Both lengths are rolled together, and
// the follow-on waits its turn.
type then [2]effect

func (s then) resolve(t *trial) Outcome {
	s[1].land(t, s[0].land(t, t.Clock))
	return s[0].outcome
}

func (s then) describe() string         { return s[0].describe() + ", then " + s[1].describe() }
func (s then) odds(f *forecast) chances { return s[0].odds(f) }
func (s then) effects() []effect        { return s[:] }

// A both is two effects that start together.
type both [2]effect

func (s both) resolve(t *trial) Outcome {
	s[0].resolve(t)
	s[1].resolve(t)
	return s[0].outcome
}

func (s both) describe() string         { return s[0].describe() + ", and " + s[1].describe() }
func (s both) odds(f *forecast) chances { return s[0].odds(f) }
func (s both) effects() []effect        { return s[:] }

// A note is something that is announced and not tracked.
type note struct{ name, phrase, text string }

func (n note) outcome() Outcome { return Outcome{Name: n.name, Phrase: n.phrase, Class: Hindered} }

func (n note) resolve(t *trial) Outcome {
	t.results = append(t.results, t.victim.To(t.told, t.victim.Lead()+": "+n.text+"."))
	return n.outcome()
}

func (n note) describe() string       { return "**" + n.name + "**. " + n.text }
func (n note) odds(*forecast) chances { return certain(n.outcome()) }
func (note) effects() []effect        { return nil }

// A nothing leaves the victim as it was, and says how.
type nothing string

func (n nothing) resolve(*trial) Outcome { return Outcome{Name: "No effect", Phrase: string(n)} }
func (nothing) describe() string         { return "no effect" }
func (nothing) odds(*forecast) chances   { return certain(nothing("").resolve(nil)) }
func (nothing) effects() []effect        { return nil }

// An again calls for another roll on the same table, with the same modifier.
type again struct{}

func (again) outcome() Outcome         { return Outcome{Name: "Roll again"} }
func (a again) resolve(*trial) Outcome { return a.outcome() }
func (again) describe() string         { return "roll again" }
func (a again) odds(*forecast) chances { return certain(a.outcome()) }
func (again) effects() []effect        { return nil }

// A rollOn is a roll on one of the brain damage tables, where no shield helps.
type rollOn struct {
	table    Table
	modifier int
}

func (r rollOn) resolve(t *trial) Outcome {
	if !t.damaging {
		return t.damageByBlast(r)
	}
	return t.rollOn(r.table, r.modifier, 0)
}

func (r rollOn) describe() string {
	text := "Roll on the " + r.table.Title() + " table"
	if r.modifier != 0 {
		text += " at " + dice.Signed(r.modifier)
	}
	return text
}

func (r rollOn) odds(f *forecast) chances {
	bare := *f
	bare.victim = game.Bare(f.victim.Character)
	return bare.table(r.table, r.modifier)
}

func (rollOn) effects() []effect { return nil }

// either weighs two sets of chances, the first by p.
func either(p *big.Rat, first, second chances) chances {
	mixed := chances{}
	mixed.add(p, first)
	mixed.add(new(big.Rat).Sub(big.NewRat(1, 1), p), second)
	return mixed
}
