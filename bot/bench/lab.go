package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// A program is one of the two bots, named by its import path.
type program string

const (
	psibot   program = "github.com/psibot/psibot"
	baseline program = psibot + "/bot/bench/baseline"
)

// A lab is a temporary folder with both programs built in it.
type lab struct {
	directory string
	short     bool
}

func newLab(ctx context.Context, short bool) (*lab, error) {
	directory, err := os.MkdirTemp("", "psibot-bench-")
	if err != nil {
		return nil, err
	}
	l := &lab{directory, short}
	for _, p := range []program{psibot, baseline} {
		build := exec.CommandContext(ctx, "go", "build", "-ldflags=-s -w", "-o", l.binary(p), string(p))
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if out, err := build.CombinedOutput(); err != nil {
			l.close()
			return nil, fmt.Errorf("build %s: %w\n%s", p, err, out)
		}
	}
	return l, nil
}

func (l *lab) close() { _ = os.RemoveAll(l.directory) }

func (l *lab) binary(p program) string {
	name := filepath.Join(l.directory, filepath.Base(string(p)))
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// scale gives how many of n repetitions this run makes.
func (l *lab) scale(n int) int {
	if l.short {
		return n / 5
	}
	return n
}
