package discord

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/psibot/psibot/bot/chat"
)

const (
	busyText     = "I am too busy just now, and did nothing. Try again in a moment."
	stoppingText = "I am restarting, and did nothing. Try again in a minute."
	orphanText   = "Discord would not tell me which channel this thread belongs to, so I did nothing. Try again, or use that channel."
	panicText    = "Something went wrong on my side. Check `/log` before you try again."

	// handleLimit keeps a stuck request from holding up its server for good.
	handleLimit = time.Minute
)

// A desk admits interactions, has the referee handle each server's in order of
// arrival, and delivers the replies side by side.
type desk struct {
	referee     chat.Referee
	api         *api
	files       cdn
	threads     threads
	metrics     metrics
	log         *slog.Logger
	tuning      tuning
	posts       *rate.Limiter
	changed     func(chat.BoardID, rights) // must not block
	wakeCourier func()                     // must not block

	requests, suggestions *pool
	busyReplies           *pool    // bounds the "busy" replies in turn
	open                  sync.Map // the ids of the interactions in flight
	// Each server has a lane of each kind, so that a download holds up no command
	// and a server's typing keeps no more than one core busy.
	commands, uploads, typing lanes
	working                   sync.WaitGroup
}

func newDesk(config Config, referee chat.Referee, api *api, metrics metrics, t tuning) *desk {
	return &desk{
		referee: referee, api: api, files: cdn{api.origin, api.client.Transport}, threads: threads{api: api},
		metrics: metrics, log: config.Log, tuning: t, posts: pace(postsPerSecond, postsPerSecond, config.ShardCount),
		requests: newPool(t.inFlight), suggestions: newPool(t.inFlight), busyReplies: newPool(t.inFlight),
	}
}

// hours say how long a desk works. When taking ends, what has not yet run is turned
// away. Sending outlasts it by long enough to tell each user how things stand.
type hours struct{ taking, sending context.Context }

// take starts on an interaction without blocking. The bot is a member of the server, or is not.
func (d *desk) take(h hours, in interaction, member bool) {
	if in.Type < discordgo.InteractionApplicationCommand || in.Type > discordgo.InteractionModalSubmit {
		return
	}
	// A repeat of one in flight could otherwise take its only callback.
	if _, repeat := d.open.LoadOrStore(in.ID, nil); repeat {
		return
	}
	r := &responder{in: &in, api: d.api, deskLog: d.log}
	if member {
		r.posts = d.posts
	}
	switch typing := in.Type == discordgo.InteractionApplicationCommandAutocomplete; {
	case typing && d.suggestions.take(in.Server):
		inTurn := d.typing.join(in.Server)
		d.start(r, d.suggestions, func() { d.suggest(h.sending, r, inTurn) })
	case !typing && d.requests.take(in.Server):
		inTurn := d.queue(&in)
		d.start(r, d.requests, func() { d.answer(h.taking, h.sending, r, inTurn) })
	case !typing && d.busyReplies.take(in.Server):
		d.metrics.shed.Inc()
		d.start(r, d.busyReplies, func() { r.deliver(h.sending, failure(busyText)) })
	default:
		d.metrics.shed.Inc()
		d.open.Delete(in.ID)
	}
}

// queue gives a request its turn. One with files waits for the commands before
// it, and then steps aside.
func (d *desk) queue(in *interaction) turn {
	command := d.commands.join(in.Server)
	if !in.hasFiles() {
		return command
	}
	upload := d.uploads.join(in.Server)
	return func(ctx context.Context, task func()) bool {
		command(ctx, func() {})
		return upload(ctx, task)
	}
}

// start runs work, and then gives back the place that it holds in pool.
func (d *desk) start(r *responder, pool *pool, work func()) {
	d.metrics.inFlight.Inc()
	d.working.Go(func() {
		growStack(false)
		defer d.metrics.inFlight.Dec()
		defer d.open.Delete(r.in.ID)
		defer pool.release(r.in.Server)
		defer r.survive()
		work()
	})
}

func failure(text string) chat.Reply {
	return chat.Reply{Outcome: chat.Failed, Messages: []chat.Message{note(text)}}
}

// suggest drops a keystroke that has waited too long, to leave time for the newer.
func (d *desk) suggest(ctx context.Context, r *responder, inTurn turn) {
	waiting, giveUp := context.WithTimeout(ctx, d.tuning.late)
	defer giveUp()
	thinking, stop := context.WithTimeout(ctx, callbackPatience)
	defer stop()
	var choices []chat.Choice
	if inTurn(waiting, func() {
		if d.threads.findParent(thinking, r.in) == nil {
			choices = d.referee.Suggest(thinking, r.in.request(d.files))
		}
	}) {
		r.suggest(ctx, choices)
	}
}

func (d *desk) answer(ctx, sending context.Context, r *responder, inTurn turn) {
	arrived := time.Now()
	late := startDeferral(d.tuning.late-d.api.clock.age(r.in.ID), func() {
		defer r.survive()
		d.metrics.deferred.Inc()
		r.postpone(sending)
	})
	reply := failure(stoppingText)
	inTurn(ctx, func() {
		// Once a defer has failed, the user has seen the request fail and may repeat it.
		if !late.ended() || r.stage != lost {
			reply = d.handle(ctx, r)
		}
	})
	late.cancel()

	accepted := r.deliver(sending, reply)
	d.record(r, reply.Outcome, accepted, time.Since(arrived))
	if reply.Board != nil {
		d.changed(*reply.Board, r.in.rights())
	}
	if reply.Settle != nil {
		reply.Settle(accepted)
	}
	if reply.NewLetter {
		d.wakeCourier()
	}
}

func (d *desk) handle(ctx context.Context, r *responder) (reply chat.Reply) {
	reply = failure(panicText)
	defer r.survive()
	if err := d.threads.findParent(ctx, r.in); err != nil {
		r.log().Warn("could not find a thread's parent", "error", err)
		return failure(orphanText)
	}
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
	d.log.Debug("handled a request", "command", r.in.label(), "server", r.in.Server, "outcome", outcome, "took", took)
}
