package reference

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/metalearth"
)

func metalEarthTopics(r game.HouseRules) []Topic {
	return []Topic{nature(r), gravity(), shield(), hear(), contact(), strike(r), speak(), psychometry(), telekinesis(), psiBlast(), drain()}
}

func nature(r game.HouseRules) Topic {
	return Topic{"nature", "Who has powers", []string{
		text("A new Metal Earth character rolls a d12. On 12 they are **lost**: no power will ever be theirs or touch them, though a rock that one drops still can. On 2 to 11 they are **silent**."),
		text("On 1 the player chooses: an **adept** from the start, one level behind the party, or **dormant**."),
		text("After each psionic attack on them, the dormant roll a d4 and become adepts on a 1. The silent roll a d12 and become dormant on a 1."),
		ours("Those rolls follow every blast, Strike, Psi-blast and Drain, hit or miss, and only the GM sees them. An awakening fills the pool, and a player character's is announced. Starting active can mean level 0."),
		ours("Whoever attacks one of the lost still pays, and learns only that nothing happens."),
		text(fmt.Sprintf("Every adept has Shield, Hear and one power of their choice. Once a level, they may buy another for level × %s XP.", game.Thousands(metalearth.XPPerLevel))),
		ours("Buying starts at level 1."),
		setting(r, "first_twelve"),
	}, "adept dormant silent lost awakening learn powers"}
}

func gravity() Topic {
	return Topic{"gravity", "Gravity", []string{
		text("Gravity is an adept's pool. For its size, average the six attributes and add half the level."),
		ours("Round down at the end. Lasting changes to an attribute move it, and temporary ones do not."),
		text("In a check, the points spent plus a d6 must be greater than the target number, the TN."),
		ours("Whatever amount a power is given, of points, damage, hit points or weight, is at least 1."),
		text("An hour of sleep restores a point."),
		text("At exactly 0 the adept **burns out** for 1d4 days: recovery and the pool's size are halved, and only the passive powers work, which are Shield, Hear and Contact."),
		text("Below 0 comes a **coma**, of a week for each point. From −3 down the adept must also save, or die 1d4 rounds later."),
		ours("Only spending brings these on, and the bot asks first. The action takes effect before they do. A halved pool rounds down. A coma restores nothing, and ends at 0 Gravity without a burnout."),
		author("To save, roll the number on the sheet or more on a d20."),
		ours("Unless entered, that number is 16 − level, kept between 5 and 15. We infer it from Swords & Wizardry."),
	}, "burnout coma death check"}
}

func shield() Topic {
	return Topic{"shield", "Shield", []string{
		text(fmt.Sprintf("Passive. It gives +%d to mental defence, for 1 point per 2 hours, or for 24 hours for %d points and an hour of meditation.", game.ShieldBonus, metalearth.DayShieldCost)),
		text("The bonus can be shared out among others, from the start of a round."),
		borrowed("A TFT psion has the same shield."),
		ours("An odd hour costs a whole point, and the 24 hours begin after the meditation. Raising it again extends it."),
		ours("Once anyone has openly attacked, a split waits for the next turn. The owner's part is a share too, and of several shares only the largest counts."),
		ours("A share adds to IQ in the saves and Battles of Wills of a blast or `/wills`, and to the defence against Strike and eavesdropping. It does nothing against brain damage, Hear, Drain or Psi-blast."),
		ours("Shields are read when an attack starts. Confusion by a blast, a bar on psionics, a coma and death each switch the owner's shield off. Sleep, stunning and the like do not."),
	}, "share"}
}

func hear() Topic {
	lines := []string{
		text("Passive. It reaches as many kilometres as the adept has Gravity left. The GM rolls a d6 and takes off the points that the activity cost. If that is under a third of the adept's Gravity, they know roughly what it was, and where to within about a kilometre."),
		ours("It is free and always on. The GM rolls it in secret, with `/hear`."),
		text("An adept who notices a conversation may attack the speaker to listen in, though it is over within a second. The GM then rolls a d4."),
	}
	for _, success := range []bool{true, false} {
		var rows []string
		for i, row := range metalearth.Overhearings(success) {
			rows = append(rows, fmt.Sprintf("`%d` %s", i+1, row.Summary))
		}
		lead := "On a failure: "
		if success {
			lead = "On a success: "
		}
		lines = append(lines, text(lead+strings.Join(rows, "; ")+"."))
	}
	return Topic{"hear", "Hear and eavesdropping", append(lines,
		text("An adept who sees the speakers recognises them, now or at a later meeting."),
		text("Speakers who sense a listener may strike back, and if they succeed, they learn where the listener is."),
		ours("The GM's **Tell** passes on what was noticed or overheard. Once told of a conversation, an adept has one try at it, and warned speakers get **Counter**. Both are Strike checks that need no Strike power, and their dice are the GM's secret."),
	), "eavesdrop eavesdropping counter"}
}

func contact() Topic {
	lines := []string{
		text("Passive, at 1 point an hour. The adept senses dangerous radiation within as many metres as they have Gravity left."),
		text("They also have three skills as a thief two levels lower would, and at least at level 1. Thieves and assassins double their own."),
		ours("An assassin's own are those of a thief two levels lower, and at least level 1. Doubling stops at 100%, or 6 in 6."),
	}
	for _, skill := range metalearth.Skills() {
		var scores []string
		for _, score := range skill.ByLevel {
			scores = append(scores, strconv.Itoa(score))
		}
		lines = append(lines, ours(fmt.Sprintf("%s, at or under on a d%d, for thief levels 1 to 13 and up: %s.", skill.Name, skill.Die.Sides, strings.Join(scores, ", "))))
	}
	return Topic{"contact", "Contact", lines, "thief radiation"}
}

func strike(r game.HouseRules) Topic {
	return Topic{"strike", "Strike", []string{
		text("Active. The adept attacks a mind with a check, on as many points as they choose."),
		ours("The target rolls a d6 for the TN. It adds any share of a shield, and 1 for every full 3 points left in its pool."),
		borrowed("The text leaves combat unfinished, so under `blast-table` a success rolls on the Psychic Blast table, with no battle to get in and no cost to a defender."),
		setting(r, "strike"),
	}, ""}
}

func speak() Topic {
	return Topic{"speak", "Speak", []string{
		text("Active. The adept sends thoughts to another mind, 2 km for each point. Hear can pick them up."),
		ours("The cost rounds up, to at least 1, and there is no roll. The channel learns only that the receiver has something to read."),
	}, ""}
}

func psychometry() Topic {
	return Topic{"psychometry", "Psychometry", []string{
		text("Active. Touching a thing that is someone's, or bound up with them, shows their past, mostly what was telling or violent. It is a check whose TN is the days since the thing was last touched."),
		text("Each 5 points spent reach 1d10 days back."),
		ours("Only full fives count. With no `days` given, the bot reports the longest gap that the roll beats."),
	}, ""}
}

func telekinesis() Topic {
	return Topic{"telekinesis", "Telekinesis", []string{
		text("Invasive. Each point lifts a kilogram. Killing with it, by stopping a heart, would take a legendary level and a teacher, and has no rule."),
		ours("Part of a kilogram counts as a whole one. There is no roll."),
	}, ""}
}

func psiBlast() Topic {
	return Topic{"psi-blast", "Psi-blast", []string{
		text("Invasive. A bolt of force, at 1 point for each point of damage and 1 for every 5 feet. A touch pays nothing for range, but must hit."),
		text("The player decides once, and for good, how it looks, sounds and smells."),
		ours("Range rounds up, to at least 1 point. A touch is a d20 at or over `to_hit`, and a miss still costs. Only the GM can change the look."),
	}, ""}
}

func drain() Topic {
	return Topic{"drain", "Drain and the hunger", []string{
		text("Invasive. The adept stakes 2 Gravity for each hit point sought from a living target. If it saves against death, the points are gone. If not, the target loses the hit points and the adept gets the points back."),
		ours("A target loses no more than it has, and the adept heals as many. The points come back before any check for 0 Gravity."),
		text("One in six who have Drain can live on nothing else, and may be shunned if that gets out. A feeding is a quarter of their own maximum hit points, from a sentient being."),
		text("A feeding lasts 1d4 days. After that they lose 1 hit point and 1 Gravity a day, and cannot heal until they feed."),
		ours("The hunger is rolled on learning Drain, which counts as a feeding, and only the owner and the GM know of it. The quarter is rounded up, and must come from one Drain. The first loss comes as the feeding runs out. Hunger never takes Gravity below 0, and starts no burnout."),
	}, "hunger feeding"}
}
