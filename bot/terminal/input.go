package terminal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/peterh/liner"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A source gives typed lines, and then io.EOF.
type source interface {
	read(prompt string) (string, error)
}

// await reads a line, or gives io.EOF once ctx is done. A read cannot be
// interrupted, so the source must not be read again after that.
func await(ctx context.Context, in source, prompt string) (string, error) {
	if ctx.Err() != nil {
		return "", io.EOF
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = in.read(prompt)
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", io.EOF
	}
}

type pipe struct{ in *bufio.Reader }

func newPipe(in io.Reader) pipe {
	return pipe{bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))}
}

// read keeps only enough of an over-long line for the session to refuse it.
func (p pipe) read(string) (string, error) {
	var line []byte
	for {
		part, more, err := p.in.ReadLine()
		if errors.Is(err, io.EOF) && len(line) > 0 {
			return string(line), nil
		}
		if len(line) <= maxLine {
			line = append(line, part...)
		}
		if !more {
			return string(line), err
		}
	}
}

// A keyboard edits lines, with history and completion.
type keyboard struct{ *liner.State }

// interactive reports whether a keyboard can be used: liner works only on the
// process's own terminal.
func interactive(in io.Reader, out io.Writer) bool {
	return in == os.Stdin && out == os.Stdout && term.IsTerminal(int(os.Stdin.Fd())) && columns(out) > 0
}

func newKeyboard(ctx context.Context, s *Session) keyboard {
	k := keyboard{liner.NewLiner()}
	k.SetCtrlCAborts(true)
	k.SetTabCompletionStyle(liner.TabPrints)
	k.SetWordCompleter(func(line string, pos int) (string, []string, string) {
		runes := []rune(line)
		head, words := s.complete(ctx, string(runes[:pos]))
		return head, words, string(runes[pos:])
	})
	return k
}

func (k keyboard) read(prompt string) (string, error) {
	line, err := k.Prompt(prompt)
	if errors.Is(err, liner.ErrPromptAborted) {
		return "", io.EOF
	}
	if strings.TrimSpace(line) != "" {
		k.AppendHistory(line)
	}
	return line, err
}
