package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/rules/metalearth"
)

// A ShieldOrder is what to do with a shield. The zero order raises it for two hours.
type ShieldOrder struct {
	Hours  int
	Day    bool
	Shares string // "Borin 2, Cara 1"
	Drop   bool
}

// Shield raises, extends, splits or drops the shield of a psion or an adept.
func (a Act) Shield(order ShieldOrder) error {
	switch {
	case !a.Actor.HasPool():
		return a.unfit("A shield is for psions and adepts")
	case order.Drop && order != ShieldOrder{Drop: true}:
		return game.Refuse("`drop` goes with no other option", "Drop the shield, or raise it.")
	case order.Drop:
		return a.dropShield()
	case order.Day && order.Hours > 0:
		return game.Refuse("`hours` and `day` are two ways to pay", "Give one of them.")
	}
	if err := a.ready(true); err != nil {
		return err
	}
	shares, err := a.parseShares(order.Shares)
	if err != nil {
		return err
	}
	if shares == nil || order.Day || order.Hours > 0 || !a.Actor.As(a.Caller).HasShield() {
		return a.raiseShield(order, shares)
	}
	a.Sign(a.Actor, "Shield")
	a.Conclude(game.Good, game.Public(a.Actor.Name.String()+" shares the shield"))
	a.split(shares)
	return nil
}

func (a Act) dropShield() error {
	ch := a.Actor
	if !ch.As(a.Caller).HasShield() {
		return game.Refuse(ch.Name.String()+" has no shield up", "`/shield` raises one.")
	}
	ch.Lift(func(e *game.Effect) bool { return e.Kind == game.Shielded })
	ch.Tidy(a.Clock)
	a.Sign(ch, "Shield")
	a.Conclude(game.Futile, game.Public(ch.Name.String()+" drops the shield"))
	return nil
}

func (a Act) raiseShield(order ShieldOrder, shares []game.Share) error {
	ch, hours := a.Actor, cmp.Or(order.Hours, 2)
	cost, start, length := metalearth.ShieldCost(hours), a.Clock, game.Seconds(hours)*game.Hour
	title := " raises a shield"
	if order.Day {
		cost, start, length = metalearth.DayShieldCost, a.Clock+metalearth.Meditation, game.Day
		title = " meditates on a shield"
	} else if ch.Under(a.Clock, game.Shielded) != nil {
		title = " extends the shield"
	}
	bill, err := a.charge("Shield", cost)
	if err != nil {
		return err
	}
	end := a.Extend(ch, game.Effect{Kind: game.Shielded, Name: "Shield", Seen: a.ShownOnSelf(ch), Start: start, End: start + length})
	a.Conclude(game.Good, game.Public(ch.Name.String()+title))
	if ch.Under(a.Clock, game.Shielded) == nil {
		a.Say(fmt.Sprintf("+%d to mental defence for %s, after an hour of meditation.", game.ShieldBonus, end-start))
	} else {
		a.Say(fmt.Sprintf("+%d to mental defence for %s.", game.ShieldBonus, end-a.Clock))
	}
	if shares != nil {
		a.split(shares)
	}
	if ch.IsPsion() && ch.Pool == 0 && !ch.NPC {
		a.Say("With the pool empty, it gives nothing yet.")
	}
	bill.settle()
	return nil
}

// split divides the bonus: at once, or next turn if this one has been fought in.
func (a Act) split(shares []game.Share) {
	ch := a.Actor
	split := game.Split{From: max(a.Clock, a.FoughtUntil), Shares: shares, Seen: a.ShownOnSelf(ch)}
	ch.Splits = append(superseded(ch.Splits, split, a.Clock), split)

	parts := make([]string, len(shares))
	for i, share := range shares {
		holder := a.Character(share.Holder)
		a.Enter(holder)
		parts[i] = holder.Name.String() + " " + dice.Signed(share.Bonus)
	}
	when := "Shared"
	if split.From > a.Clock {
		when = "Shared from next " + ch.System.TurnWord() + ", as this one has seen an attack"
	}
	a.Say(when + ": " + strings.Join(parts, ", "))
}

// superseded drops the splits that nobody will go by again. Each audience keeps
// the one that it believes to be in force, until the new one starts.
func superseded(old []game.Split, next game.Split, now game.Seconds) []game.Split {
	var kept []game.Split
	for i, split := range old {
		replaced := split.Seen == next.Seen && (split.From > now || next.From <= now)
		outdated := slices.ContainsFunc(old[i+1:], func(later game.Split) bool { return later.Seen == split.Seen && later.From <= now })
		if !replaced && !outdated {
			kept = append(kept, split)
		}
	}
	return kept
}

var sharePattern = regexp.MustCompile(`^(.*?\S)[ :=+]+(\d)$`)

// parseShares reads "Borin 2, Cara 1". What is not given away stays with the actor.
func (a Act) parseShares(typed string) ([]game.Share, error) {
	const example = "Give each name with its part of the +4, as in `share:Borin 2, Cara 1`."
	var shares []game.Share
	var named []*game.Character
	kept := game.ShieldBonus
	for _, item := range game.SplitNames(typed) {
		m := sharePattern.FindStringSubmatch(game.Fold(item))
		if m == nil || a.Named(a.Caller, item) != nil {
			return nil, game.Refuse(game.Quote(item)+" has no share from 0 to 4", example)
		}
		holder, err := a.Find(a.Caller, m[1])
		if err != nil {
			return nil, err
		}
		if slices.Contains(named, holder) {
			return nil, game.Refuse(holder.Name.String()+" is named twice", example)
		}
		named = append(named, holder)
		if bonus, _ := strconv.Atoi(m[2]); bonus > 0 {
			shares, kept = append(shares, game.Share{Holder: holder.ID, Bonus: bonus}), kept-bonus
		}
	}
	switch own := slices.IndexFunc(shares, func(s game.Share) bool { return s.Holder == a.Actor.ID }); {
	case kept < 0:
		return nil, game.Refuse(fmt.Sprintf("Those shares come to %d, and a shield gives %d", game.ShieldBonus-kept, game.ShieldBonus), example)
	case named == nil || kept == 0:
	case own >= 0:
		shares[own].Bonus += kept
	default:
		shares = append(shares, game.Share{Holder: a.Actor.ID, Bonus: kept})
	}
	return shares, nil
}
