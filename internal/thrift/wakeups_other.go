//go:build !linux

package thrift

// Wakeups has nothing to set outside Linux.
func Wakeups() {}
