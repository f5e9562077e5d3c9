package storage

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
)

// packers run the work that packs rows. Packing takes 128 KB of stack, which a few
// goroutines keep, so that each update need not grow its own and then hold it while
// it waits for the disk.
type packers struct {
	work    chan func(*scratch)
	closing <-chan struct{}
	cancel  func()
	running sync.WaitGroup
}

func (p *packers) start() {
	closing := make(chan struct{})
	p.work, p.closing, p.cancel = make(chan func(*scratch)), closing, sync.OnceFunc(func() { close(closing) })
	for range runtime.GOMAXPROCS(0) {
		p.running.Go(p.serve)
	}
}

func (p *packers) serve() {
	const mostKept = 64 << 10
	room := new(scratch)
	for {
		select {
		case work := <-p.work:
			work(room)
		case <-p.closing:
			return
		}
		if room.text.Cap() > mostKept {
			room = new(scratch)
		}
	}
}

func (p *packers) stop() {
	p.cancel()
	p.running.Wait()
}

// run waits for work, and never for another server's: if no packer is idle, the
// work gets a goroutine of its own.
func (p *packers) run(work func(*scratch) error) error {
	done := make(chan error, 1)
	guarded := func(room *scratch) {
		defer func() {
			if fault := recover(); fault != nil {
				done <- fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
		}()
		done <- work(room)
	}
	select {
	case p.work <- guarded:
	default:
		go guarded(new(scratch))
	}
	return <-done
}
