// Package terminal is psibot play: the bot's commands, typed at a terminal or
// read from a pipe, with no Discord.
package terminal

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/psibot/psibot/bot/chat"
)

// An Opener starts the game that the flags ask for.
type Opener func(ctx context.Context, s Setup) (Game, error)

// A Setup says which game to open.
type Setup struct {
	Database  string  // the file, which may not exist yet
	Seed      *uint64 // nil for dice that differ on every run
	Throwaway bool    // the file is removed when play ends
}

// A Game is a referee with the dice that it rolls.
type Game struct {
	Referee chat.Referee
	Dice    Dice
	Close   func() error
}

// Dice are dice whose next faces can be fixed.
type Dice interface {
	// Script fixes the coming rolls, and drops any that were fixed before.
	Script(faces []int)
	// Left counts the fixed faces that no die has shown yet.
	Left() int
}

// Main runs psibot play with the arguments that follow "play", until the input
// ends, the user quits or ctx is done. A refused line is not an error.
func Main(ctx context.Context, args []string, in io.Reader, out io.Writer, open Opener) (err error) {
	f, err := parseFlags(args, out)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	if f.setup.Throwaway {
		folder, err := os.MkdirTemp("", "psibot-play-")
		if err != nil {
			return fmt.Errorf("make a throwaway database: %w", err)
		}
		defer os.RemoveAll(folder)
		f.setup.Database = filepath.Join(folder, "psibot.db")
	}
	_, err = os.Stat(f.setup.Database)
	sample := !f.empty && errors.Is(err, fs.ErrNotExist)

	game, err := open(ctx, f.setup)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, game.Close()) }()
	if sample {
		if err := playSample(ctx, game); err != nil {
			return err
		}
	}
	s := NewSession(game.Referee, game.Dice)
	if err := s.recallBoards(ctx); err != nil {
		return err
	}
	if f.json {
		return play(ctx, s, newPipe(in), jsonPrinter{out, game.Dice})
	}
	return playText(ctx, s, in, out, greeting(sample))
}

type flags struct {
	setup       Setup
	empty, json bool
}

func parseFlags(args []string, out io.Writer) (flags, error) {
	var f flags
	set := flag.NewFlagSet("psibot play", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.BoolVar(&f.empty, "empty", false, "start without the sample party")
	set.BoolVar(&f.json, "json", false, "print each message as a line of JSON")
	set.StringVar(&f.setup.Database, "database", "", "keep the game in this `file`")
	set.Func("seed", "roll the same dice for the same `number`", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return errors.New("want a whole number, 0 or more")
		}
		f.setup.Seed = &seed
		return nil
	})
	switch err := set.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		set.SetOutput(out)
		set.Usage()
		return f, err
	case err != nil:
		return f, fmt.Errorf("%w; see psibot play --help", err)
	case set.NArg() > 0:
		return f, fmt.Errorf("play takes only flags, not %q; to run a script, use psibot play < FILE", set.Arg(0))
	}
	f.setup.Throwaway = f.setup.Database == ""
	return f, nil
}

func playText(ctx context.Context, s *Session, in io.Reader, out io.Writer, hello chat.Message) error {
	live := interactive(in, out)
	p := &textPrinter{out: out, session: s, echo: !live}
	if err := p.post(Post{To: Everyone, Message: hello}); err != nil {
		return err
	}
	if !live {
		return play(ctx, s, newPipe(in), p)
	}
	k := newKeyboard(ctx, s)
	defer k.Close()
	return play(ctx, s, k, p)
}

func play(ctx context.Context, s *Session, in source, out printer) error {
	for number := 1; ; number++ {
		prompt := s.prompt()
		line, err := await(ctx, in, prompt)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("read line %d: %w", number, err)
		}
		result := s.Type(ctx, line)
		if err := out.print(exchange{number, prompt, line, result.Posts}); err != nil {
			return fmt.Errorf("answer line %d: %w", number, err)
		}
		if result.Quit {
			return nil
		}
	}
}
