package thrift

import (
	"runtime/debug"
	"testing"
)

func TestMemoryHeedsTheHostsSettings(t *testing.T) {
	const hosts = 70
	defer debug.SetGCPercent(debug.SetGCPercent(hosts))
	for _, c := range []struct {
		gogc, limit string
		percent     int
		ballast     bool
	}{{"", "", 40, true}, {"70", "", hosts, false}, {"", "16MiB", 40, false}} {
		t.Setenv("GOGC", c.gogc)
		t.Setenv("GOMEMLIMIT", c.limit)
		ballast := Memory() != nil
		if percent := debug.SetGCPercent(hosts); percent != c.percent || ballast != c.ballast {
			t.Errorf("got %d%% and ballast %t, want %+v", percent, ballast, c)
		}
	}
}
