package storage

import "sync"

// cacheBudget bounds the cache, counting campaigns, characters and effects. Each
// takes well under a kilobyte.
const cacheBudget = 5000

// A cache holds the state that each server last committed, so that an action
// decodes nothing. Only the writer fills it, which keeps it from going stale; it
// is sound because no other process writes the file.
type cache struct {
	mu      sync.Mutex
	servers map[string]cached
	weight  int
}

type cached struct {
	state  State
	weight int
}

func (c *cache) get(server string) (State, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry, ok := c.servers[server]
	return entry.state, ok
}

// put makes room by dropping servers at random, which serves as well as any order.
func (c *cache) put(server string, st State) {
	weight := 1 + len(st.players)/10
	for _, ch := range st.Campaign.Characters {
		weight += 1 + len(ch.Effects) + len(ch.Lapsed)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dropLocked(server)
	for other := range c.servers {
		if c.weight+weight <= cacheBudget {
			break
		}
		c.dropLocked(other)
	}
	if c.servers == nil {
		c.servers = map[string]cached{}
	}
	c.servers[server], c.weight = cached{st, weight}, c.weight+weight
}

func (c *cache) drop(server string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dropLocked(server)
}

func (c *cache) dropLocked(server string) {
	c.weight -= c.servers[server].weight
	delete(c.servers, server)
}
