package tft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// Kinds of effect that do something after they have landed.
const (
	Asleep     game.Kind = "asleep"
	Controlled game.Kind = "controlled"
	Headache   game.Kind = "headache"
	Dizzy      game.Kind = "dizzy"
	lostTurn   game.Kind = "lost-turn"
)

const (
	byExperience = "experience can win it back"
	byWish       = "only a wish restores it"
)

// Effects of the Psychic Blast table.

func clumsy() effect {
	return newEffect("clumsy", "Clumsy", "turns clumsy").changing(game.Scores{DX: -3})
}

func prone() effect {
	return newEffect("prone", "Prone", "is knocked flat").noting("falls, and cannot get up")
}

func weakened() effect {
	return newEffect("weakened", "Weakened", "goes weak").changing(game.Scores{ST: -4}).
		noting("no great efforts; counts for weapons but is no damage")
}

func floored() effect {
	return newEffect("floored", "Floored", "drops all weapons and falls").noting("drops all weapons, falls, and cannot move")
}

func confused() effect {
	e := newEffect("confused", "Confused", "is confused").barring(game.NoPsionics).noting("no psionics; talents and spells still work")
	return e.with("1d6 IQ lost", func(t *trial, e *game.Effect) {
		e.Scores.IQ = -t.roll(game.IQ.In(t.victim.System)+" lost", dice.D(1))
	})
}

func (e effect) briefly() effect {
	e.outcome.Name, e.outcome.Phrase = "Briefly confused", "is confused for a moment"
	return e
}

func asleep() effect {
	return newEffect(Asleep, "Asleep", "falls asleep").disabling(game.NoActions).noting("cannot be woken")
}

func stunned() effect {
	return newEffect("stunned", "Stunned", "is stunned").disabling(game.NoActions).noting("no actions")
}

func slowed() effect {
	return newEffect("slowed", "Slowed", "is slowed").changing(game.Scores{MA: -4, DX: -6})
}

func fit() effect {
	return newEffect("fit", "Fit", "collapses in a fit").disabling(game.NoActions).noting("drops everything; no actions")
}

func controlled() effect {
	e := newEffect(Controlled, "Controlled", "is controlled").noting("as by Control Person; a suicidal order allows 3vsIQ to break free")
	e.outcome.Class = Taken
	return e.with("", func(t *trial, e *game.Effect) {
		if t.attacker != nil {
			e.Controller = t.attacker.ID
		}
	})
}

func coma() effect {
	return newEffect(game.Coma, "Coma", "sinks into a coma").disabling(game.NoPsionics)
}

// Effects of the Brain Damage table.

func jolted() effect {
	return newEffect("jolted", "Jolted", "is jolted").changing(game.Scores{DX: -2})
}

func numbed() effect {
	return newEffect("numbed", "Numbed", "loses smell and taste").noting("no smell or taste, or the like at the GM's choice")
}

func headache() effect {
	e := newEffect(Headache, "Headache", "has a splitting headache").noting("3vsIQ at once and on the next 6 turns; a miss loses that turn")
	e.landed = func(t *trial, e *game.Effect) { Throb(t.Scene, t.victim.Character, e, t.told) }
	return e
}

func dizzy() effect {
	return newEffect(Dizzy, "Dizzy", "is dizzy").noting("to fight or run, 2vsDX and 3vsIQ, or fall")
}

func unsteady() effect {
	return newEffect("unsteady", "Unsteady", "is unsteady").changing(game.Scores{MA: -1, DX: -2})
}

func muddled() effect {
	e := newEffect("muddled", "Muddled", "is confused and muddled").changing(game.Scores{IQ: -4}).
		noting("talents, spells and languages above the lower score are out of reach")
	e.landed = func(t *trial, _ *game.Effect) {
		ch := t.victim.Character
		t.results = append(t.results, ch.Worded(t.told, func(v game.Viewer) string {
			if ch.NPC && !v.GM {
				return ""
			}
			return fmt.Sprintf("%s has %s %d left.", ch.Lead(), game.IQ.In(ch.System), ch.As(v).Score(game.IQ, t.Clock))
		}))
	}
	return e
}

func blurred() effect {
	return newEffect("blurred", "Blurred vision", "sees everything blurred").changing(game.Scores{DX: -4})
}

func shrunkenPool(by dice.Dice) effect {
	e := newEffect("shrunken-pool", "Shrunken pool", "loses part of their pool, and stops remembering")
	return e.with(by.String()+" off the pool's size", func(t *trial, e *game.Effect) { e.PoolSize = -t.roll("Pool size lost", by) })
}

func amnesia() effect {
	return newEffect("amnesia", "Amnesia", "stops remembering").noting("forms no new memories")
}

func poolLoss() effect {
	e := newEffect("pool-loss", "Pool loss", "loses a point of pool for good").noting(byExperience)
	e.PoolSize = -1
	return e
}

// Effects of the Serious Brain Damage table.

func paralysed() effect {
	return newEffect("paralysed", "Paralysed", "is paralysed").disabling(game.NoActions).noting("falls; no actions")
}

func shaky() effect {
	return newEffect("shaky", "Shaky", "is shaky").changing(game.Scores{DX: -2, MA: -2})
}

func blind() effect { return newEffect("blind", "Blind", "is struck blind") }

func mute() effect { return newEffect("mute", "Mute", "is struck dumb").noting("cannot speak") }

func barred() effect {
	return newEffect("barred", "Psionics barred", "is cut off from psionics").barring(game.NoPsionics)
}

func forgetful(count int) effect {
	e := newEffect("forgetful", "Talents lost", "forgets talents or spells")
	return e.with(fmt.Sprintf("%d talents or spells, at random", count), func(t *trial, e *game.Effect) {
		left := slices.Clone(t.victim.Talents)
		var lost []string
		for len(lost) < count && len(left) > 0 {
			i := t.Dice.Draw(len(left))
			lost, left = append(lost, string(left[i])), slices.Delete(left, i, i+1)
		}
		e.Detail = game.Text(strings.Join(lost, ", ")).Cut(game.MaxNote)
		if len(lost) == 0 {
			e.Detail = game.Text(fmt.Sprintf("the GM picks %d", count))
		}
	})
}

func syndrome() effect {
	e := newEffect("syndrome", "Syndrome", "develops a syndrome").
		noting("the GM names it, such as epilepsy, narcolepsy, Tourette's, aphasia or OCD")
	e.remark = "a second one during the first may be made permanent"
	e.landed = func(t *trial, e *game.Effect) {
		t.results = append(t.results, game.Secret("Name it with `/effect edit`."))
		if t.victim.Under(t.Clock, e.Kind).ID != e.ID {
			t.results = append(t.results, game.Secret("The last one has not cleared, so this one may stay."))
			t.Offer(game.Offer{Kind: game.MakePermanent, Label: "Make permanent", Character: t.victim.ID, Other: e.ID})
		}
	}
	return e
}

func ceilingLoss(a game.Attribute, points int) effect {
	kind := game.Kind(fmt.Sprintf("max-%s-loss-%d", strings.ToLower(string(a)), points))
	e := newEffect(kind, fmt.Sprintf("Max %s −%d", a, points), "is scarred for good").noting(byWish)
	e.Name = "Scar"
	*e.Ceilings.At(a) = -points
	if a != game.PSI {
		return e
	}
	return e.with("", func(t *trial, e *game.Effect) {
		// In the open, an NPC's lack of PSI must not show. A ceiling of 0 cannot fall.
		if t.victim.Base.PSI == 0 && (!t.victim.NPC || t.told != game.Everyone) {
			e.Ceilings, e.Note = game.Scores{}, "would lower max PSI; with no PSI, it is only noted"
		}
	})
}

func memoryLoss() effect {
	return newEffect("memory-loss", "Memory loss", "loses a point of memory").noting("memory −1; " + byExperience)
}

func iqLoss() effect {
	return newEffect("iq-loss", "Dulled", "is dulled and scarred for good").changing(game.Scores{IQ: -1}).noting(byExperience)
}
