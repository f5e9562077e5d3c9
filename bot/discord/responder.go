package discord

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/psibot/psibot/bot/chat"
)

const (
	callbackPatience = 3 * time.Second // after which the token is dead
	webhookPatience  = 30 * time.Second

	lateResultText = "That took a moment. The result follows in the channel."
	lateFormText   = "I was too slow to open the form. Try again."
	lateRepeatText = "That has already been done."
)

// A stage is how far an interaction's one callback has got.
type stage int

const (
	unanswered stage = iota
	deferred         // a private placeholder waits to be filled in
	lost             // the defer failed, so nothing more can be sent
)

// A responder sends everything that answers one interaction. It can only use
// the interaction's token, so a private message has no way to the channel.
type responder struct {
	in    *interaction
	api   *api
	log   *slog.Logger
	stage stage
}

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data"`
}

func note(text string) chat.Message { return chat.Message{Private: true, Content: text} }

// postpone defers the reply, privately: it may turn out to be a refusal or a secret.
func (r *responder) postpone(ctx context.Context) {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	r.stage = lost
	private := flags{discordgo.MessageFlagsEphemeral}
	if r.respond(ctx, encode(callback[flags]{discordgo.InteractionResponseDeferredChannelMessageWithSource, private})) {
		r.stage = deferred
	}
}

func (r *responder) suggest(ctx context.Context, choices []chat.Choice) {
	type list struct {
		Choices []choice `json:"choices"`
	}
	typed := list{typedChoices(choices, r.in.focused().Type)}
	r.respond(ctx, encode(callback[list]{discordgo.InteractionApplicationCommandAutocompleteResult, typed}))
}

// deliver sends a reply, and reports which of its messages Discord accepted.
func (r *responder) deliver(ctx context.Context, reply chat.Reply) []bool {
	accepted := make([]bool, len(reply.Messages))
	carried, ok := r.open(ctx, reply)
	if !ok {
		return accepted
	}
	for i, m := range reply.Messages {
		accepted[i] = i < carried || r.send(ctx, "follow-up", call{
			method: http.MethodPost, path: r.webhook(), body: encode(m, m.Files...),
		}, webhookPatience)
	}
	return accepted
}

// open sends the original response, which must come before any follow-up. It
// returns how many of the reply's messages that carried: one or none.
func (r *responder) open(ctx context.Context, reply chat.Reply) (carried int, ok bool) {
	switch {
	case r.stage == lost:
		return 0, false
	case r.stage == deferred:
		return r.fillPlaceholder(ctx, reply)
	case reply.Form != nil:
		return 0, r.respond(ctx, encode(callback[*chat.Form]{discordgo.InteractionResponseModal, reply.Form}))
	case len(reply.Messages) == 0:
		return 0, false
	}
	first := reply.Messages[0]
	return 1, r.respond(ctx, encode(callback[chat.Message]{discordgo.InteractionResponseChannelMessageWithSource, first}, first.Files...))
}

func (r *responder) fillPlaceholder(ctx context.Context, reply chat.Reply) (carried int, ok bool) {
	var m chat.Message
	switch {
	case reply.Form != nil:
		m = note(lateFormText)
	case len(reply.Messages) == 0:
		m = note(lateRepeatText)
	case reply.Messages[0].Private:
		m, carried = reply.Messages[0], 1
	default:
		m = note(lateResultText)
	}
	edit := call{method: http.MethodPatch, path: r.webhook() + "/messages/@original", body: encodeEdit(m)}
	return carried, r.send(ctx, "edit", edit, webhookPatience)
}

func (r *responder) respond(ctx context.Context, b body) bool {
	path := "/interactions/" + r.in.ID + "/" + r.in.Token + "/callback"
	return r.send(ctx, "callback", call{method: http.MethodPost, path: path, body: b}, callbackPatience)
}

func (r *responder) webhook() string { return "/webhooks/" + r.in.Application + "/" + r.in.Token }

func (r *responder) send(ctx context.Context, kind string, c call, patience time.Duration) bool {
	err := r.api.insist(ctx, c, patience)
	if err != nil {
		r.log.Warn("could not deliver a reply", "call", kind, "error", err)
	}
	return err == nil
}
