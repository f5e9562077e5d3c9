package rules

import (
	"fmt"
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

// Improvise makes an NPC of each name in a list that stands for nobody yet.
func Improvise(s *game.Scene, names string, iq int) error {
	const n = game.AssumedScore
	made := 0
	for _, name := range game.SplitNames(names) {
		if s.Resembled(s.Caller, name) {
			continue
		}
		npcs, err := createAll(s, Draft{Name: name, System: game.TFT, Scores: game.Scores{ST: n, DX: n, IQ: iq, MA: n}, NPC: true, Hidden: s.Secret})
		if err != nil {
			return err
		}
		s.Write(game.Secret(fmt.Sprintf("%s is a new NPC, with IQ %d.", npcs[0].Lead(), iq)))
		made++
	}
	if made == 0 {
		return game.Refuse("`iq` is for a target that is not in the campaign yet", "Leave it out, or change the IQ with `/character edit`.")
	}
	return game.CheckCharacters(len(s.Characters))
}
