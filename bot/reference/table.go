package reference

import (
	"fmt"

	"github.com/psibot/psibot/rules/game"
)

// tableTopics are about the table that both systems share.
func tableTopics(r game.HouseRules) []Topic {
	return []Topic{
		{"time", "Time and recovery", []string{
			author(fmt.Sprintf("A turn, which Metal Earth calls a round, is %d seconds.", r.TurnSeconds)),
			ours("Only the GM moves the clock. A month is 30 days."),
			ours("The turn in which an effect lands is its first, so 3 turns end at the third `/turn`, and 0 turns never start. A follow-on is rolled at once, and starts when the effect before it ends."),
			borrowed("A TFT pool comes back as Gravity does, at 1 point for an hour of sleep."),
			ours("Part of an hour carries over. A coma is not sleep. In `/time`, everyone sleeps at the end of each whole day."),
			setting(r, "turn_seconds"),
		}, "turn round rest sleep recovery clock"},
		{"effects", "Effects", []string{
			ours("A score is its base plus the effects that are running, and never below 0."),
			ours("Effects of different kinds add. Of one kind, each runs its own time and the strongest counts. Permanent losses always add, until `/effect remove` lifts them."),
			ours("Falling, dropping things and passing quirks are announced, and not tracked."),
			ours("There is no psionic action while confused by a blast, asleep, stunned, in a fit, paralysed, in a coma, dead, barred, or in a turn lost to a headache."),
			ours("Hidden effects count in full. When one changes a verdict, the roll says that something unseen tipped it."),
			ours("At 0 hit points or less a character is reported as down. Wounds are otherwise the base game's affair, with `/hp`."),
		}, "effect hidden hp"},
		{"party-pool", "The party pool", []string{
			ours("Player characters give to it, take from it and pay from it. NPCs cannot."),
			ours("Its cap is the sum of their known pool sizes, unless the GM sets one. A falling cap destroys nothing."),
			ours("A transfer moves as much as fits. Giving follows the rules for spending, but never goes below 0."),
			ours("`pay:party` draws the whole cost or refuses, and lifts no ban on using powers. A Drain's points go back to where they came from."),
			setting(r, "default_pay"),
		}, "pool party pay"},
		{"mixing", "Two systems at one table", []string{
			ours("Any character may target any other. The actor's rules set the cost and the attack. The target's rules set its defences, and what an attack awakens."),
			ours("The tables read STR, DEX, INT and a movement of 12 as ST, DX, IQ and MA, and Gravity as the pool."),
			ours("A TFT character's hit points start at its ST, and it saves against death on 15."),
			ours("Dice are rolled in reading order: victim by victim, any battle to get in, the table, the row's own dice, then any awakening. The dice for spending to 0 come last."),
		}, "systems dice order"},
		{"house-rules", "House rules", append([]string{"The GM changes one with `/campaign set`.", ""}, HouseRules(r)...), "house"},
		{"credits", "Credits", []string{
			"- The Psychic Blast is from Richard W. Smith's psionics house rules for The Fantasy Trip.",
			"- Metal Earth psionics are by Aos, for old-school D&D.",
			"- psibot is unofficial, and neither author has endorsed it. The numbers are theirs, and the wording is ours.",
		}, "authors about"},
	}
}
