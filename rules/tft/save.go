// Package tft plays Richard W. Smith's Psychic Blast for The Fantasy Trip: saves,
// the Battle of Wills, and the three tables, for one victim at a time.
package tft

import (
	"fmt"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// number is what t rolls against, as v knows it.
func number(t game.Target, a game.Attribute, v game.Viewer, now game.Seconds) int {
	return t.As(v).Score(a, now) + t.CoverFor(v)
}

// Automatic gives the totals at or under which a save on count dice is made, and
// at or over which it is missed, whatever the score.
func Automatic(rule game.Setting, count int) (made, missed int) {
	never := 6*count + 1
	switch {
	case count == 1:
		return 6, never
	case rule == game.Off:
		return 0, never
	case rule == game.Legacy && count >= 4:
		return 3*count - 4, 2*count + 12
	}
	return 3*count - 4, 4*count + 4
}

// judge tells whether a total on count dice makes a save, and whether the score
// had no say in it.
func judge(rule game.Setting, count, total, score int) (made, automatic bool) {
	low, high := Automatic(rule, count)
	if total <= low || total >= high {
		return total <= low, true
	}
	return total <= score, false
}

// Save rolls count dice against an attribute, tells the audience, and reports
// whether the save was made.
func Save(s *game.Scene, t game.Target, count int, a game.Attribute, told game.Audience) bool {
	made, _ := rollSave(s, t, count, a, told)
	return made
}

func rollSave(s *game.Scene, t game.Target, count int, a game.Attribute, told game.Audience) (made bool, total int) {
	roll := s.Roll(dice.D(count))
	score := number(t, a, game.Viewer{GM: true}, s.Clock)
	made, automatic := judge(s.Rules.AutoResults, count, roll.Total, score)
	head := fmt.Sprintf("%s, %dvs%s: %s", t.Name, count, a.In(t.System), roll)
	s.Write(t.Worded(told, func(v game.Viewer) string {
		if t.NPC && !v.GM {
			return head + verdict(made, automatic)
		}
		shown, cover := number(t, a, v, s.Clock), t.CoverFor(v)
		text := fmt.Sprintf("%s vs %d", head, shown)
		if cover > 0 {
			text += fmt.Sprintf(" (shield +%d)", cover)
		}
		return text + verdict(made, automatic) + game.Tipped(!automatic && made != (roll.Total <= shown))
	}).Weighing(game.Working))
	return made, roll.Total
}

// SaveAgainst rolls count dice against a plain number, and reports whether the
// save was made.
func SaveAgainst(s *game.Scene, count, against int) bool {
	roll := s.Roll(dice.D(count))
	made, automatic := judge(s.Rules.AutoResults, count, roll.Total, against)
	s.Say(fmt.Sprintf("%dvs%d: %s%s", count, against, roll, verdict(made, automatic)))
	return made
}

func verdict(made, automatic bool) string {
	text := " · missed"
	if made {
		text = " · made"
	}
	if automatic {
		text += " automatically"
	}
	return text
}
