//go:build unix

package e2e

import (
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
)

// A process is one run of the binary.
type process struct {
	rig    *rig
	cmd    *exec.Cmd
	exited chan struct{}
	wrote  chan struct{}

	mu  sync.Mutex
	out strings.Builder
}

func (r *rig) launch(cmd *exec.Cmd) *process {
	r.Helper()
	p := &process{rig: r, cmd: cmd, exited: make(chan struct{}), wrote: make(chan struct{}, 1)}
	cmd.Stdout, cmd.Stderr = p, p
	check(r.T, cmd.Start())
	go func() {
		defer close(p.exited)
		_ = cmd.Wait() // Tests read the exit code.
	}()
	r.Cleanup(func() {
		p.end(syscall.SIGKILL)
		r.audit(p.output())
	})
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	select {
	case p.wrote <- struct{}{}:
	default:
	}
	return p.out.Write(data)
}

func (p *process) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.out.String()
}

// logs waits for output that matches pattern, and returns the match's last group.
func (p *process) logs(pattern string) string {
	p.rig.Helper()
	for re := regexp.MustCompile(pattern); ; {
		if match := re.FindStringSubmatch(p.output()); match != nil {
			return match[len(match)-1]
		}
		select {
		case <-p.wrote:
		case <-p.exited:
			p.rig.Fatalf("exited without logging %q", pattern)
		}
	}
}

func (p *process) end(signal syscall.Signal) {
	_ = p.cmd.Process.Signal(signal) // It may have exited already.
	<-p.exited
}

// exits checks how the process ends, and that it prints each of the texts.
func (p *process) exits(code int, texts ...string) {
	p.rig.Helper()
	<-p.exited
	if got := p.cmd.ProcessState.ExitCode(); got != code {
		p.rig.Errorf("%v exited with %d, want %d", p.cmd.Args[1:], got, code)
	}
	p.rig.contains(p.output(), texts...)
}
