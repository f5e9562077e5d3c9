package storage

import "container/list"

// The cache's budgets, in bytes of JSON, which take three or four times that in memory.
// Small servers are many and quick to read again, so they have a budget of their
// own, and no number of them can push out one that takes a second to decode.
// Each of them counts as smallServer, which leaves room for 16 to 128.
const (
	smallServer      = 16 << 10
	leastSmallBudget = 16 * smallServer
	smallBudget      = 128 * smallServer
	largeBudget      = 32 << 20
)

// missed fits the room for small servers to its use. It grows for one that was
// evicted lately, and shrinks for any other: when thousands of servers take turns,
// none is asked for again in time, and to keep them is a waste. It needs c.mu.
func (c *cache) missed(server string) {
	step := -smallServer
	if c.evicted.has(server) {
		step = 2 * smallServer
	}
	c.earned = min(max(c.earned+step, 0), smallBudget-leastSmallBudget)
}

// An idleList holds cached servers that are not in use, the longest idle first.
type idleList struct {
	servers list.List
	size    int
}

func (s *cachedServer) leaveIdleList() {
	if s.idleIn != nil {
		s.idleIn.servers.Remove(s.place)
		s.idleIn.size -= s.size
		s.idleIn = nil
	}
}

// shelve evicts the longest idle servers of its kind to make room for s, which
// stays even if it is over the budget. It needs c.mu.
func (c *cache) shelve(s *cachedServer) {
	s.size = max(s.totalSize(), smallServer)
	idle, budget := &c.small, leastSmallBudget+c.earned
	if s.size > smallServer {
		idle, budget = &c.large, largeBudget
	}
	for idle.size+s.size > budget && idle.servers.Len() > 0 {
		oldest, _ := idle.servers.Front().Value.(*cachedServer)
		oldest.leaveIdleList()
		delete(c.servers, oldest.server)
		if idle == &c.small {
			c.evicted.add(oldest.server)
		}
	}
	s.idleIn, s.place = idle, idle.servers.PushBack(s)
	idle.size += s.size
}

// A nameSet remembers at least as many of the newest names as there can be small
// servers in the cache, and at most twice that. The zero value is ready.
type nameSet struct{ newer, older map[string]bool }

func (n *nameSet) add(name string) {
	if n.newer == nil || len(n.newer) == smallBudget/smallServer {
		n.newer, n.older = map[string]bool{}, n.newer
	}
	n.newer[name] = true
}

func (n *nameSet) has(name string) bool { return n.newer[name] || n.older[name] }
