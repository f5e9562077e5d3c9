package storage

import (
	"container/list"
	"context"
	"sync"

	"github.com/psibot/psibot/rules/game"
)

// A cache holds what each server last committed, so that an action decodes
// nothing. It is sound because no other process writes the file.
type cache struct {
	mu           sync.Mutex
	servers      map[string]*cachedServer
	small, large idleList
	evicted      nameSet
	earned       int // room for small servers, beyond leastSmallBudget
}

// A cachedServer is what the cache has of one server. It is not evicted while it is held.
type cachedServer struct {
	server string
	// turn is full while an update is under way, so that a server has one at a time.
	turn chan struct{}

	// mu is held while rows are read, so that many who want them read them once.
	mu        sync.Mutex
	roster    *roster
	campaigns map[CampaignID]*cachedCampaign

	// These belong to the cache's lock.
	holders int
	idleIn  *idleList
	place   *list.Element
	size    int
}

// hold gives what is cached of a server, and keeps it there until it is released.
func (c *cache) hold(server string) *cachedServer {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.servers[server]
	if s == nil {
		if c.servers == nil {
			c.servers = map[string]*cachedServer{}
		}
		s = &cachedServer{server: server, turn: make(chan struct{}, 1)}
		c.missed(server)
		c.servers[server] = s
	}
	s.holders++
	s.leaveIdleList()
	return s
}

// release lets s be evicted, once nobody else holds it.
func (c *cache) release(s *cachedServer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.holders--
	if s.holders == 0 {
		c.shelve(s)
	}
}

// totalSize gives the bytes that s counts for. It needs s.mu, or that nobody holds s.
func (s *cachedServer) totalSize() int {
	const player = 30
	size := 0
	if s.roster != nil {
		size += player * len(s.roster.players)
	}
	for _, h := range s.campaigns {
		size += h.size
	}
	return size
}

// alone runs work while no update of the server is under way.
func (c *cache) alone(ctx context.Context, server string, work func(*cachedServer) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	s := c.hold(server)
	defer c.release(s)
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-s.turn }()
	return work(s)
}

// drop forgets a server whose rows were changed by other means than an update. It
// is called after that commit, and without writeMu.
func (c *cache) drop(server string) {
	_ = c.alone(context.Background(), server, func(s *cachedServer) error {
		s.clear()
		return nil
	})
}

func (s *cachedServer) clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.roster, s.campaigns = nil, nil
}

// publish shows everyone an update that has been committed.
func (s *cachedServer) publish(tx *Tx) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.roster = &roster{tx.Server, tx.players, tx.removed}
	if tx.Table == nil {
		return
	}
	h := s.campaigns[tx.Table.ID]
	if h == nil || tx.Server.Table(tx.Table.ID) == nil { // it is new, or deleted
		delete(s.campaigns, tx.Table.ID)
		return
	}
	h.campaign, h.views, h.positions = tx.Campaign, &views{of: tx.Campaign}, tx.positions
	for row, size := range tx.sizes {
		h.resize(row, size)
	}
}

// A cachedCampaign is a campaign in the cache.
type cachedCampaign struct {
	campaign *game.Campaign
	views    *views
	positions
	sizes map[rowID]int // of each row's JSON
	size  int           // of them all
}

// A rowID names one of a campaign's rows. The zero rowID is its own.
type rowID struct{ character, table game.ID }

func (h *cachedCampaign) resize(row rowID, size int) {
	h.size += size - h.sizes[row]
	h.sizes[row] = size
	if size == 0 {
		delete(h.sizes, row)
	}
}

// add caches a campaign, in place of the server's others if they would pass the budget.
func (s *cachedServer) add(id CampaignID, h *cachedCampaign) {
	if s.totalSize()+h.size > largeBudget {
		clear(s.campaigns)
	}
	s.campaigns[id] = h
}
