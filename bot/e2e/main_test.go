//go:build unix

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"

	"go.uber.org/goleak"
)

const (
	moduleRoot = "../.."
	binaryVar  = "PSIBOT_E2E_BINARY"
)

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// buildAndRun builds the binary, with the race detector if the tests have it.
func buildAndRun(m *testing.M) error {
	directory, err := os.MkdirTemp("", "psibot-e2e-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(directory)
	if err := os.Chmod(directory, 0o755); err != nil { // One test runs it as another user.
		return err
	}
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	binary := filepath.Join(directory, "psibot")
	if out, err := exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", binary, moduleRoot).CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	if err := os.Setenv(binaryVar, binary); err != nil {
		return err
	}
	if m.Run() != 0 {
		return nil // The test binary exits with Run's code.
	}
	return goleak.Find()
}

// watchSources lists the source folders, so that go test's cache, which does not
// know what the binary is built from, notices a change in them.
func watchSources(t *testing.T) {
	check(t, filepath.WalkDir(moduleRoot, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	}))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
