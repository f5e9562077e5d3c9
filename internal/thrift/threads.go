package thrift

import "context"

type unlocked struct{}

// WithoutThreadLocks promises that no goroutine which works under the context is locked
// to its thread. Go ends the process if one that is resumes another's coroutine.
func WithoutThreadLocks(ctx context.Context) context.Context {
	return context.WithValue(ctx, unlocked{}, true)
}

// Unlocked runs work on a goroutine that is not locked to its thread: the caller's if
// ctx promises that, and otherwise a new one, which it waits for.
func Unlocked(ctx context.Context, work func()) {
	if ctx.Value(unlocked{}) != nil {
		work()
		return
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	<-done
}
