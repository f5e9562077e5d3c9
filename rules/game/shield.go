package game

import "slices"

// ShieldBonus is what a shield gives, whole or in shares.
const ShieldBonus = 4

// A Split is how an owner has divided the shield's bonus, from some time on.
type Split struct {
	From   Seconds  `json:"from"`
	Shares []Share  `json:"shares,omitempty"`
	Seen   Audience `json:"seen_by"`
}

// A Share is one character's part of a shield.
type Share struct {
	Holder ID  `json:"holder"`
	Bonus  int `json:"bonus"`
}

// shieldWorks reports whether c's own shield is up and giving its bonus.
func (c *Character) shieldWorks(now Seconds) bool {
	return c.Under(now, Shielded) != nil &&
		(c.System != TFT || c.Pool > 0) &&
		c.running(now, func(e *Effect) bool { return e.Bar == NoPsionics }) == nil
}

// Shares is how c's shield is divided now. Unsplit, it is all the owner's.
func (c *Character) Shares(now Seconds) []Share {
	for _, split := range slices.Backward(c.Splits) {
		if split.From <= now {
			return split.Shares
		}
	}
	return []Share{{c.ID, ShieldBonus}}
}

// A Target is a character with the shields that it had when an attack started.
type Target struct {
	*Character
	// Defending means that a blast must first beat it in a Battle of Wills.
	Defending         bool
	cover, knownCover int
}

// Aim reads a character's shields.
func (c *Campaign) Aim(ch *Character) Target {
	return Target{ch, ch.IsPsion() && ch.shieldWorks(c.Clock), c.cover(ch, Viewer{GM: true}), c.cover(ch, Viewer{})}
}

// Bare gives a character as a Target whose shields do not count.
func Bare(ch *Character) Target { return Target{Character: ch} }

// CoverFor is the target's share of a shield: the true one for the GM, and for
// others the one that everyone knows of.
func (t Target) CoverFor(v Viewer) int {
	if v.GM {
		return t.cover
	}
	return t.knownCover
}

// cover is the largest share that ch holds in any working shield, as far as v can tell.
func (c *Campaign) cover(ch *Character, v Viewer) int {
	if ch.As(v).IsLost() {
		return 0
	}
	best := 0
	for _, owner := range c.Characters {
		if owner.Under(c.Clock, Shielded) == nil {
			continue
		}
		if owner = owner.As(v); !owner.shieldWorks(c.Clock) {
			continue
		}
		for _, share := range owner.Shares(c.Clock) {
			if share.Holder == ch.ID {
				best = max(best, share.Bonus)
			}
		}
	}
	return best
}

// HasShield reports whether c has a shield that is up or being meditated on.
func (c *Character) HasShield() bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Kind == Shielded })
}

// Extend lays e on ch after whatever of its kind it would overlap, so that no
// time that was paid for is lost. It gives the end of the unbroken stretch that
// e is part of. Doing so in the open shows the rest of that kind too.
func (s *Scene) Extend(ch *Character, e Effect) Seconds {
	e.ID = s.NewID()
	parts := append(ch.Lift(func(old *Effect) bool { return old.Kind == e.Kind }), e)
	slices.SortStableFunc(parts, func(a, b Effect) int { return int(a.Start - b.Start) })
	var last *Effect
	var end Seconds
	for _, part := range parts {
		if e.Seen == Everyone {
			part.Seen = Everyone
		}
		touches := last != nil && part.Start <= last.End
		if touches {
			part.Start, part.End = last.End, last.End+part.End-part.Start
		}
		if part.ID == e.ID || touches && end != 0 && end == last.End {
			end = part.End
		}
		if touches && part.Seen == last.Seen {
			last.End = part.End
			continue
		}
		ch.Effects = append(ch.Effects, part)
		last = &ch.Effects[len(ch.Effects)-1]
	}
	return end
}
