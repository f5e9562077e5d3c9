// Package thrift sets the whole process up to spend little. A bot has speed to
// spare, and is often given the smallest machine there is.
package thrift

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Memory has garbage collected sooner than Go would, unless the host has set GOGC.
//
// That leaves a small heap so little room that the collector would seldom rest. The
// ballast, which the caller must keep alive, counts as heap and so adds 2.5 MB of room.
// It is never touched, and takes no memory itself. GOMEMLIMIT would count it all the
// same, so under that there is none.
func Memory() (ballast []byte) {
	runtime.MemProfileRate = 0 // Nothing can ask for a heap profile.
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(40)
	if os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	return make([]byte, 6<<20)
}
