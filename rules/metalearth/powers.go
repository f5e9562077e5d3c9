package metalearth

import (
	"fmt"
	"math"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// The terms of the shield that lasts a day.
const (
	DayShieldCost = 5
	Meditation    = game.Hour
)

// begun counts the whole or part units of some size in an amount, and at least one.
func begun(amount, size float64) int { return max(1, int(math.Ceil(amount/size))) }

// ShieldCost is a point for every two hours.
func ShieldCost(hours int) int { return begun(float64(hours), 2) }

// SpeakCost is a point for every two kilometres.
func SpeakCost(km float64) int { return begun(km, 2) }

// TelekinesisCost is a point a kilogram.
func TelekinesisCost(kg float64) int { return begun(kg, 1) }

// PsiBlastCost is the damage, and a point for every five feet unless by touch.
func PsiBlastCost(damage int, feet float64, touch bool) int {
	if touch {
		return damage
	}
	return damage + begun(feet, 5)
}

// Effort rolls the actor's side of a check: points and a d6. The check succeeds
// if that is greater than the TN.
func Effort(s *game.Scene, points int) dice.Roll { return s.Roll(dice.D(1).Plus(points)) }

// StrikeCheck rolls points and a d6 against the target's defence: a d6, its share
// of a shield, and a third of its pool.
func StrikeCheck(s *game.Scene, adept *game.Character, target game.Target, points int, told game.Audience) bool {
	attack, guard := Effort(s, points), s.Roll(dice.D(1))
	third := max(0, target.Pool) / 3
	lands := attack.Total > guard.Total+target.CoverFor(game.Viewer{GM: true})+third
	verdict := " · holds"
	if lands {
		verdict = " · beaten"
	}
	s.Write(adept.To(told, fmt.Sprintf("%s, d6 + points: %s", adept.Name, attack)))
	s.Write(target.Worded(told, func(v game.Viewer) string {
		text := fmt.Sprintf("%s, defence: `%d`", target.Name, guard.Total)
		if target.NPC && !v.GM {
			return text + verdict
		}
		shield := target.CoverFor(v)
		tn := guard.Total + shield + third
		return fmt.Sprintf("%s%s%s = **%d**%s%s", text, term(shield, "shield"), term(third, "pool"), tn, verdict,
			game.Tipped(lands != (attack.Total > tn)))
	}))
	return lands
}

func term(n int, what string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(" + %d %s", n, what)
}

// Sight rolls how far into the past a reading sees: 1d10 days for each full 5 points.
func Sight(s *game.Scene, points int) dice.Roll {
	return s.Roll(dice.Dice{Count: points / 5, Sides: 10})
}
