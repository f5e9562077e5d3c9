package rules

import (
	"fmt"
	"slices"

	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/metalearth"
	"github.com/psibot/psibot/rules/tft"
)

// Victims reads a list of targets. Groups leave out the actor, the hidden and the dead.
func (a Act) Victims(typed string) ([]*game.Character, error) {
	return a.FindAll(a.Caller, typed, func(ch *game.Character) bool {
		return ch != a.Actor && !ch.Hidden && living(a.Scene, ch)
	})
}

// Blast is the Psychic Blast. Several victims make it an area blast, after a
// question unless area says so. X and total are as in tft.Attack.
func (a Act) Blast(victims []*game.Character, area bool, x, total int) error {
	if !a.Actor.IsPsion() {
		return a.unfit("Psychic Blast is for TFT psions")
	}
	if err := a.ready(false); err != nil {
		return err
	}
	targets, err := a.aimAll(victims)
	if err != nil {
		return err
	}
	attack := tft.Attack{Attacker: a.Actor, Area: area || len(victims) > 1, X: x, Total: total}
	bill, err := a.chargeBlast(victims, attack.Area, area)
	if err != nil {
		return err
	}
	a.attacks()

	struck := 0
	for _, target := range targets {
		if a.blastOne(attack, target, len(targets) > 1) {
			struck++
		}
	}
	if len(targets) > 1 {
		a.concludeArea(struck, len(targets))
	}
	for _, target := range targets {
		a.chargeDefence(target)
	}
	bill.settle()
	return nil
}

func (a Act) aimAll(victims []*game.Character) ([]game.Target, error) {
	if len(victims) > tft.AreaVictims {
		return nil, game.Refuse(fmt.Sprintf("An area holds %d figures at most, and that names %d", tft.AreaVictims, len(victims)),
			"Name those who stand in the seven hexes.")
	}
	targets := make([]game.Target, len(victims))
	for i, ch := range victims {
		var err error
		if targets[i], err = a.aim(ch); err != nil {
			return nil, err
		}
	}
	return targets, nil
}

func (a Act) chargeBlast(victims []*game.Character, area, meant bool) (*bill, error) {
	if !area {
		return a.charge("Psychic Blast", a.Rules.BlastCost)
	}
	b, err := a.quote("Area blast", tft.AreaFactor*a.Rules.BlastCost)
	if err == nil && !meant {
		err = a.Ask(game.Question{
			Title: fmt.Sprintf("Blast %d figures as an area?", len(victims)),
			Text: fmt.Sprintf("%s\nIt costs %s %s, and each victim rolls at −2. `area:true` skips this question.",
				game.Names(victims), a.Actor.Name, game.Count(b.cost, "point")),
			Yes:   "Blast them all",
			Stamp: fmt.Sprint("area ", a.Actor.ID, b.cost, game.Names(victims)),
		})
	}
	if err != nil {
		return nil, err
	}
	return b, b.take()
}

// blastOne plays an attack on one target, and reports whether it did anything.
// The verdict is the title, or among several it heads the target's own lines.
func (a Act) blastOne(attack tft.Attack, target game.Target, several bool) bool {
	a.Enter(target.Character)
	start := len(a.Report.Lines)
	verdict := tft.Verdict{Line: untouched(target.Character)}
	if !target.IsLost() {
		verdict = attack.Resolve(a.Scene, target)
		metalearth.Stir(a.Scene, target.Character)
	}
	if !several {
		a.Conclude(verdict.Tone(), verdict.Line)
		return verdict.Class != tft.Unharmed
	}
	for i := start; i < len(a.Report.Lines); i++ {
		a.Report.Lines[i] = a.Report.Lines[i].Framed("> ", "")
	}
	a.Insert(start, verdict.Line.Framed("**", "**"))
	return verdict.Class != tft.Unharmed
}

func (a Act) concludeArea(struck, of int) {
	switch struck {
	case 0:
		a.Conclude(game.Futile, game.Public(fmt.Sprintf("All %d come through unharmed", of)))
	case of:
		a.Conclude(game.Harm, game.Public(fmt.Sprintf("All %d are struck", of)))
	default:
		a.Conclude(game.Harm, game.Public(fmt.Sprintf("The blast strikes %d of %d", struck, of)))
	}
}

func (a Act) chargeDefence(target game.Target) {
	if !target.Defending {
		return
	}
	paid := min(a.Rules.DefenceCost, target.Pool)
	target.Pool -= paid
	lead := fmt.Sprintf("%s pays %d to defend · ", target.Lead(), paid)
	if target.Pool == 0 {
		lead = fmt.Sprintf("%s pays %d to defend, and is left open · ", target.Lead(), paid)
	}
	a.Write(poolLine(a.Scene, target.Character, lead).Weighing(game.Aside))
}

// Wills is a bare Battle of Wills, X:X+extra, which anyone who can act may start.
// It needs no psionics, so a bar on those alone does not stop it.
func (a Act) Wills(victim *game.Character, x, extra int) error {
	if helpless(a.Actor, a.Clock) {
		return a.ready(true)
	}
	target, err := a.aim(victim)
	if err != nil {
		return err
	}
	a.Sign(a.Actor, "Battle of Wills")
	a.Enter(victim)
	switch {
	case victim.IsLost():
		a.Conclude(game.Futile, untouched(victim))
	case tft.Battle{Attacker: a.Actor, Victim: target, X: x, Extra: extra}.Fight(a.Scene):
		a.Conclude(game.Harm, game.Public(fmt.Sprintf("%s overpowers %s", a.Actor.Name, victim.Name)))
	default:
		a.Conclude(game.Futile, game.Public(victim.Name.String()+" holds firm"))
	}
	return nil
}

// helpless reports whether ch can do nothing at all, which always bars psionics too.
func helpless(ch *game.Character, now game.Seconds) bool {
	return slices.ContainsFunc(ch.Effects, func(e game.Effect) bool {
		unconscious := e.Kind == game.Coma || e.Kind == game.GravityComa || e.Kind == game.Dead
		return e.Running(now) && (e.Bar == game.NoActions || unconscious)
	})
}

// checkTotal refuses a total that a table's dice cannot show. 0 is no total.
func checkTotal(table tft.Table, total int) error {
	d := table.Dice()
	if total != 0 && (total < d.Count || total > d.Count*d.Sides) {
		return game.Refuse(fmt.Sprintf("%s cannot show %d", d, total), fmt.Sprintf("Give a `roll` from %d to %d, before any modifier.", d.Count, d.Count*d.Sides))
	}
	return nil
}

// BrainDamage is the GM's roll on a brain damage table. Unless it is open, only
// the GM learns that it happened.
func BrainDamage(s *game.Scene, victim *game.Character, table tft.Table, modifier, total int, open bool) error {
	if err := checkTotal(table, total); err != nil {
		return err
	}
	s.Secret = s.Secret || !open
	s.Sign(victim, table.Title())
	if victim.IsLost() {
		s.Conclude(game.Futile, untouched(victim))
		return nil
	}
	told := game.Everyone
	if s.Secret {
		told = game.OnlyGM
	}
	s.Conclude(game.Grave, tft.Damage(s, victim, table, modifier, total, told))
	return nil
}
