package terminal

import (
	"context"

	"github.com/psibot/psibot/bot/chat"
)

// A stub is a referee and its dice. It records requests and gives one reply.
type stub struct {
	chat.Boards
	reply    chat.Reply
	board    chat.Board
	requests []chat.Request
	faces    []int
}

func (*stub) Commands() []chat.Command {
	commands := []chat.Command{
		{Name: "blast", Options: []chat.Option{
			{Name: "target", Type: chat.Text, Suggests: true}, {Name: "area", Type: chat.Switch},
			{Name: "pay", Type: chat.Text, Choices: []chat.Choice{{Value: "own"}, {Value: "party"}}},
		}},
		{Name: "campaign gm add", Options: []chat.Option{{Name: "user", Type: chat.UserOption}}},
		{Name: "campaign import", Options: []chat.Option{{Name: "file", Type: chat.FileOption}}},
		{Name: "undo"},
	}
	for _, name := range []string{"character tft", "character metal-earth", "character use", "npc tft", "pool set"} {
		commands = append(commands, chat.Command{Name: name, Options: []chat.Option{{Name: "name", Type: chat.Text}}})
	}
	return commands
}

func (s *stub) Handle(_ context.Context, r chat.Request) chat.Reply {
	s.requests = append(s.requests, r)
	return s.reply
}

func (*stub) Suggest(_ context.Context, r chat.Request) []chat.Choice {
	return []chat.Choice{{Value: r.Options[r.Focused] + "rin"}}
}

func (*stub) LiveBoards(context.Context) ([]chat.BoardID, error)             { return nil, nil }
func (s *stub) DrawBoard(context.Context, chat.BoardID) (*chat.Board, error) { return &s.board, nil }
func (s *stub) BoardPosted(_ context.Context, _ chat.BoardID, message string) error {
	s.board.MessageID = message
	return nil
}

func (s *stub) Script(faces []int) { s.faces = faces }
func (s *stub) Left() int          { return len(s.faces) }
func (s *stub) last() chat.Request { return s.requests[len(s.requests)-1] }

func newTable() (*Session, *stub) {
	referee := &stub{}
	return NewSession(referee, referee), referee
}

func buttons(private bool, id string, labels ...string) chat.Reply {
	var r chat.Row
	for _, l := range labels {
		r = append(r, chat.Control{Type: chat.Button, ID: id + l, Label: l})
	}
	return chat.Reply{Messages: []chat.Message{{Private: private, Rows: []chat.Row{r}}}}
}
