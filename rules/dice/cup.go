// Package dice reads dice notation, rolls it, and gives its exact odds.
package dice

import (
	system "crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"sync"
)

// A Roller is all the chance in a game.
type Roller interface {
	// Die rolls one die.
	Die(sides int) int
	// Draw picks one of n things, from 0. It is no die, so it is never scripted.
	Draw(n int) int
	// ID makes a random name for a character, an effect or a button. Making one
	// does not disturb the dice.
	ID() string
}

// A Cup is a Roller that is safe for concurrent use.
type Cup struct {
	mu     sync.Mutex
	dice   *rand.Rand
	ids    *rand.Rand
	script []int
}

func newCup(dice, ids [32]byte) *Cup {
	return &Cup{dice: rand.New(rand.NewChaCha8(dice)), ids: rand.New(rand.NewChaCha8(ids))}
}

// New gives a Cup seeded by the system.
func New() *Cup { return newCup(systemSeed(), systemSeed()) }

// Seeded gives a Cup whose dice repeat from run to run. Its ids do not, since
// they would clash with those that an earlier run stored.
func Seeded(seed uint64) *Cup { return newCup(widen(seed), systemSeed()) }

// Replayed gives a Cup whose ids repeat too, for a game that starts from nothing.
func Replayed(seed uint64) *Cup { return newCup(widen(seed), widen(^seed)) }

func widen(seed uint64) (wide [32]byte) {
	binary.LittleEndian.PutUint64(wide[:], seed)
	return wide
}

// Script replaces the faces that the next dice will show.
func (c *Cup) Script(faces []int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.script = faces
}

// Left counts the scripted faces not yet rolled.
func (c *Cup) Left() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.script)
}

// Die implements Roller. A scripted face that the die lacks counts as its nearest.
func (c *Cup) Die(sides int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.script) == 0 {
		return c.dice.IntN(sides) + 1
	}
	face := c.script[0]
	c.script = c.script[1:]
	return min(max(face, 1), sides)
}

// Draw implements Roller.
func (c *Cup) Draw(n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.dice.IntN(n)
}

// ID implements Roller, with 64 random bits as 16 hexadecimal digits.
func (c *Cup) ID() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return hex.EncodeToString(binary.BigEndian.AppendUint64(nil, c.ids.Uint64()))
}

func systemSeed() (seed [32]byte) {
	_, _ = system.Read(seed[:]) // documented never to fail
	return seed
}
