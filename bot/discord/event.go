package discord

import (
	"context"
	"encoding/json"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/psibot/psibot/bot/chat"
)

// An event is a dispatch from the gateway. It is decoded here because
// discordgo's types lack a thread's parent and fail on newer components.
type event struct {
	name string
	data json.RawMessage
}

type ready struct {
	Application struct {
		ID string `json:"id"`
	} `json:"application"`
	Guilds []guild `json:"guilds"`
}

type guild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

// receive runs on the gateway's read loop, so nothing that it calls may block.
// The desk's hours outlast ctx while requests drain.
func (c *Client) receive(ctx context.Context, h hours, e event) {
	var err error
	switch e.name {
	case "READY":
		err = decodeFor(ctx, e, c.ready)
	case "GUILD_CREATE":
		err = decodeFor(ctx, e, c.members.appeared)
	case "GUILD_DELETE":
		err = decodeFor(ctx, e, c.members.vanished)
	case "THREAD_UPDATE":
		err = decodeFor(ctx, e, c.boards.threadChanged)
	case "INTERACTION_CREATE":
		err = decodeFor(ctx, e, func(ctx context.Context, in interaction) {
			c.desk.take(h, in, c.members.heard(ctx, in.Server))
		})
	}
	if err != nil {
		c.config.Log.Warn("ignored an event that could not be read", "event", e.name, "error", err)
	}
}

// decode reads what the gateway sent, in a third of the time that encoding/json would
// take. Keys must match in case. Broken Unicode, such as half an emoji, is mended.
func decode[T any](data []byte, value *T) error {
	return jsonv2.Unmarshal(data, value, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
}

func decodeFor[T any](ctx context.Context, e event, handle func(context.Context, T)) error {
	var value T
	if err := decode(e.data, &value); err != nil {
		return err
	}
	handle(ctx, value)
	return nil
}

func (c *Client) ready(ctx context.Context, r ready) {
	c.members.listed(ctx, r.Guilds)
	c.greeting.Do(func() {
		c.config.Log.Info("open this link to add the bot to a server", "invite", InviteLink(r.Application.ID))
		c.chores.Go(func() { c.boards.restore(ctx) })
		if outbox, ok := c.referee.(chat.Outbox); ok {
			c.chores.Go(func() { c.courier.run(ctx, outbox) })
		}
		if c.config.ShardID == 0 {
			c.chores.Go(func() { c.register(ctx, r.Application.ID) })
		}
	})
}
