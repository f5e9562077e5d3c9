package storage

import (
	"runtime"
	"strings"
	"testing"
)

// A package's init runs so, among others.
func TestACallerMayBeLockedToItsThread(t *testing.T) {
	v, p := newVault(t), at("here", "ana")
	v.change(p, tick)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	v.change(p, tick)
	v.restart()
	v.wantClock(p, 2)
}

func TestWorkThatBreaksOffFailsAndSpoilsNoOther(t *testing.T) {
	var ps packers
	defer ps.stop()
	for want, breakOff := range map[string]func(){"panic: no": func() { panic("no") }, "exited": runtime.Goexit} {
		if err := ps.run(t.Context(), func(*scratch) error { breakOff(); return nil }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		ran := false
		if err := ps.run(t.Context(), func(*scratch) error { ran = true; return nil }); err != nil || !ran {
			t.Errorf("after %q, the next work ran: %t, with %v", want, ran, err)
		}
	}
}
