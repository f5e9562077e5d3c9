// Package discord puts a chat.Referee on Discord. It keeps a gateway connection
// alive, hands over each server's requests in order, and delivers the replies.
//
// Its logs and errors hold no token, no option's value and no message text.
package discord

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/psibot/psibot/bot/chat"
)

// Config says how to reach Discord, and where to report.
type Config struct {
	Token      string
	APIURL     string // the origin of the REST API: "https://discord.com"
	ShardID    int
	ShardCount int // at least 1
	Log        *slog.Logger
	Metrics    prometheus.Registerer
}

// owns reports whether Discord gives a server to this shard.
func (c Config) owns(server string) bool {
	id, _ := strconv.ParseUint(server, 10, 64) // Shard 0 gets whatever has no server.
	return (id>>22)%uint64(c.ShardCount) == uint64(c.ShardID)
}

// A Ledger keeps what a Client must remember between runs.
type Ledger interface {
	IdentifyLog
	Roster
}

// tuning holds the waits and bounds that tests shrink.
type tuning struct {
	handshake   time.Duration // for READY or RESUMED
	firstRetry  time.Duration // the start of every backoff
	sessionLife time.Duration // how long resuming is worth trying
	late        time.Duration // until a reply is deferred
	drain       time.Duration // for requests in flight at shutdown
	lastReplies time.Duration // after that, for their replies
	outboxPoll  time.Duration // between two looks at the outbox that nothing asked for
	boardRest   time.Duration // between two drawings of a live tracker
	inFlight    int
}

func defaultTuning() tuning {
	return tuning{
		handshake:   30 * time.Second,
		firstRetry:  time.Second,
		sessionLife: 5 * time.Minute,
		late:        1500 * time.Millisecond, // Discord allows 3 seconds.
		drain:       5 * time.Second,
		lastReplies: 2 * time.Second, // Docker kills after 10 in all.
		outboxPoll:  30 * time.Second,
		boardRest:   2 * time.Second,
		inFlight:    512,
	}
}

// A Client is one shard's presence on Discord.
type Client struct {
	gateway *gateway
	desk    *desk
	boards  *boards
	members *members
	courier *courier
	api     *api

	config     Config
	tuning     tuning
	referee    chat.Referee
	greeting   sync.Once
	registered atomic.Bool
	chores     sync.WaitGroup // background work, which ends with Run's context
}

// New returns a Client that has yet to connect.
func New(config Config, referee chat.Referee, ledger Ledger) *Client {
	return newClient(config, referee, ledger, defaultTuning())
}

func newClient(config Config, referee chat.Referee, ledger Ledger, t tuning) *Client {
	c := &Client{config: config, tuning: t, referee: referee, api: newAPI(config)}
	c.gateway = &gateway{config: config, tuning: t, api: c.api, budget: budget{ledger, config.ShardCount}}
	c.boards = newBoards(config, referee, c.api, t)
	c.courier = newCourier(config, c.api, t)
	c.members = &members{roster: ledger, known: map[string]bool{}, log: config.Log, firstRetry: t.firstRetry, owns: config.owns}
	c.desk = newDesk(config, referee, c.api, newMetrics(config.Metrics, c.Connected), t)
	c.desk.wakeCourier = c.courier.wake
	return c
}

// Connected reports whether Discord is sending events.
func (c *Client) Connected() bool { return c.gateway.connected.Load() }

// Health returns nil while users can reach the bot, and otherwise says why not.
func (c *Client) Health() error {
	switch {
	case !c.Connected():
		return errors.New("not connected to Discord")
	case c.config.ShardID == 0 && !c.registered.Load():
		return errors.New("the commands are not registered with Discord yet; the log says why")
	}
	return nil
}

// Run serves until ctx ends, finishes the requests in flight, and returns nil.
// It returns an error only when connecting again could not help. Call it once.
func (c *Client) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	taking, abandon := outlast(ctx, c.tuning.drain)
	defer abandon()
	sending, hangUp := outlast(taking, c.tuning.lastReplies)
	defer hangUp()
	c.desk.changed = func(id chat.BoardID, known rights) { c.boards.touch(ctx, id, known) }

	err := c.gateway.run(ctx, func(e event) { c.receive(ctx, hours{taking, sending}, e) })

	stop()
	c.desk.working.Wait()
	c.chores.Wait()
	c.members.writing.Wait()
	c.boards.drawing.Wait()
	c.gateway.closing.Wait()
	c.api.client.CloseIdleConnections()
	return err
}
