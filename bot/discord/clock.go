package discord

import (
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A clock tells Discord's time, up to a second slow, from the Date of its latest
// answers. The host's wall clock plays no part.
type clock struct {
	mu     sync.Mutex
	header string
	date   time.Time
	read   time.Time // monotonic
}

func (c *clock) set(header http.Header) {
	text := header.Get("Date")
	c.mu.Lock()
	defer c.mu.Unlock()
	if text == c.header {
		return // The first answer of a second tells it best.
	}
	if date, err := http.ParseTime(text); err == nil {
		c.header, c.date, c.read = text, date, time.Now()
	}
}

// age says how long ago Discord made an id, or zero if that is not known.
func (c *clock) age(id string) time.Duration {
	const oldestReplay = 15 * time.Minute // anything older means that the Date was wrong
	made, err := discordgo.SnowflakeTimestamp(id)
	c.mu.Lock()
	defer c.mu.Unlock()
	age := c.date.Add(time.Since(c.read)).Sub(made)
	if err != nil || age < 0 || age > oldestReplay {
		return 0
	}
	return age
}
