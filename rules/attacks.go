package rules

import (
	"fmt"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/metalearth"
	"github.com/psibot/psibot/rules/tft"
)

// assail is the frame of an adept's attack: the checks and the cost, then hit
// unless the victim is lost, then the roll for what the attack awakens.
func (a Act) assail(p game.Power, victim *game.Character, cost int, hit func(game.Target, *bill)) error {
	if err := a.wields(p); err != nil {
		return err
	}
	target, err := a.aim(victim)
	if err != nil {
		return err
	}
	bill, err := a.charge(p.Title(), cost)
	if err != nil {
		return err
	}
	a.attacks()
	a.Enter(victim)
	if victim.IsLost() {
		a.Conclude(game.Futile, untouched(victim))
	} else {
		hit(target, bill)
		a.Report.Title = a.stir(victim, a.Report.Title)
	}
	bill.settle()
	return nil
}

// Strike is an adept's attack on a mind. X is for any Battle of Wills that follows.
func (a Act) Strike(victim *game.Character, points, x int) error {
	return a.assail(game.Strike, victim, points, func(target game.Target, _ *bill) {
		switch {
		case !metalearth.StrikeCheck(a.Scene, a.Actor, target, points, game.Everyone):
			a.Conclude(game.Futile, game.Public(victim.Name.String()+" turns the Strike aside"))
		case a.Rules.Strike == game.Narrate:
			a.Conclude(game.Harm, game.Public("The Strike gets through to "+victim.Name.String()))
			a.Say("The GM tells what it does.")
		default:
			target.Defending = false
			verdict := tft.Attack{Attacker: a.Actor, X: x}.Resolve(a.Scene, target)
			a.Conclude(verdict.Tone(), verdict.Line)
		}
	})
}

// A Bolt is the terms of a Psi-blast.
type Bolt struct {
	Damage int
	Feet   float64
	ToHit  int // what a d20 must reach, for a touch; else 0
	Look   game.Text
}

// PsiBlast is an adept's bolt of force, which wounds.
func (a Act) PsiBlast(victim *game.Character, bolt Bolt) error {
	touch, look := bolt.ToHit > 0, &a.Actor.Mind.Look
	switch {
	case touch && bolt.Feet > 0:
		return game.Refuse("A touch has no range", "Give `feet` or `to_hit`, not both.")
	case bolt.Look == "":
	case *look == "" || a.Caller.GM:
		*look = bolt.Look
	case game.Fold(string(*look)) != game.Fold(string(bolt.Look)):
		return game.Refuse("The look of a Psi-blast is fixed for ever", "It is “"+look.String()+"”. Leave `look` out; only the GM can change it.")
	}
	cost := metalearth.PsiBlastCost(bolt.Damage, bolt.Feet, touch)
	return a.assail(game.PsiBlast, victim, cost, func(game.Target, *bill) {
		if *look != "" {
			a.Say("*" + look.String() + "*")
		}
		if touch && !a.touches(bolt.ToHit) {
			a.Conclude(game.Futile, game.Public("The touch misses "+victim.Name.String()))
			return
		}
		victim.Wound(-bolt.Damage)
		a.Conclude(game.Harm, game.Public(fmt.Sprintf("%s takes %d damage", victim.Name, bolt.Damage)))
		health(a.Scene, victim)
	})
}

func (a Act) touches(toHit int) bool {
	roll, verdict := a.Roll(dice.One(20)), "miss"
	if roll.Total >= toHit {
		verdict = "hit"
	}
	a.Say(fmt.Sprintf("To hit, d20: %s vs %d · %s", roll, toHit, verdict))
	return roll.Total >= toHit
}

// Drain takes a victim's hit points for the adept, unless the victim saves.
func (a Act) Drain(victim *game.Character, hp int, sentient bool) error {
	return a.assail(game.Drain, victim, metalearth.DrainCost(hp), func(_ game.Target, bill *bill) {
		if metalearth.SaveVsDeath(a.Scene, victim) {
			a.Conclude(game.Futile, game.Public(victim.Name.String()+" throws off the Drain"))
			return
		}
		taken := metalearth.Drain(a.Scene, a.Actor, victim, hp, sentient)
		bill.refund()
		a.Conclude(game.Harm, game.Public(fmt.Sprintf("%s is drained of %s", victim.Name, game.Count(taken, "hit point"))))
		health(a.Scene, victim)
		health(a.Scene, a.Actor)
	})
}
