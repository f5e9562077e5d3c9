package tft

import (
	"slices"
	"strings"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
)

// A unit is what a duration is counted in.
type unit string

const (
	turns   unit = "turn"
	minutes unit = "minute"
	hours   unit = "hour"
	days    unit = "day"
	weeks   unit = "week"
	months  unit = "month"
)

// An effect is the step that lays a game.Effect on the victim.
type effect struct {
	game.Effect
	outcome  Outcome
	duration dice.Dice
	unit     unit // none for a permanent loss
	// prepare fills in what is rolled or drawn, after the duration, and landed
	// follows up once the effect lies on the victim. The remark describes them.
	prepare, landed func(*trial, *game.Effect)
	remark          string
}

func newEffect(kind game.Kind, name, phrase string) effect {
	return effect{
		Effect:  game.Effect{Kind: kind, Name: game.Text(name)},
		outcome: Outcome{Name: name, Phrase: phrase, Class: Hindered},
	}
}

func (e effect) lasting(duration dice.Dice, u unit) effect {
	e.duration, e.unit = duration, u
	return e
}

func (e effect) changing(scores game.Scores) effect {
	e.Scores = scores
	return e
}

func (e effect) noting(note game.Text) effect {
	e.Note = note
	return e
}

func (e effect) barring(bar game.Bar) effect {
	e.Bar = bar
	return e
}

// disabling marks an effect that puts its victim out of the fight.
func (e effect) disabling(bar game.Bar) effect {
	e.outcome.Class = Disabled
	return e.barring(bar)
}

func (e effect) with(remark string, prepare func(*trial, *game.Effect)) effect {
	e.remark, e.prepare = remark, prepare
	return e
}

func (e effect) resolve(t *trial) Outcome {
	e.land(t, t.Clock)
	return e.outcome
}

// land starts the effect at a time, and gives the time at which it ends.
func (e effect) land(t *trial, start game.Seconds) game.Seconds {
	laid := e.Effect
	laid.Start, laid.Roll, laid.Seen = start, t.id, t.seen()
	if e.unit != "" {
		laid.End = start + e.length(t)
		if laid.End == start {
			t.results = append(t.results, t.victim.To(t.told, t.victim.Lead()+" recovers at once."))
			return start
		}
	}
	e.lay(t, laid)
	return laid.End
}

func (e effect) length(t *trial) game.Seconds {
	word := string(e.unit)
	if e.unit == turns {
		word = t.victim.System.TurnWord()
	}
	n := e.duration.Bonus
	if e.duration.Count > 0 {
		n = t.roll(e.Name.String()+", "+word+"s", e.duration)
	}
	return game.Seconds(n) * t.Unit(string(e.unit))
}

func (e effect) lay(t *trial, laid game.Effect) {
	if e.prepare != nil {
		e.prepare(t, &laid)
	}
	ch := t.victim.Character
	applied := t.Apply(ch, laid)
	t.results = append(t.results, t.EffectLine(ch, applied, t.told))
	if e.landed != nil {
		e.landed(t, applied)
	}
}

func (e effect) describe() string {
	text := "**" + e.Name.String() + "**"
	switch {
	case e.unit == "":
		text += " for good"
	case e.duration.Count == 0:
		text += " for " + game.Count(e.duration.Bonus, string(e.unit))
	default:
		text += " for " + e.duration.String() + " " + string(e.unit) + "s"
	}
	parts := slices.DeleteFunc([]string{e.remark, e.Meaning(game.TFT)}, func(s string) bool { return s == "" })
	if len(parts) > 0 {
		text += " (" + strings.Join(parts, "; ") + ")"
	}
	return text
}

func (e effect) odds(*forecast) chances { return certain(e.outcome) }

func (e effect) effects() []effect { return []effect{e} }
