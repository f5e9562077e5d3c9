package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	fake "github.com/psibot/psibot/bot/discordtest"
)

func (l *lab) autocomplete(ctx context.Context) (row, error) {
	const characters, writes, required = 500, 15_000, 50 * time.Millisecond
	p, err := l.launch(ctx, psibot, usualServers+1)
	if err != nil {
		return row{}, err
	}
	defer p.stop()
	busy, err := p.stage(ctx, 0, usualServers, usualCharacters)
	if err != nil {
		return row{}, err
	}
	crowded, err := p.stage(ctx, usualServers, 1, characters)
	if err != nil {
		return row{}, err
	}

	written := make(chan error, 1)
	go func() { written <- busy.rush(ctx, l.scale(writes)) }()
	var times []time.Duration
	for {
		took, err := crowded.timeSuggestions(ctx, len(times))
		if err != nil {
			return row{}, errors.Join(err, <-written)
		}
		times = append(times, took)
		select {
		case err := <-written:
			measure := fmt.Sprintf("Autocomplete with %d characters, %d writes in flight, 99th percentile", characters, inFlight)
			return within(measure, percentile(times, 99), required), err
		case <-time.After(5 * time.Millisecond): // A key press at a time, not a second load.
		}
	}
}

// timeSuggestions has the player type a guard's number, which starts no name and
// so is looked for in all of them.
func (f *fight) timeSuggestions(ctx context.Context, n int) (time.Duration, error) {
	began := time.Now()
	answer, err := f.ask(ctx, f.player(0), "blast", fake.Options{"target": strconv.Itoa(1 + n%f.guards)}, "target")
	if err == nil && len(answer.Choices) == 0 {
		err = errors.New("nothing was suggested")
	}
	return time.Since(began), err
}
