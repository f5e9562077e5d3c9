package game

import (
	"fmt"
	"strings"
)

// Party is the pool that the player characters share.
type Party struct {
	Points int `json:"points"`
	// Cap is the GM's limit on it, if Capped.
	Cap    int  `json:"cap,omitempty"`
	Capped bool `json:"capped,omitempty"`
}

// PartyCap is how much the party pool holds: the GM's figure, or else the sum of
// the pool sizes that everyone knows of.
func (c *Campaign) PartyCap() int {
	if c.Party.Capped {
		return c.Party.Cap
	}
	sum := 0
	for _, ch := range c.Characters {
		if !ch.NPC && !ch.Retired && ch.HasPool() {
			sum += ch.As(Viewer{}).PoolSize(c.Clock)
		}
	}
	return min(sum, MaxPoints)
}

// PoolSize is the most that the pool holds, burnout aside. An adept's is
// Gravity: the mean of the six attributes plus half the level.
func (c *Character) PoolSize(now Seconds) int {
	if !c.HasPool() {
		return 0
	}
	size := c.BasePool
	if c.IsAdept() {
		sum := 0
		for _, a := range [...]Attribute{ST, DX, CON, IQ, WIS, CHA} {
			sum += c.Lasting(a)
		}
		size = (sum + 3*c.Mind.Level) / 6
	}
	change := func(e *Effect) int { return e.PoolSize }
	return min(max(0, size+c.permanent(change)+c.passing(now, change)), MaxPoints)
}

// PoolCap is the most that the pool holds now: half its size in a burnout.
func (c *Character) PoolCap(now Seconds) int {
	if c.Under(now, Burnout) != nil {
		return c.PoolSize(now) / 2
	}
	return c.PoolSize(now)
}

// FitPool cuts the pool to its cap and gives the points lost. A pool stays
// below 0 only for as long as the coma that this brought on.
func (c *Character) FitPool(now Seconds) (cut int) {
	if c.Pool < 0 && c.Under(now, GravityComa) == nil {
		c.Pool = 0
	}
	cut = max(0, c.Pool-c.PoolCap(now))
	c.Pool -= cut
	return cut
}

// Sleep restores a point for each hour, or for each two in a burnout, carrying
// over what is left. Nothing about c may change in that time, which starts now.
func (c *Character) Sleep(now, asleep Seconds) {
	const point = 2 * Hour
	if asleep == 0 || c.Under(now, Coma, GravityComa, Dead) != nil {
		return
	}
	rested := Seconds(c.Rested) + 2*asleep
	if c.Under(now, Burnout) != nil {
		rested -= asleep
	}
	c.Pool, c.Rested = c.Pool+int(rested/point), int(rested%point)
	if limit := c.PoolCap(now); c.Pool >= limit {
		c.Pool, c.Rested = limit, 0
	}
}

// Wound changes the hit points by up to change, and never above their maximum.
func (c *Character) Wound(change int) {
	c.HP = min(max(c.HP+change, -MaxPoints), c.MaxHP)
}

func (s System) poolWord() string {
	if s == MetalEarth {
		return "Gravity"
	}
	return "pool"
}

// PoolGauge shows the pool: "Gravity 8/12" and a bar.
func (c *Character) PoolGauge(now Seconds) string {
	return gauge(Capital(c.System.poolWord()), c.Pool, c.PoolSize(now))
}

// HPGauge shows the hit points: "HP 7/9" and a bar.
func (c *Character) HPGauge() string { return gauge("HP", c.HP, c.MaxHP) }

// PartyGauge shows the party pool: "Party pool 5/24" and a bar.
func (c *Campaign) PartyGauge() string { return gauge("Party pool", c.Party.Points, c.PartyCap()) }

// gauge's bar is empty only at 0 or less, and full only at the top.
func gauge(label string, n, of int) string {
	const cells = 6
	full := 0
	if n > 0 {
		full = cells
		if n < of {
			full = min(max((n*cells+of/2)/of, 1), cells-1)
		}
	}
	return fmt.Sprintf("%s %d/%d %s%s", label, n, of, strings.Repeat("▰", full), strings.Repeat("▱", cells-full))
}
