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
		for _, a := range MainAttributes() {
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

// fitPool cuts the pool to its cap and gives the points lost. A pool stays
// below 0 only for as long as the coma that this brought on.
func (c *Character) fitPool(now Seconds, limit int) (cut int) {
	if c.Pool < 0 && c.Under(now, GravityComa) == nil {
		c.Pool = 0
	}
	cut = max(0, c.Pool-limit)
	c.Pool -= cut
	return cut
}

// Recovery is what sleep does for a character, until its effects next change.
type Recovery struct {
	rate  Seconds // half seconds of rest for each second of sleep
	limit int
}

// recovery is a point an hour, half that in a burnout, and nothing in a coma.
func (c *Character) recovery(now Seconds, limit int) Recovery {
	switch {
	case c.Under(now, Coma, GravityComa, Dead) != nil:
		return Recovery{}
	case c.Under(now, Burnout) != nil:
		return Recovery{1, limit}
	}
	return Recovery{2, limit}
}

// restPerPoint is an hour, in half seconds.
const restPerPoint = 2 * Hour

// Sleep restores the pool, and carries over what has not yet earned a point.
func (c *Character) Sleep(r Recovery, asleep Seconds) {
	if asleep == 0 || r.rate == 0 {
		return
	}
	rested := Seconds(c.Rested) + r.rate*asleep
	c.Pool, c.Rested = c.Pool+int(rested/restPerPoint), int(rested%restPerPoint)
	if c.Pool >= r.limit {
		c.Pool, c.Rested = r.limit, 0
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
