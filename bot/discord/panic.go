package discord

import (
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
)

// survive, when deferred, stops a panic and logs it. Only the runtime's own
// messages are quoted, since any other may hold what a user typed.
func survive(log *slog.Logger) {
	value := recover()
	if value == nil {
		return
	}
	cause := fmt.Sprintf("%T", value)
	if err, ok := value.(runtime.Error); ok {
		cause = err.Error()
	}
	log.Error("recovered from a panic", "panic", cause, "stack", string(debug.Stack()))
}
