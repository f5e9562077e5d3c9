package discord

import (
	"context"
	"log/slog"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/psibot/psibot/bot/chat"
)

const (
	lateResultText = "That took a moment. The result follows in the channel."
	lateFormText   = "I was too slow to open the form. Try again."
	lateRepeatText = "That has already been done."
)

// A stage is how far an interaction's one callback has got.
type stage int

const (
	unanswered   stage = iota
	deferred           // a private placeholder waits to be filled in
	acknowledged       // a press was accepted, and its message waits unchanged
	lost               // the token is of no more use
)

// A responder sends everything that answers one interaction.
type responder struct {
	in      *interaction
	api     *api
	deskLog *slog.Logger
	posts   *rate.Limiter // for channel messages; nil where the bot is no member
	stage   stage
}

// log names the interaction in each line. Most requests write none, so it is made on demand.
func (r *responder) log() *slog.Logger {
	return r.deskLog.With("command", r.in.label(), "server", r.in.Server)
}

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data,omitzero"`
}

func note(text string) chat.Message { return chat.Message{Private: true, Content: text} }

// postpone defers the reply in a way that leaves it free to be a refusal or a
// secret, or to replace the pressed message.
func (r *responder) postpone(ctx context.Context) {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	wait, next := callback[flags]{discordgo.InteractionResponseDeferredChannelMessageWithSource, flags{discordgo.MessageFlagsEphemeral}}, deferred
	if r.in.Message != nil {
		wait, next = callback[flags]{Type: discordgo.InteractionResponseDeferredMessageUpdate}, acknowledged
	}
	if r.respond(ctx, encode(wait)) != nil {
		next = lost
	}
	r.stage = next
}

func (r *responder) suggest(ctx context.Context, choices []chat.Choice) {
	type list struct {
		Choices []choice `json:"choices"`
	}
	typed := list{typedChoices(choices, r.in.focused().Type)}
	_ = r.respond(ctx, encode(callback[list]{discordgo.InteractionApplicationCommandAutocompleteResult, typed})) // It is logged.
}

// deliver sends a reply, and reports which of its messages Discord accepted.
func (r *responder) deliver(ctx context.Context, reply chat.Reply) []bool {
	accepted := make([]bool, len(reply.Messages))
	// A follow-up leads back to the original, and so to the options that were typed.
	privateOriginal := r.stage == deferred || r.in.Message.private() || len(reply.Messages) > 0 && reply.Messages[0].Private
	carried, ok := r.open(ctx, reply)
	if !ok {
		return accepted
	}
	for i, m := range reply.Messages {
		switch {
		case i < carried:
			accepted[i] = true
		case privateOriginal && !m.Private:
			accepted[i] = r.announce(ctx, m, i)
		default:
			accepted[i] = r.carry(ctx, m, r.followUp)
		}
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
	case reply.Form != nil && r.stage == acknowledged:
		return 0, r.carry(ctx, note(lateFormText), r.followUp)
	case reply.Form != nil:
		return 0, r.respond(ctx, encode(callback[*chat.Form]{discordgo.InteractionResponseModal, reply.Form})) == nil
	case len(reply.Messages) == 0:
		return 0, false
	case r.replaces(reply.Messages[0]):
		return 1, r.carry(ctx, reply.Messages[0], r.replace)
	case r.redrawMenu(ctx), r.stage == acknowledged:
		return 0, true
	}
	return 1, r.carry(ctx, reply.Messages[0], r.reply)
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
	return carried, r.carry(ctx, m, r.replace)
}

// replaces reports whether m takes the place of the pressed message. A private
// message never takes that of a public one.
func (r *responder) replaces(m chat.Message) bool {
	return m.Replaces && r.in.Message != nil && (r.in.Message.private() || !m.Private)
}

// redrawMenu updates the message of a menu that was picked from, and reports
// whether it did: Discord's client sends nothing for an entry that still shows
// as picked. Of a public message the update names no part, since another press
// may have replaced it by now.
func (r *responder) redrawMenu(ctx context.Context) bool {
	if len(r.in.Data.Values) == 0 {
		return false
	}
	same := padded{extra: fields{}}
	if r.in.Message.private() {
		same.extra["components"] = r.in.Message.Components
	}
	return r.update(ctx, same) == nil
}
