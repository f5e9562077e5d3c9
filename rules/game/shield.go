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

// A Keep is a standing order for a shield: its terms, and who knows of it. The
// zero Keep is no order.
type Keep struct {
	Hours int      `json:"hours,omitempty"`
	Day   bool     `json:"day,omitempty"`
	Seen  Audience `json:"seen_by"`
	// Short means that the shield only seems to be up, until its owner can raise it again.
	Short bool `json:"short,omitempty"`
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
		c.running(now, func(e *Effect) bool { return e.bars(NoPsionics) }) == nil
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
	Defending bool
	// Helpless means that it is down, and has no defence.
	Helpless                    bool
	cover, knownCover, ownCover int
}

// Aim reads a character's shields.
func (c *Campaign) Aim(ch *Character) Target {
	if c.Down(ch) {
		known := c.knownCover(ch)
		return Target{Character: ch, Helpless: true, knownCover: known, ownCover: known}
	}
	t := Target{Character: ch, Defending: ch.IsPsion() && ch.shieldWorks(c.Clock), cover: c.cover(ch, Viewer{GM: true}), knownCover: c.knownCover(ch)}
	t.ownCover = t.knownCover
	if slices.ContainsFunc(ch.Effects, func(e Effect) bool { return e.Kind == Shielded && e.Seen == Owner }) {
		t.ownCover = c.cover(ch, Viewer{Player: ch.Owner})
	}
	return t
}

func (c *Campaign) knownCover(ch *Character) int {
	if c.Down(c.fillIn(ch.As(Viewer{}), ch, Viewer{})) { // as Seen, whose copy would go on the heap
		return 0
	}
	return c.cover(ch, Viewer{})
}

// Bare gives a character as a Target whose shields do not count.
func Bare(ch *Character) Target { return Target{Character: ch} }

// CoverFor is the target's share of a shield: the true one for the GM, and for
// others the one that they know of.
func (t Target) CoverFor(v Viewer) int {
	if v.GM {
		return t.cover
	}
	if t.Character != nil && v.Is(t.Owner) {
		return t.ownCover
	}
	return t.knownCover
}

// cover is the largest share that ch holds in any working shield, as far as v can tell.
func (c *Campaign) cover(ch *Character, v Viewer) int {
	best := 0
	for _, owner := range c.Characters {
		if !slices.ContainsFunc(owner.Effects, func(e Effect) bool { return e.Kind == Shielded }) {
			continue
		}
		owner = owner.As(v)
		if !owner.shieldWorks(c.Clock) {
			continue
		}
		for _, share := range owner.Shares(c.Clock) {
			if share.Holder == ch.ID {
				best = max(best, share.Bonus)
			}
		}
	}
	if best > 0 && ch.As(v).IsLost() {
		return 0
	}
	return best
}

// HasShield reports whether c has a shield that is up or being meditated on.
func (c *Character) HasShield() bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Kind == Shielded && !e.Feigned })
}

// Covers gives the share of a shield that Aim would find for each character, in
// one pass over them all.
func (c *Campaign) Covers() map[ID]int {
	covers := map[ID]int{}
	for _, owner := range c.Characters {
		if owner.shieldWorks(c.Clock) {
			for _, share := range owner.Shares(c.Clock) {
				covers[share.Holder] = max(covers[share.Holder], share.Bonus)
			}
		}
	}
	for _, ch := range c.Characters {
		if covers[ch.ID] != 0 && (ch.IsLost() || c.Down(ch)) {
			delete(covers, ch.ID)
		}
	}
	return covers
}
