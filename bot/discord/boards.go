package discord

import (
	"context"
	"log/slog"
	"sync"

	"golang.org/x/time/rate"

	"github.com/psibot/psibot/bot/chat"
)

// boardCallsPerSecond stays well inside Discord's global limit of 50, from
// which replies to interactions are exempt.
const boardCallsPerSecond = 20

// boards keeps the live trackers current. Each has a goroutine only while it
// has changes to show, and any number of changes make one drawing.
type boards struct {
	source  chat.Boards
	api     *api
	log     *slog.Logger
	tuning  tuning
	limiter *rate.Limiter
	drawing sync.WaitGroup

	mu      sync.Mutex
	tracked map[chat.BoardID]*board
	stale   map[chat.BoardID]bool // has an entry while a goroutine tends the board
}

func newBoards(source chat.Boards, api *api, log *slog.Logger, t tuning) *boards {
	return &boards{
		source: source, api: api, log: log, tuning: t, limiter: rate.NewLimiter(boardCallsPerSecond, 1),
		tracked: map[chat.BoardID]*board{}, stale: map[chat.BoardID]bool{},
	}
}

// restore draws every tracker, since any may have changed just before the last
// run ended. That edit follows from the restart, so it betrays no action.
func (bs *boards) restore(ctx context.Context) {
	defer survive(bs.log)
	persist(ctx, bs.log, bs.tuning.firstRetry, "list the live trackers", func() error {
		ids, err := bs.source.LiveBoards(ctx)
		for _, id := range ids {
			bs.touch(ctx, id)
		}
		return err
	})
}

// touch notes that a tracker may have changed. It does not block.
func (bs *boards) touch(ctx context.Context, id chat.BoardID) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	_, tended := bs.stale[id]
	bs.stale[id] = true
	if tended {
		return
	}
	b := bs.tracked[id]
	if b == nil {
		b = &board{id: id, source: bs.source, api: bs.api, limiter: bs.limiter}
		bs.tracked[id] = b
	}
	bs.drawing.Go(func() {
		for ctx.Err() == nil && bs.claim(b) {
			bs.draw(ctx, b)
			sleep(ctx, bs.tuning.boardRest)
		}
	})
}

// claim takes on the changes so far, or retires the goroutine if there are none.
func (bs *boards) claim(b *board) bool {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if bs.stale[b.id] {
		bs.stale[b.id] = false
		return true
	}
	delete(bs.stale, b.id)
	if b.stopped {
		delete(bs.tracked, b.id)
	}
	return false
}

func (bs *boards) draw(ctx context.Context, b *board) {
	log := bs.log.With("server", b.id.Server)
	defer survive(log)
	persist(ctx, log, bs.tuning.firstRetry, "draw a live tracker", func() error { return b.draw(ctx) })
}
