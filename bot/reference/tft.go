package reference

import (
	"fmt"
	"slices"
	"strings"

	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/tft"
)

func tftTopics(r game.HouseRules) []Topic {
	return []Topic{blast(r), brainDamage(r), seriousDamage(r), saves(r), wills(r), psions(r)}
}

func table(t tft.Table, r game.HouseRules) []string {
	lines := []string{fmt.Sprintf("**Roll %s** *[text]*", t.Dice()), ""}
	for _, row := range t.Describe(r) {
		lines = append(lines, "- "+row)
	}
	return append(lines, "", "**Notes**", "")
}

func blast(r game.HouseRules) Topic {
	return Topic{"blast", "Psychic Blast", slices.Concat(table(tft.Blast, r), []string{
		text("This is the only attack that works on a mind with no psionic defence."),
		author(fmt.Sprintf("It costs %d.", r.BlastCost)),
		text(fmt.Sprintf("For %d times the cost it covers a hex and the six around it. Everyone there, friend or foe, rolls at %d.", tft.AreaFactor, tft.AreaModifier)),
		ours(fmt.Sprintf("An area holds up to %d figures, and rolling again keeps its modifier. Range is the GM's call.", tft.AreaVictims)),
		ours("Row 7 never lowers hit points. Row 9 rolls the IQ die whether or not the save is made. Row 10's time is how long the sleeper cannot be woken."),
		ours("Row 14's save against a deadly order is `/effect check`, which the GM calls. Success ends the control."),
		setting(r, "blast_cost"), setting(r, "brain_damage"),
	}), "area blast-table control confused"}
}

func brainDamage(r game.HouseRules) Topic {
	return Topic{"brain-damage", "Brain Damage", slices.Concat(table(tft.Brain, r), []string{
		text("Brains are tough. The GM is advised to go easy on a player character until maximum IQ has been worn down to IQ."),
		ours("So the GM's result shows the IQ headroom that is left, and has **Spare** to lift what it did."),
		ours("A shield does not help here. Row 9 rolls at once and at the start of each of the next 6 turns. Row 10's saves are `/effect check`, once a turn."),
		ours("Rows 14 and 15 cut the current pool to its new size, and those points do not come back by themselves."),
		setting(r, "brain_damage"),
	}), "brain headache dizzy"}
}

func seriousDamage(r game.HouseRules) Topic {
	return Topic{"serious", "Serious Brain Damage", slices.Concat(table(tft.Serious, r), []string{
		ours("Row 5 draws from the talents and spells on the sheet. With none listed, the GM picks."),
		ours("Row 8 is only noted on a character without PSI. Row 12 lowers IQ first, then its ceiling."),
		setting(r, "superscripts"),
	}), "syndrome superscripts"}
}

func saves(r game.HouseRules) Topic {
	var limits []string
	for count := 2; count <= tft.MaxX+1 && r.AutoResults != game.Off; count++ {
		made, missed := tft.Automatic(r.AutoResults, count)
		limits = append(limits, fmt.Sprintf("%d dice %d/%d", count, made, missed))
	}
	automatic := "No other total is automatic in this campaign."
	if limits != nil {
		automatic = "Whatever the score, a total up to the first number is made, and one from the second is missed: " + strings.Join(limits, ", ") + "."
	}
	return Topic{"saves", "Saves", []string{
		author("`3vsIQ` is three six-sided dice, made at or under the current IQ. One die is always made."),
		author(automatic),
		author("On N dice, `classic` makes 3N−4 or less and misses 4N+4 or more. `legacy` differs from 4 dice up, where it misses 2N+12 or more. Which edition has which is our inference."),
		setting(r, "auto_results"),
	}, "save auto_results"}
}

func wills(r game.HouseRules) Topic {
	return Topic{"wills", "Battle of Wills", []string{
		author("In an X:X+1 battle the attacker picks X and rolls X dice against their own IQ. The victim rolls X+1 against theirs."),
		ours(fmt.Sprintf("X is %d to %d. The victim loses if the attacker makes the roll and the victim misses. An attacker's miss always ends it, or a weak mind could pick 8 dice and win on luck.", tft.MinX, tft.MaxX)),
		ours("If both make it: under `victim-holds` the victim holds; under `margin` whoever is further under their score wins, and a tie goes to the victim; under `repeat` both roll again, and after 10 exchanges the victim holds."),
		ours("With no X given, the bot takes the one with the best chance, and the lowest on a tie. It goes only by what everyone knows, with IQ 10 for any NPC."),
		setting(r, "wills"),
	}, "battle x"}
}

func psions(r game.HouseRules) Topic {
	return Topic{"psions", "Psions and defence", []string{
		ours("A TFT character with a pool is a psion. The pool's size is entered, or copied once from PSI. It cannot be overdrawn."),
		text("A psion who puts up no defence, or whose pool is empty, is as open as anyone else."),
		ours("A psion with a working shield of their own and at least 1 point is defending. A blast must first win an X:X Battle of Wills against them."),
		ours(fmt.Sprintf("Win or lose, the defender then pays %d, or what is left. At 0 points a TFT shield gives nothing, to anyone.", r.DefenceCost)),
		ours(fmt.Sprintf("Each attribute has a ceiling on its growth, which starts %d above it. A score falls with a ceiling that drops below it.", r.Headroom)),
		setting(r, "defence_cost"), setting(r, "headroom"),
	}, "psion defence defense defending ceilings headroom"}
}
