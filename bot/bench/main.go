// Bench builds psibot and a baseline bot, drives both through a fake Discord,
// and prints how they compare as a markdown table. It exits with 1 if a required
// figure does not hold. docs/performance.md explains the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// A measure fills in one row of the table.
type measure struct {
	name string
	take func(*lab, context.Context) (row, error)
}

func measures() []measure {
	return []measure{
		{"latency", (*lab).latency},
		{"throughput", (*lab).throughput},
		{"memory", (*lab).memory},
		{"start", (*lab).startUp},
		{"crowd", (*lab).crowd},
		{"log", (*lab).fullLog},
		{"autocomplete", (*lab).autocomplete},
		{"growth", (*lab).growth},
		{"size", (*lab).size},
	}
}

func main() {
	var names []string
	for _, m := range measures() {
		names = append(names, m.name)
	}
	only := flag.String("only", strings.Join(names, ","), "the `measures` to take, with commas")
	short := flag.Bool("short", false, "do a fifth of the work, for a rough idea")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, strings.Split(*only, ","), *short)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, names []string, short bool) error {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	l, err := newLab(ctx, short)
	if err != nil {
		return err
	}
	defer l.close()

	fmt.Print(heading())
	var missed []error
	for _, m := range chosen {
		r, err := m.take(l, ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		fmt.Println(r)
		if r.verdict == fails {
			missed = append(missed, fmt.Errorf("%s is not as required", m.name))
		}
	}
	return errors.Join(missed...)
}

func choose(names []string) ([]measure, error) {
	all := measures()
	var chosen []measure
	for _, name := range names {
		i := slices.IndexFunc(all, func(m measure) bool { return m.name == name })
		if i < 0 {
			return nil, fmt.Errorf("no measure is called %q; see -help", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
