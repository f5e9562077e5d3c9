// Psibot is a Discord bot that referees fights and psionics at a tabletop game.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/psibot/psibot/bot"
	"github.com/psibot/psibot/bot/commands"
	"github.com/psibot/psibot/bot/config"
	"github.com/psibot/psibot/bot/host"
	"github.com/psibot/psibot/bot/terminal"
	"github.com/psibot/psibot/internal/thrift"
	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/storage"
)

const usage = `psibot referees fights and psionics at a tabletop game.

  psibot [run]         run the Discord bot
  psibot play          play at this terminal, with no Discord (see play --help)
  psibot doctor        check the settings, the disk and Discord; exits 1 if a check fails
  psibot backup FILE   write a checked copy of the database, even while the bot runs
  psibot health        ask the running bot whether it is well; exits 0 if so
  psibot version       print the version

It needs only DISCORD_TOKEN. Other settings go in config.toml (or --config FILE)
or in the environment, which wins; config.example.toml explains them.
`

var errNoToken = errors.New(`no Discord token. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Start psibot with the token in DISCORD_TOKEN, or in config.toml.
  4. Open the invite link that it logs. If anything is amiss, run: psibot doctor

To try the bot without Discord, run: psibot play`)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	if err := run(ctx, os.Args[1:]); errors.Is(err, flag.ErrHelp) {
		fmt.Print(usage)
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "psibot:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("psibot", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	file := flags.String("config", "", "")
	if err := flags.Parse(args); err != nil {
		return misuse(err)
	}
	command := "run"
	if args = flags.Args(); len(args) > 0 {
		command, args = args[0], args[1:]
	}
	switch command {
	case "help":
		return flag.ErrHelp
	case "version":
		return printVersion()
	case "play":
		return terminal.Main(ctx, args, os.Stdin, os.Stdout, openGame)
	}
	if err := flags.Parse(args); err != nil { // --config may also follow the command.
		return misuse(err)
	}
	load := func() (config.Settings, error) { return config.Load(*file, os.Getenv) }
	if command == "doctor" && flags.NArg() == 0 {
		return host.Doctor(ctx, load, os.Stdout)
	}
	settings, err := load()
	if err != nil {
		return err
	}
	return operate(ctx, settings, command, flags.Args())
}

// operate runs one of the commands that need settings.
func operate(ctx context.Context, settings config.Settings, command string, args []string) error {
	switch {
	case command == "run" && len(args) == 0:
		if settings.Token == "" {
			return errNoToken
		}
		thrift.Wakeups()
		defer runtime.KeepAlive(thrift.Memory())
		return host.Run(ctx, settings, newLog(settings.LogLevel))
	case command == "health" && len(args) == 0:
		return host.Probe(ctx, settings.Listen)
	case command == "backup" && len(args) == 1:
		return storage.Backup(ctx, settings.Database, args[0])
	}
	return misuse(errors.New("unknown command, or the wrong arguments for it"))
}

func misuse(err error) error { return fmt.Errorf("%w; see psibot --help", err) }

func newLog(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
}

func printVersion() error {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return errors.New("this binary has no build information")
	}
	_, err := fmt.Println("psibot", info.Main.Version, info.GoVersion)
	return err
}

func openGame(ctx context.Context, setup terminal.Setup) (terminal.Game, error) {
	store, err := storage.Open(ctx, setup.Database)
	if err != nil {
		return terminal.Game{}, err
	}
	cup := newCup(setup)
	referee := bot.New(store, commands.All(), cup, newLog(slog.LevelWarn))
	return terminal.Game{Referee: referee, Dice: cup, Close: store.Close}, nil
}

func newCup(setup terminal.Setup) *dice.Cup {
	switch {
	case setup.Seed == nil:
		return dice.New()
	case setup.Throwaway:
		return dice.Replayed(*setup.Seed)
	}
	return dice.Seeded(*setup.Seed)
}
