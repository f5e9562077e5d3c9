//go:build unix

package e2e

import (
	"context"
	"flag"
	"math/rand/v2"
	"sync"
	"syscall"
	"testing"
	"time"

	fake "github.com/psibot/psibot/bot/discordtest"
)

//nolint:gochecknoglobals // A test's flag must exist before the tests start.
var kills = flag.Int("kills", 5, "how often to kill the bot under load")

// A striker sends one action after another, and remembers which were confirmed.
type striker struct {
	tally
	sent      int
	confirmed int
	latest    [2]*fake.Interaction
}

func (s *striker) strike(ctx context.Context) {
	for ctx.Err() == nil {
		in, err := s.add()
		if err != nil {
			s.rig.Error(err)
			return
		}
		s.sent++
		s.latest = [2]*fake.Interaction{s.latest[1], in}
		if _, err := in.Wait(ctx); err == nil {
			s.confirmed = s.sent
		}
	}
}

// reconcile checks the count after a restart. It then delivers the newest actions
// again, after which each must have been applied exactly once.
func (s *striker) reconcile() (unconfirmed int) {
	applied := s.count()
	if applied < s.confirmed || applied > s.sent {
		s.rig.Fatalf("%d actions were sent and %d confirmed, but %d applied", s.sent, s.confirmed, applied)
	}
	for _, in := range s.latest {
		if in != nil {
			check(s.rig.T, in.Repeat())
		}
	}
	if got := s.count(); got != s.sent {
		s.rig.Fatalf("after repeats, %d of %d actions were applied", got, s.sent)
	}
	unconfirmed, s.confirmed = applied-s.confirmed, s.sent
	return unconfirmed
}

func TestKillsLoseNothingAndDoubleNothing(t *testing.T) {
	r := newRig(t)
	moments := rand.New(rand.NewPCG(uint64(time.Now().UnixNano()), 0))
	bot := r.start(r.command())
	strikers := make([]*striker, 8)
	for i := range strikers {
		strikers[i] = &striker{tally: r.newTally(i)}
	}
	unconfirmed := 0
	for range *kills {
		ctx, stop := context.WithCancel(r.ctx)
		var load sync.WaitGroup
		for _, s := range strikers {
			load.Go(func() { s.strike(ctx) })
		}
		time.Sleep(time.Duration(moments.Int64N(int64(200 * time.Millisecond))))
		bot.end(syscall.SIGKILL)
		stop()
		load.Wait()

		bot = r.start(r.command())
		r.checkIntegrity()
		for _, s := range strikers {
			unconfirmed += s.reconcile()
		}
	}
	sent := 0
	for _, s := range strikers {
		sent += s.sent
	}
	t.Logf("%d kills, %d actions, %d of them applied but not yet confirmed at a kill", *kills, sent, unconfirmed)
}
