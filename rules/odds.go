package rules

import (
	"fmt"

	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/tft"
)

// An OddsQuestion is a blast that might be made. Either character may be nil.
type OddsQuestion struct {
	Attacker, Victim *game.Character
	IQ               int // the victim's, or below 0 to go by the view
	Area             bool
	X                int
}

// An OddsAnswer is the chances of that blast, and what they rest on.
type OddsAnswer struct {
	tft.Odds
	Assumed []string
}

// Odds works out a blast's chances from a view, and so from no secret.
func Odds(view game.View, q OddsQuestion) (OddsAnswer, error) {
	attacker, victim := q.Attacker, q.Victim
	if attacker == nil {
		attacker = nobody("Attacker")
	}
	if victim == nil {
		victim = nobody("Victim")
	}
	switch {
	case victim == attacker:
		return OddsAnswer{}, game.Refuse(victim.Name.String()+" cannot be their own target", "Name someone else, or give an `iq`.")
	case victim.IsLost():
		return OddsAnswer{}, game.Refuse(victim.Name.String()+" is lost: no effect, 100.00%", "No power touches the lost. Name someone else.")
	}
	target := view.Aim(victim)
	if q.IQ >= 0 {
		target.Character = guess(victim, q.IQ)
	}
	answer := OddsAnswer{Odds: tft.Attack{Attacker: attacker, Area: q.Area, X: q.X}.Odds(view.Campaign, target)}

	facing := basis(view, target.Character, q.IQ >= 0)
	if cover := target.CoverFor(game.Viewer{GM: true}); cover > 0 {
		facing += fmt.Sprintf(", shield +%d", cover)
	}
	if target.Defending {
		facing += ", defending"
	}
	answer.Assumed = []string{basis(view, attacker, false) + " against " + facing + "."}
	if q.X == 0 && (victim.NPC && (q.IQ >= 0 || !victim.Unknown) || attacker.NPC && !attacker.Unknown) {
		answer.Assumed = append(answer.Assumed, "X is picked as in play, as if an NPC had IQ 10.")
	}
	return answer, nil
}

func nobody(name game.Text) *game.Character {
	return guess(&game.Character{Name: name, System: game.TFT}, game.AssumedScore)
}

// guess gives ch with another IQ under its effects.
func guess(ch *game.Character, iq int) *game.Character {
	return &game.Character{
		Name: ch.Name, System: ch.System, NPC: ch.NPC, Effects: ch.Effects, Unknown: true,
		Base: game.Scores{IQ: iq}, Ceilings: game.Scores{IQ: game.MaxScore},
	}
}

func basis(view game.View, ch *game.Character, given bool) string {
	text := fmt.Sprintf("%s at %s %d", ch.Lead(), game.IQ.In(ch.System), ch.Score(game.IQ, view.Clock))
	if ch.Unknown && !given {
		text += " (assumed)"
	}
	return text
}
