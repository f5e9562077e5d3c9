package thrift

import (
	"syscall"
	"time"
)

const slack = 500 * time.Microsecond

// Wakeups lets the kernel end every thread's sleep up to half a millisecond late.
// Go's scheduler would otherwise wake a thread many times in each commit, to find
// nothing to do. A build with cgo cannot reach its threads, and goes without.
func Wakeups() {
	_, _, _ = syscall.AllThreadsSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(slack), 0)
}
