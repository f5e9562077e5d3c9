package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/psibot/psibot/bot/chat"
)

const (
	callbackPatience = 3 * time.Second // after which the token is dead
	webhookPatience  = 30 * time.Second

	noFileText = "-# Discord refused the file that goes with this."
)

var errTokenDead = errors.New("the interaction can no longer be answered")

// carry sends a message one way, and once more without its pictures and files
// if Discord rejects it with them.
func (r *responder) carry(ctx context.Context, m chat.Message, way func(context.Context, chat.Message) error) bool {
	err := way(ctx, m)
	if bare, stripped := withoutFiles(m); stripped && rejected(err) {
		err = way(ctx, bare)
	}
	return err == nil
}

func withoutFiles(m chat.Message) (bare chat.Message, stripped bool) {
	stripped = len(m.Files) > 0
	if stripped {
		m.Content, m.Files = strings.TrimSpace(m.Content+"\n"+noFileText), nil
	}
	m.Embeds = slices.Clone(m.Embeds)
	for i, e := range m.Embeds {
		stripped = stripped || e.Image.URL+e.Thumbnail.URL != ""
		m.Embeds[i].Image, m.Embeds[i].Thumbnail = chat.Image{}, chat.Image{}
	}
	return m, stripped
}

func (r *responder) reply(ctx context.Context, m chat.Message) error {
	data, err := m.MarshalJSON() // which an outer Marshal would only read over again
	data = fmt.Appendf(nil, `{"type":%d,"data":%s}`, discordgo.InteractionResponseChannelMessageWithSource, data)
	return r.respond(ctx, withFiles(body{jsonType, data, err}, m.Files))
}

// replace puts m in the place of the pressed message, or of the placeholder.
func (r *responder) replace(ctx context.Context, m chat.Message) error {
	return r.update(ctx, asEdit(m))
}

func (r *responder) update(ctx context.Context, edit padded) error {
	files := edit.message.Files
	if r.stage == unanswered {
		return r.respond(ctx, encode(callback[padded]{discordgo.InteractionResponseUpdateMessage, edit}, files...))
	}
	return r.send(ctx, "edit", call{method: http.MethodPatch, path: r.webhook() + "/messages/@original", body: encode(edit, files...)}, webhookPatience)
}

func (r *responder) followUp(ctx context.Context, m chat.Message) error {
	return r.send(ctx, "follow-up", call{method: http.MethodPost, path: r.webhook(), body: encode(m, m.Files...)}, webhookPatience)
}

// announce posts a reply's nth message, a public one, in the channel with no tie
// to the interaction. Where the bot may not, it is a follow-up.
func (r *responder) announce(ctx context.Context, m chat.Message, nth int) bool {
	if r.posts != nil && r.in.rights().allow(m) && r.posts.Allow() {
		_, err := r.api.insist(ctx, postOnce(r.in.ChannelID, m, r.in.ID+" "+strconv.Itoa(nth)), webhookPatience)
		if err == nil {
			return true
		}
		r.log().Warn("could not post a reply in its channel", "error", err)
		if !rejected(err) && retryAfter(err) == 0 {
			return false // It may have landed.
		}
	}
	return r.carry(ctx, m, r.followUp)
}

func (r *responder) respond(ctx context.Context, b body) error {
	path := "/interactions/" + r.in.ID + "/" + r.in.Token + "/callback"
	return r.send(ctx, "callback", call{method: http.MethodPost, path: path, body: b}, callbackPatience)
}

func (r *responder) webhook() string { return "/webhooks/" + r.in.Application + "/" + r.in.Token }

// send never uses a token that Discord has disowned: that earns the host a ban.
func (r *responder) send(ctx context.Context, kind string, c call, patience time.Duration) error {
	if r.stage == lost {
		return errTokenDead
	}
	_, err := r.api.insist(ctx, c, patience)
	if err != nil {
		r.log().Warn("could not deliver a reply", "call", kind, "error", err)
	}
	switch codeOf(err) {
	case unknownInteraction, alreadyAcknowledged, unknownWebhook, expiredWebhook:
		r.stage = lost
	}
	return err
}
