package storage

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/psibot/psibot/internal/thrift"
)

// A packer is a coroutine that runs the work that packs rows. Packing takes 128 KB of
// stack, which a few packers keep, so that each update need not grow its own and then
// hold it while it waits for the disk. Unlike a goroutine, it runs without waking a thread.
type packer struct {
	work   func(*scratch) error
	resume func() (error, bool)
	stop   func()
}

func newPacker() *packer {
	p := &packer{}
	p.resume, p.stop = iter.Pull(p.serve)
	return p
}

func (p *packer) serve(yield func(error) bool) {
	const mostKept = 64 << 10
	for room := new(scratch); ; {
		err := p.try(room)
		if p.work = nil; room.text.Cap() > mostKept {
			room = new(scratch)
		}
		if !yield(err) {
			return
		}
	}
}

// try recovers here, since a panic loses its stack on leaving a coroutine.
func (p *packer) try(room *scratch) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	return p.work(room)
}

// packers keeps an idle packer for each core. The zero value is ready.
type packers struct {
	mu      sync.Mutex
	idle    []*packer
	stopped bool
}

// run waits for work, and never for another server's: if no packer is idle, it makes one.
func (ps *packers) run(ctx context.Context, work func(*scratch) error) error {
	err := errors.New("the packer exited")
	thrift.Unlocked(ctx, func() {
		p := ps.take()
		p.work = work
		err, _ = p.resume()
		ps.keep(p)
	})
	return err
}

func (ps *packers) take() *packer {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	last := len(ps.idle) - 1
	if last < 0 {
		return newPacker()
	}
	p := ps.idle[last]
	ps.idle = ps.idle[:last]
	return p
}

func (ps *packers) keep(p *packer) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.stopped || len(ps.idle) >= runtime.GOMAXPROCS(0) {
		p.stop()
		return
	}
	ps.idle = append(ps.idle, p)
}

func (ps *packers) stop() {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	for _, p := range ps.idle {
		thrift.Unlocked(context.Background(), p.stop)
	}
	ps.idle, ps.stopped = nil, true
}
