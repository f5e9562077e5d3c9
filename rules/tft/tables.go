package tft

import (
	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// The three tables, a row to a line of the text. A row covers the totals above
// the row before it and up to its own number; the last takes all that are higher.
// The effects that they name are in effects.go.

func blastRows(rules game.HouseRules) []row {
	d := dice.D
	rows := []row{
		{3, save{dice: 2, missed: again{}}},
		{4, save{dice: 3, missed: again{}}},
		{5, save{dice: 3, missed: clumsy().lasting(dice.Flat(3), turns)}},
		{6, wills{extra: -2, lost: prone().lasting(dice.Flat(2), turns)}},
		{7, save{dice: 3, missed: weakened().lasting(dice.Flat(3), turns)}},
		{8, save{dice: 4, missed: floored().lasting(d(1).Plus(-1), turns)}},
		{9, save{dice: 5, missed: confused().lasting(dice.Flat(5), turns), made: confused().briefly().lasting(dice.Flat(1), turns)}},
		{10, wills{lost: asleep().lasting(d(1).Plus(1), turns)}},
		{11, wills{lost: then{stunned().lasting(d(1).Plus(3), turns), confused().lasting(dice.Flat(5), turns)}}},
		{12, slowed().lasting(d(5).Plus(5), turns)},
		{13, then{fit().lasting(d(1).Plus(6), turns), slowed().lasting(d(5).Plus(5), turns)}},
		{14, wills{extra: +1, lost: controlled().lasting(d(1).Plus(1), minutes)}},
		{15, coma().lasting(d(1).Plus(3), days)},
	}
	if rules.BrainDamage == game.Off {
		return rows
	}
	return append(rows,
		row{16, rollOn{Brain, -3}},
		row{17, rollOn{Brain, -1}},
		row{18, rollOn{Brain, 0}},
	)
}

func brainRows() []row {
	d := dice.D
	return []row{
		{3, note{"Quirk", "shrugs it off", "Nothing, or a small quirk of the GM's choosing, gone within a minute"}},
		{5, note{"Old memory", "relives an old memory", "Something long forgotten comes back as if it were happening now"}},
		{6, save{dice: 3, missed: jolted().lasting(dice.Flat(1), turns)}},
		{7, numbed().lasting(d(1).Plus(1), turns)},
		{8, save{dice: 4, missed: note{"Outburst", "has an outburst", "The victim says or does something that no company would excuse"}}},
		{9, headache().lasting(dice.Flat(1+laterThrobs), turns)},
		{10, dizzy().lasting(d(1).Plus(5), turns)},
		{11, unsteady().lasting(d(1).Plus(8), turns)},
		{12, muddled().lasting(d(1).Plus(5), turns)},
		{13, blurred().lasting(d(1).Plus(3), minutes)},
		{14, both{shrunkenPool(d(1).Plus(1)).lasting(dice.Flat(1), weeks), amnesia().lasting(d(1).Times(10), minutes)}},
		{15, poolLoss()},
		{16, rollOn{Serious, -1}},
		{17, rollOn{Serious, 0}},
	}
}

func seriousRows(rules game.HouseRules) []row {
	d, one := dice.D, dice.Flat(1)
	var nine step = ceilingLoss(game.IQ, 1)
	if rules.Superscripts == game.On {
		nine = both{ceilingLoss(game.IQ, 1), memoryLoss()}
	}
	return []row{
		{2, then{paralysed().lasting(d(1), turns), shaky().lasting(one, hours)}},
		{3, both{blind().lasting(d(1).Plus(1), minutes), barred().lasting(one, hours)}},
		{4, both{mute().lasting(d(1).Plus(1), hours), barred().lasting(one, hours)}},
		{5, both{forgetful(3).lasting(d(1).Plus(6), hours), barred().lasting(one, days)}},
		{6, barred().lasting(d(1).Plus(9), days)},
		{7, syndrome().lasting(d(1).Plus(1), months)},
		{8, ceilingLoss(game.PSI, 1)},
		{9, nine},
		{10, ceilingLoss(game.ST, 1)},
		{11, ceilingLoss(game.DX, 2)},
		{12, both{iqLoss(), ceilingLoss(game.IQ, 2)}},
	}
}
