package bot

import (
	"context"

	"github.com/psibot/psibot/bot/chat"
	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/storage"
)

func placeOf(id chat.BoardID) storage.Place { return storage.Place{Server: id.Server, Tracker: id.Key} }

// LiveBoards implements chat.Boards.
func (b *Bot) LiveBoards(context.Context) ([]chat.BoardID, error) {
	places, err := b.store.Trackers()
	ids := make([]chat.BoardID, len(places))
	for i, p := range places {
		ids[i] = chat.BoardID{Server: p.Server, Key: p.Tracker}
	}
	return ids, err
}

// DrawBoard implements chat.Boards.
func (b *Bot) DrawBoard(ctx context.Context, id chat.BoardID) (*chat.Board, error) {
	st, err := b.store.Read(ctx, placeOf(id))
	if err != nil || st.Table.Tracker.Key == "" {
		return nil, err
	}
	card := b.deck.Tracker(st.Campaign.As(game.Viewer{}))
	card.Footer = "Live: this message keeps itself current."
	if pages, _ := paginate(card.Lines); len(pages) > 1 {
		card.Lines, card.Footer = pages[0], "Live, and too long for one message: /tracker shows everyone."
	}
	tracker := st.Table.Tracker
	return &chat.Board{Channel: tracker.Channel, MessageID: tracker.Message, Message: card.messages(public)[0]}, nil
}

// BoardPosted implements chat.Boards.
func (b *Bot) BoardPosted(ctx context.Context, id chat.BoardID, message string) error {
	return b.updateBoard(ctx, id, func(tx *storage.Tx) { tx.Table.Tracker.Message = message })
}

// BoardLost implements chat.Boards.
func (b *Bot) BoardLost(ctx context.Context, id chat.BoardID, why chat.Loss) error {
	return b.updateBoard(ctx, id, func(tx *storage.Tx) {
		s := game.NewScene(tx.Campaign, b.dice, game.Viewer{})
		s.Conclude(game.Futile, game.Secret("The live tracker has stopped"))
		s.Write(game.Secret(game.Capital(string(why)) + ". `/tracker live:true` starts a new one."))
		tx.Table.Tracker, tx.Report = storage.Tracker{}, s.Report
	})
}

// updateBoard leaves alone a tracker that has been stopped or replaced.
func (b *Bot) updateBoard(ctx context.Context, id chat.BoardID, change func(*storage.Tx)) error {
	_, _, err := b.store.Update(ctx, placeOf(id), "", func(tx *storage.Tx) error {
		if tx.Table != nil {
			change(tx)
		}
		return nil
	})
	return err
}
