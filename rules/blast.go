package rules

import (
	"fmt"

	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/tft"
)

// Victims reads a list of targets. Groups leave out the actor, the hidden and the dead.
func (a Act) Victims(typed string) ([]*game.Character, error) {
	if len(a.Select(a.Caller.Knows)) == 1 {
		return nil, &game.Refusal{Cause: "There is nobody here to blast yet", Newcomer: true,
			WayOut: "The GM makes foes with `/npc tft`, or by adding `iq` to this command. **Try a sample fight** brings on three."}
	}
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
	if err := checkTotal(tft.Blast, total); err != nil {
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

	if len(targets) == 1 {
		verdict := a.blastOne(attack, targets[0])
		a.Conclude(verdict.Tone(), verdict.Line)
	} else {
		a.blastArea(attack, targets)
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

func (a Act) blastOne(attack tft.Attack, target game.Target) tft.Verdict {
	a.Enter(target.Character)
	if target.IsLost() {
		return tft.Verdict{Line: untouched(target.Character)}
	}
	verdict := attack.Resolve(a.Scene, target)
	verdict.Line = a.stir(target.Character, verdict.Line)
	return verdict
}

// blastArea leads with all the verdicts, and quotes each victim's dice below them.
func (a Act) blastArea(attack tft.Attack, targets []game.Target) {
	marks := map[game.Tone]string{game.Futile: "⚪ ", game.Harm: "🟠 ", game.Grave: "🔴 "}
	top, struck, gap := len(a.Report.Lines), 0, "\n"
	for i, target := range targets {
		start := len(a.Report.Lines)
		verdict := a.blastOne(attack, target)
		for j := start; j < len(a.Report.Lines); j++ {
			a.Report.Lines[j] = a.Report.Lines[j].Framed("> ", "")
		}
		if !target.IsLost() {
			a.Insert(start, game.Public(gap+target.Lead()).Weighing(game.Working))
			gap = ""
		}
		a.Insert(top+i, verdict.Line.Framed(marks[verdict.Tone()], ""))
		if verdict.Class != tft.Unharmed {
			struck++
		}
	}
	a.concludeArea(struck, len(targets))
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
