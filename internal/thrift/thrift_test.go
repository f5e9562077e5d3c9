package thrift

import (
	"runtime/debug"
	"testing"
)

func TestAHostsOwnGOGCIsLeftAlone(t *testing.T) {
	const hosts = 70
	defer debug.SetGCPercent(debug.SetGCPercent(hosts))
	for setting, want := range map[string]int{"70": hosts, "": 40} {
		t.Setenv("GOGC", setting)
		ballast := Memory()
		if got := debug.SetGCPercent(hosts); got != want || (ballast == nil) != (want == hosts) {
			t.Errorf("GOGC=%q gives %d%% and %d bytes of ballast, want %d%%", setting, got, len(ballast), want)
		}
	}
}
