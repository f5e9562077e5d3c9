package terminal

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/psibot/psibot/bot/chat"
)

func run(t *testing.T, referee *stub, input string, args ...string) (string, Setup) {
	t.Helper()
	var out strings.Builder
	var setup Setup
	err := Main(t.Context(), args, strings.NewReader(input), &out, func(_ context.Context, s Setup) (Game, error) {
		setup = s
		return Game{referee, referee, func() error { return nil }}, os.WriteFile(s.Database, nil, 0o600)
	})
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), setup
}

func TestJSON(t *testing.T) {
	var settled []bool
	referee := &stub{reply: chat.Reply{
		Messages: []chat.Message{{Content: "hi\u009b", Files: []chat.File{{Name: "a", Data: []byte("x")}}}},
		Settle:   func(accepted []bool) { settled = accepted },
	}}
	got, setup := run(t, referee, "\ufeff# note\r\n\r\n:dice 1 2\r\n/undo\n:quit\n/undo", "--json", "--seed", "7")
	const want = `{"line":4,"to":"everyone","message":{"content":"hi\u009b","attachments":[{"id":"0","filename":"a"}],` +
		`"allowed_mentions":{"parse":[]}},"files":{"a":"eA=="},"dice_left":2}` + "\n"
	if got != want || !slices.Equal(settled, []bool{true}) {
		t.Errorf("settled %v and printed\n%swant\n%s", settled, got, want)
	}
	if _, err := os.Stat(filepath.Dir(setup.Database)); err == nil || !setup.Throwaway || *setup.Seed != 7 {
		t.Errorf("%+v: want seed 7 and a throwaway folder that is gone", setup)
	}
}

func TestSampleRunsOnlyInANewGame(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.db")
	for _, c := range []struct {
		arg      string
		requests int
	}{{"--empty", 0}, {"--database=" + file, 7}, {"--database=" + file, 0}} {
		referee := &stub{}
		out, _ := run(t, referee, "", c.arg)
		if len(referee.requests) != c.requests || strings.Contains(out, "Borin") != (c.requests > 0) {
			t.Errorf("%s: %d requests, want %d; greeting:\n%s", c.arg, len(referee.requests), c.requests, out)
		}
	}
}

func TestPipeEchoesGoesOnAndSavesFiles(t *testing.T) {
	referee := &stub{reply: chat.Reply{Messages: []chat.Message{{Content: "done", Files: []chat.File{{Name: "odds.png", Data: []byte("x")}}}}}}
	out, _ := run(t, referee, strings.Repeat("x", 3*maxLine)+"\n:as ana\n:in cave\n/undo", "--empty")
	m := regexp.MustCompile(`(?s)too long.*ana #cave> /undo\ndone\nSaved ([^\n]+)`).FindStringSubmatch(out)
	if m == nil {
		t.Fatalf("printed:\n%s", out)
	}
	t.Cleanup(func() { os.RemoveAll(filepath.Dir(m[1])) })
	if data, err := os.ReadFile(m[1]); string(data) != "x" {
		t.Errorf("saved %q, %v", data, err)
	}
}
