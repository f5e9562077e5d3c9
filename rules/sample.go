package rules

import (
	"slices"

	"github.com/psibot/psibot/rules/game"
)

// SampleFight brings on three bandits and has the caller's psion blast the first.
// A caller without a psion is given one. Its last line says how to go on.
func SampleFight(s *game.Scene) (*game.Character, error) {
	if err := game.CheckCharacters(len(s.Characters) + 4); err != nil {
		return nil, err
	}
	mine := func(ch *game.Character) bool { return s.Caller.Is(ch.Owner) && ch.IsPsion() }
	if !slices.ContainsFunc(s.Characters, mine) {
		psion := Draft{Name: "Sable", System: game.TFT, Scores: game.Scores{ST: 9, DX: 12, IQ: 14, MA: 10, PSI: 20}, Pool: 20}
		if _, err := createAll(s, psion); err != nil {
			return nil, err
		}
	}
	bandits, err := createAll(s, Draft{Name: "Bandit", System: game.TFT, Scores: game.Scores{ST: 12, DX: 11, IQ: 9, MA: 10}, NPC: true, Count: 3})
	if err != nil {
		return nil, err
	}
	act := Act{Scene: s, Actor: s.Select(mine)[0], Pay: game.PayOwn}
	s.Say("*Three bandits block the road. " + act.Actor.Name.String() + " strikes first.*")
	if err := act.Blast(bandits[:1], false, 0, 0); err != nil {
		return nil, err
	}
	s.Say("-# Go on with `/blast target:Bandit area:true`, `/shield` or `/tracker`. The GM clears up with `/undo` or `/npc remove`.")
	return act.Actor, nil
}
