package rules

import (
	"fmt"
	"slices"

	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/tft"
)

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
