package discord

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/psibot/psibot/bot/chat"
)

// A board is one live tracker's message. One goroutine at a time uses it.
type board struct {
	id      chat.BoardID
	source  chat.Boards
	api     *api
	limiter *rate.Limiter

	posted  string // the message that this run posted, recorded yet or not
	shown   digest // of what Discord last accepted; zero when that is unknown
	stopped bool
}

type digest [sha256.Size]byte

// draw brings the message up to date. After an error it can be called again.
func (b *board) draw(ctx context.Context) error {
	wanted, err := b.source.DrawBoard(ctx, b.id)
	if err != nil {
		return err
	}
	if b.stopped = wanted == nil; b.stopped {
		return nil
	}
	err = b.show(ctx, wanted)
	if why := lossFrom(err); why != "" {
		b.stopped = true
		return b.source.BoardLost(ctx, b.id, why)
	}
	if err == nil && wanted.MessageID == "" {
		return b.source.BoardPosted(context.WithoutCancel(ctx), b.id, b.posted)
	}
	return err
}

func (b *board) show(ctx context.Context, wanted *chat.Board) error {
	content, err := json.Marshal(wanted.Message)
	next := sha256.Sum256(content)
	if err != nil || next == b.shown {
		return err
	}
	if err := b.limiter.Wait(ctx); err != nil {
		return err
	}
	b.shown = digest{} // A call that fails may land all the same.
	path := "/channels/" + wanted.Channel + "/messages"
	if message := cmp.Or(wanted.MessageID, b.posted); message != "" {
		_, err = b.api.send(ctx, call{http.MethodPatch, path + "/" + message, true, encodeEdit(wanted.Message)})
	} else {
		err = b.post(ctx, path, wanted.Message)
	}
	if err == nil {
		b.shown = next
	}
	return err
}

func (b *board) post(ctx context.Context, path string, m chat.Message) error {
	nonce := sha256.Sum256([]byte(b.id.Server + " " + b.id.Key))
	answer, err := b.api.send(ctx, call{http.MethodPost, path, true, encodePost(m, [12]byte(nonce[:]))})
	if err != nil {
		return err
	}
	var message struct{ ID string }
	err = json.Unmarshal(answer, &message)
	b.posted = message.ID
	return err
}

// lossFrom says why err stops a tracker for good, or returns "" if it does not.
func lossFrom(err error) chat.Loss {
	switch codeOf(err) {
	case unknownChannel, unknownMessage:
		return chat.Deleted
	case missingAccess, missingPermissions, threadArchived, threadLocked:
		return chat.Forbidden
	}
	return ""
}
