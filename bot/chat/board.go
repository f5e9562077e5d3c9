package chat

import "context"

// Boards keeps the live trackers: channel messages that a front end posts once
// and then edits.
type Boards interface {
	// LiveBoards lists every live tracker, for a front end that has just started.
	LiveBoards(ctx context.Context) ([]BoardID, error)
	// DrawBoard gives a tracker as it should now look, or nil if it was stopped.
	// A front end must not edit a message whose content is unchanged: the
	// edit would betray a hidden action.
	DrawBoard(ctx context.Context, id BoardID) (*Board, error)
	// BoardPosted records the message that now shows the tracker.
	BoardPosted(ctx context.Context, id BoardID, message string) error
	// BoardLost stops the tracker and tells the GM why, once.
	BoardLost(ctx context.Context, id BoardID, why Loss) error
}

// A BoardID names a live tracker. Starting a tracker anew gives it a new Key.
type BoardID struct {
	Server string
	Key    string
}

// A Board is a live tracker's place and content.
type Board struct {
	Channel   string
	MessageID string // empty until it has been posted
	Message   Message
}

// A Loss is why a live tracker cannot be kept current.
type Loss string

// The ways to lose a live tracker.
const (
	Deleted   Loss = "its message or channel was deleted"
	Forbidden Loss = "the bot may not write in its channel (it needs View Channel, Send Messages and Embed Links, and a thread must be open)"
)
