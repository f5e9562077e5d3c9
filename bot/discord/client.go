// Package discord puts a chat.Referee on Discord. It keeps a gateway connection
// alive, hands over each server's requests in order, and delivers the replies.
//
// Its logs and errors hold no token, no option's value and no message text.
package discord

import (
	"context"
	"log/slog"
	"sync"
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
	boardRest   time.Duration // between two drawings of a live tracker
	inFlight    int
}

func defaultTuning() tuning {
	return tuning{
		handshake:   30 * time.Second,
		firstRetry:  time.Second,
		sessionLife: 5 * time.Minute,
		late:        1500 * time.Millisecond, // Discord allows 3 seconds.
		drain:       7 * time.Second,         // Docker kills after 10.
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
	api     *api

	config   Config
	tuning   tuning
	referee  chat.Referee
	greeting sync.Once
	chores   sync.WaitGroup // background work, which ends with Run's context
}

// New returns a Client that has yet to connect.
func New(config Config, referee chat.Referee, ledger Ledger) *Client {
	return newClient(config, referee, ledger, defaultTuning())
}

func newClient(config Config, referee chat.Referee, ledger Ledger, t tuning) *Client {
	c := &Client{config: config, tuning: t, referee: referee, api: newAPI(config)}
	c.gateway = &gateway{config: config, tuning: t, api: c.api, budget: budget{ledger, config.ShardCount}}
	c.boards = newBoards(referee, c.api, config.Log, t)
	c.members = &members{roster: ledger, known: map[string]bool{}, log: config.Log, firstRetry: t.firstRetry}
	c.desk = newDesk(referee, c.api, newMetrics(config.Metrics, c.Connected), config.Log, t)
	return c
}

// Connected reports whether Discord is sending events.
func (c *Client) Connected() bool { return c.gateway.connected.Load() }

// Run serves until ctx ends, finishes the requests in flight, and returns nil.
// It returns an error only when connecting again could not help. Call it once.
func (c *Client) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	requests, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	c.desk.changed = func(id chat.BoardID) { c.boards.touch(ctx, id) }

	err := c.gateway.run(ctx, func(e event) { c.receive(ctx, requests, e) })

	stop()
	defer time.AfterFunc(c.tuning.drain, abandon).Stop()
	c.desk.working.Wait()
	c.chores.Wait()
	c.members.writing.Wait()
	c.boards.drawing.Wait()
	c.api.client.CloseIdleConnections()
	return err
}
