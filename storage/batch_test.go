package storage

import (
	"errors"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"github.com/psibot/psibot/rules/game"
)

// together queues changes, each for a server of its own, before any may start. It
// checks that just those that succeed are saved, and counts them.
func (v *vault) together(count int, change func(*Tx) error) (saved int) {
	v.t.Helper()
	succeeded := make([]bool, count)
	var updates sync.WaitGroup
	v.writeMu.Lock()
	for i := range count {
		updates.Go(func() { succeeded[i] = v.succeeds(at(strconv.Itoa(i), "ana"), "", change) })
	}
	for int(v.queued.Load()) < count {
		runtime.Gosched()
	}
	v.writeMu.Unlock()
	updates.Wait()

	for range 2 { // from the cache, and then from the disk
		saved = 0
		for i, ok := range succeeded {
			var clock game.Seconds
			if ok {
				clock, saved = 1, saved+1
			}
			v.wantClock(at(strconv.Itoa(i), "ana"), clock)
		}
		v.restart()
	}
	if rows := v.rows("servers"); rows != saved {
		v.t.Errorf("%d updates succeeded, and made %d servers", saved, rows)
	}
	return saved
}

func TestOneFailureInABatchSparesTheRest(t *testing.T) {
	v, turn := newVault(t), 0
	saved := v.together(6, func(tx *Tx) error {
		switch turn++; turn {
		case 2:
			return errors.New("no")
		case 4, 6:
			panic("no")
		}
		return tick(tx)
	})
	if saved != 3 {
		t.Errorf("%d updates were saved, want 3", saved)
	}
}

func TestALostTransactionFailsAllWhoSharedIt(t *testing.T) {
	v, turn := newVault(t), 0
	saved := v.together(4, func(tx *Tx) error {
		if turn++; turn == 3 { // as SQLite does on a full disk
			return errors.Join(tx.sql.exec("ROLLBACK"), errors.New("full"))
		}
		return tick(tx)
	})
	if saved != 1 {
		t.Errorf("%d updates were saved, want only the one after the loss", saved)
	}
}
