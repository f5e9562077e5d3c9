package tft

import (
	"fmt"
	"slices"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// A Table is one of the three.
type Table string

// The tables.
const (
	Blast   Table = "blast"
	Brain   Table = "brain"
	Serious Table = "serious"
)

type row struct {
	upTo int
	step step
}

// Title is the table's name in the text.
func (t Table) Title() string {
	switch t {
	case Brain:
		return "Brain Damage"
	case Serious:
		return "Serious Brain Damage"
	}
	return "Psychic Blast"
}

// Dice are what is rolled on the table.
func (t Table) Dice() dice.Dice {
	if t == Serious {
		return dice.D(2)
	}
	return dice.D(3)
}

func (t Table) rows(rules game.HouseRules) []row {
	switch t {
	case Brain:
		return brainRows()
	case Serious:
		return seriousRows(rules)
	}
	return blastRows(rules)
}

func lookUp(rows []row, total int) int {
	if i := slices.IndexFunc(rows, func(r row) bool { return total <= r.upTo }); i >= 0 {
		return i
	}
	return len(rows) - 1
}

// Describe explains the table under some house rules, a row to a line.
func (t Table) Describe(rules game.HouseRules) []string {
	rows := t.rows(rules)
	lines := make([]string, len(rows))
	for i, r := range rows {
		totals := fmt.Sprint(r.upTo)
		switch {
		case i == 0:
			totals += " or less"
		case i == len(rows)-1:
			totals += " or more"
		case rows[i-1].upTo < r.upTo-1:
			totals = fmt.Sprintf("%d–%d", rows[i-1].upTo+1, r.upTo)
		}
		lines[i] = "**" + totals + ":** " + r.step.describe() + "."
	}
	return lines
}

// An Outcome is how a roll on a table ended for the victim.
type Outcome struct {
	Table  Table  // the last one rolled on
	Name   string // "Asleep"
	Phrase string // "falls asleep"
	Class  Class
}

// A Class groups the outcomes of a blast.
type Class int

// The classes, from the mildest.
const (
	Unharmed Class = iota
	Hindered
	Disabled
	Taken
	Damaged
)
