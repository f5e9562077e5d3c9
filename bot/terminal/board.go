package terminal

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/psibot/psibot/bot/chat"
)

// drawBoard shows a live tracker if it is new or has changed. Showing it
// unchanged would betray a hidden action.
func (s *Session) drawBoard(ctx context.Context, id chat.BoardID) ([]Post, error) {
	board, err := s.referee.DrawBoard(ctx, id)
	if err != nil || board == nil {
		return nil, err
	}
	content, err := json.Marshal(board.Message)
	if err != nil {
		return nil, err
	}
	if board.MessageID == "" {
		if err := s.referee.BoardPosted(ctx, id, s.names.id("tracker "+id.Key)); err != nil {
			return nil, err
		}
	} else if s.boards[id] == string(content) {
		return nil, nil
	}
	s.boards[id] = string(content)
	return []Post{s.deliver(board.Message, board.Channel)}, nil
}

// recallBoards notes how the trackers of a kept game stand, without showing them.
func (s *Session) recallBoards(ctx context.Context) error {
	ids, err := s.referee.LiveBoards(ctx)
	if err != nil {
		return fmt.Errorf("list live trackers: %w", err)
	}
	for _, id := range ids {
		if _, err := s.drawBoard(ctx, id); err != nil {
			return fmt.Errorf("draw a live tracker: %w", err)
		}
	}
	return nil
}
