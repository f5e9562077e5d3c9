package game

import (
	"slices"
)

// A Refusal is an error for the user, as markdown: the cause, then the way out.
type Refusal struct {
	Cause, WayOut string
	// Newcomer marks a refusal that making a character would have avoided.
	Newcomer bool
}

// Refuse makes a Refusal.
func Refuse(cause, wayOut string) error { return &Refusal{Cause: cause, WayOut: wayOut} }

func (r *Refusal) Error() string { return r.Cause + ". " + r.WayOut }

// A Question stops an action until the caller agrees to it.
type Question struct {
	Title, Text string
	Yes         string // the label of the button that agrees
	// Stamp stands for all that is being agreed to. If that has changed by the
	// time of the answer, so has the stamp, and the question is put again.
	Stamp string
}

func (q *Question) Error() string { return q.Title }

// Ask gives q as an error, unless the caller has agreed to it. Ask before
// rolling any dice.
func (s *Scene) Ask(q Question) error {
	if slices.Contains(s.Agreed, q.Stamp) {
		return nil
	}
	return &q
}
