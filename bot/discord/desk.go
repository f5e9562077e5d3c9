package discord

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"

	"github.com/psibot/psibot/bot/chat"
)

const (
	busyText  = "I am too busy just now, and did nothing. Try again in a moment."
	panicText = "Something went wrong on my side. Check `/log` before you try again."

	// handleLimit keeps a stuck request from holding up its server for good.
	handleLimit = time.Minute
)

// A desk admits interactions, has the referee handle each server's in order of
// arrival, and delivers the replies side by side.
type desk struct {
	referee chat.Referee
	api     *api
	files   cdn
	metrics metrics
	log     *slog.Logger
	late    time.Duration
	changed func(chat.BoardID) // must not block

	slots     *semaphore.Weighted
	apologies *semaphore.Weighted // bounds the "busy" replies in turn
	open      sync.Map            // the ids of the interactions in flight
	servers   lanes
	working   sync.WaitGroup
}

func newDesk(referee chat.Referee, api *api, metrics metrics, log *slog.Logger, t tuning) *desk {
	return &desk{
		referee: referee, api: api, files: cdn{api.origin, api.client.Transport}, metrics: metrics, log: log, late: t.late,
		slots: semaphore.NewWeighted(int64(t.inFlight)), apologies: semaphore.NewWeighted(int64(t.inFlight)),
	}
}

// take starts on an interaction without blocking.
func (d *desk) take(ctx context.Context, in interaction) {
	if in.Type < discordgo.InteractionApplicationCommand || in.Type > discordgo.InteractionModalSubmit {
		return
	}
	// A repeat of one in flight could otherwise take its only callback.
	if _, repeat := d.open.LoadOrStore(in.ID, nil); repeat {
		return
	}
	r := &responder{in: &in, api: d.api, log: d.log.With("command", in.label(), "server", in.Server)}
	switch {
	case !d.slots.TryAcquire(1):
		d.shed(ctx, r)
	case in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		d.start(r, d.slots, func() { d.suggest(ctx, r) })
	default:
		inTurn := d.servers.join(in.Server)
		d.start(r, d.slots, func() { d.answer(ctx, r, inTurn) })
	}
}

// start runs work, and then gives back the place that it holds in pool.
func (d *desk) start(r *responder, pool *semaphore.Weighted, work func()) {
	d.metrics.inFlight.Inc()
	d.working.Go(func() {
		defer d.metrics.inFlight.Dec()
		defer d.open.Delete(r.in.ID)
		defer pool.Release(1)
		defer survive(r.log)
		work()
	})
}

func (d *desk) shed(ctx context.Context, r *responder) {
	d.metrics.shed.Inc()
	if r.in.Type == discordgo.InteractionApplicationCommandAutocomplete || !d.apologies.TryAcquire(1) {
		d.open.Delete(r.in.ID)
		return
	}
	d.start(r, d.apologies, func() { r.deliver(ctx, chat.Reply{Messages: []chat.Message{note(busyText)}}) })
}

func (d *desk) suggest(ctx context.Context, r *responder) {
	thinking, stop := context.WithTimeout(ctx, callbackPatience)
	defer stop()
	r.suggest(ctx, d.referee.Suggest(thinking, r.in.request(d.files)))
}

func (d *desk) answer(ctx context.Context, r *responder, inTurn turn) {
	arrived := time.Now()
	postponed := make(chan struct{})
	late := time.AfterFunc(d.late, func() {
		defer close(postponed)
		defer survive(r.log)
		d.metrics.deferred.Inc()
		r.postpone(ctx)
	})
	var reply chat.Reply
	inTurn(func() { reply = d.handle(ctx, r) })
	if !late.Stop() {
		<-postponed
	}

	accepted := r.deliver(ctx, reply)
	d.record(r, reply.Outcome, accepted, time.Since(arrived))
	if reply.Board != nil {
		d.changed(*reply.Board)
	}
	if reply.Settle != nil {
		reply.Settle(accepted)
	}
}

func (d *desk) handle(ctx context.Context, r *responder) (reply chat.Reply) {
	reply = chat.Reply{Outcome: chat.Failed, Messages: []chat.Message{note(panicText)}}
	defer survive(r.log)
	ctx, stop := context.WithTimeout(ctx, handleLimit)
	defer stop()
	return d.referee.Handle(ctx, r.in.request(d.files))
}

func (d *desk) record(r *responder, outcome chat.Outcome, accepted []bool, took time.Duration) {
	for _, ok := range accepted {
		if !ok {
			d.metrics.undelivered.Inc()
		}
	}
	d.metrics.requests.WithLabelValues(r.in.label(), string(outcome)).Inc()
	d.metrics.seconds.Observe(took.Seconds())
	r.log.Debug("handled a request", "outcome", outcome, "took", took)
}
