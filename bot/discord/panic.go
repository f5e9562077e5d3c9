package discord

import (
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
)

// survive, when deferred, stops a panic and logs it.
func survive(log *slog.Logger) {
	if value := recover(); value != nil {
		logPanic(log, value)
	}
}

// survive is the function of that name, with the interaction's log.
func (r *responder) survive() {
	if value := recover(); value != nil {
		logPanic(r.log(), value)
	}
}

// logPanic quotes only the runtime's own messages, since any other may hold what a user typed.
func logPanic(log *slog.Logger, value any) {
	cause := fmt.Sprintf("%T", value)
	if err, ok := value.(runtime.Error); ok {
		cause = err.Error()
	}
	log.Error("recovered from a panic", "panic", cause, "stack", string(debug.Stack()))
}
