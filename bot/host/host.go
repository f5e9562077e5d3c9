// Package host runs the bot as a service: on Discord, with health and metrics,
// backups and housekeeping.
package host

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"golang.org/x/sync/errgroup"

	"github.com/psibot/psibot/bot"
	"github.com/psibot/psibot/bot/commands"
	"github.com/psibot/psibot/bot/config"
	"github.com/psibot/psibot/bot/discord"
	"github.com/psibot/psibot/internal/thrift"
	"github.com/psibot/psibot/rules/dice"
	"github.com/psibot/psibot/storage"
)

// Run serves until ctx ends, and then returns nil once the requests in flight
// are answered. It returns an error only if the bot cannot start or go on.
func Run(ctx context.Context, settings config.Settings, log *slog.Logger) (err error) {
	// A signal during start-up must not turn a migration into a failure.
	store, err := openWritable(context.WithoutCancel(ctx), settings.Database)
	if storage.Unwritable(err) {
		return fmt.Errorf("cannot write to %s: is the disk full, or the file or its folder read-only? (%w)", settings.Database, err)
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	metrics := prometheus.NewRegistry()
	metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	client := discord.New(discord.Config{
		Token: settings.Token, APIURL: settings.APIURL, ShardID: settings.ShardID, ShardCount: settings.ShardCount,
		Log: log, Metrics: metrics,
	}, bot.New(store, commands.All(), dice.New(), log), store)

	tasks, ctx := errgroup.WithContext(ctx)
	if settings.Listen != "" {
		listener, err := net.Listen("tcp", settings.Listen)
		if err != nil {
			return err
		}
		log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
		tasks.Go(func() error { return serve(ctx, listener, monitor(client.Health, store.Check, metrics)) })
	}
	for _, c := range chores(settings, store, client, metrics, log) {
		tasks.Go(func() error {
			c.repeat(ctx, log)
			return nil
		})
	}
	tasks.Go(func() error { return client.Run(thrift.WithoutThreadLocks(ctx)) })
	return tasks.Wait()
}

// openWritable tries a write, since SQLite opens a read-only file without complaint.
func openWritable(ctx context.Context, path string) (*storage.Store, error) {
	store, err := storage.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	if err := store.Check(ctx); err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return store, nil
}

func chores(settings config.Settings, store *storage.Store, client *discord.Client, metrics prometheus.Registerer, log *slog.Logger) []chore {
	// A sweep needs Discord's list of servers first: one that is due to be
	// purged may have invited the bot back while it was away.
	all := []chore{{"sweep the database", time.Minute, time.Hour, func(ctx context.Context, now time.Time) error {
		if !client.Connected() {
			return nil
		}
		return store.Sweep(ctx, now)
	}}}
	if settings.BackupHours > 0 {
		all = append(all, chore{"back up the database", 0, 10 * time.Minute, newBackups(settings, metrics, log).keepUp})
	}
	return all
}
