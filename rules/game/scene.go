package game

import (
	"slices"

	"github.com/psibot/psibot/rules/dice"
)

// A Scene is one action in progress: the campaign that it changes, and the
// report that it writes. If the action ends in an error, both are thrown away.
type Scene struct {
	*Campaign
	Dice   dice.Roller
	Caller Viewer
	Report *Report
	// Secret conceals the scene while it is set.
	//
	// Deprecated: Use Concealed, which cannot be taken back.
	Secret bool
	// Agreed holds the stamps of the questions that the caller has said yes to.
	Agreed []string

	concealed, blind bool
	wounds           *[]Wound  // shared by all parts of the scene
	allowance        allowance // likewise
}

// NewScene starts an action.
func NewScene(c *Campaign, roller dice.Roller, caller Viewer) *Scene {
	s := &Scene{Campaign: c, Dice: roller, Caller: caller, allowance: allowance{}, wounds: new([]Wound)}
	s.Report = &Report{ID: s.NewID(), Caller: caller.Player}
	return s
}

// Concealed gives the same scene, with what would be public in it kept for the
// caller and the GM. Nothing opens that again, and s itself stays as it was.
func (s *Scene) Concealed() *Scene { return s.ConcealedIf(true) }

// ConcealedIf is Concealed, or else the scene as it is.
func (s *Scene) ConcealedIf(secret bool) *Scene {
	if !secret {
		return s
	}
	part := *s
	part.concealed = true
	return &part
}

// Blind is Concealed, with the caller left out too: only the GM reads it.
func (s *Scene) Blind() *Scene {
	part := s.Concealed()
	part.blind = true
	return part
}

// IsSecret reports whether the scene is concealed.
func (s *Scene) IsSecret() bool { return s.concealed || s.Secret }

// NewID makes an id.
func (s *Scene) NewID() ID { return ID(s.Dice.ID()) }

// Roll throws dice.
func (s *Scene) Roll(d dice.Dice) dice.Roll { return d.Roll(s.Dice) }

// Shown is who sees an effect that this action lays on its victim.
func (s *Scene) Shown() Audience {
	if s.IsSecret() {
		return OnlyGM
	}
	return Everyone
}

// ShownOnSelf is who sees an effect that the actor brings on themselves: a
// player knows of their own secret doings.
func (s *Scene) ShownOnSelf(actor *Character) Audience {
	if s.IsSecret() && s.Caller.Is(actor.Owner) {
		return Owner
	}
	return s.Shown()
}

func (s *Scene) screened(l Line) Line {
	switch {
	case s.blind:
		return Line{GM: l.For(Viewer{GM: true}), Weight: l.Weight, Nested: l.Nested}
	case s.IsSecret():
		return l.concealed(s.Caller.Player)
	}
	return l
}

// Write adds a line to the report. Once that is very long, it drops those that have a weight.
func (s *Scene) Write(l Line) { s.Insert(len(s.Report.Lines), l) }

// usualLines are as many as most reports need.
const usualLines = 8

// Insert puts a line into the report before the line at that index.
func (s *Scene) Insert(at int, l Line) {
	l = s.screened(l)
	if !s.allowance.admits(l) {
		return
	}
	if s.Report.Lines == nil {
		s.Report.Lines = make([]Line, 0, usualLines)
	}
	s.Report.Lines = slices.Insert(s.Report.Lines, at, l)
}

// Say adds a line for everyone.
func (s *Scene) Say(text string) { s.Write(Public(text)) }

// Conclude gives the report its outcome.
func (s *Scene) Conclude(tone Tone, title Line) {
	s.Report.Tone, s.Report.Title = tone, s.screened(title)
}

// Sign names who acts, and what they use.
func (s *Scene) Sign(actor *Character, deed string) {
	s.Enter(actor)
	s.Report.Actor, s.Report.Face = s.screened(Public(string(actor.Name)+" · "+deed)), ""
	if actor.Portrait != "" {
		s.Report.Face = actor.ID
	}
}

// Enter puts a character on stage. An NPC that is used in the open is no longer hidden.
func (s *Scene) Enter(ch *Character) {
	if ch.Hidden && !s.IsSecret() {
		ch.Hidden = false
		s.Write(Secret(ch.Lead() + " is no longer hidden."))
	}
	s.Mention(ch, Everyone)
}

// Mention files the report under a character, for an audience.
func (s *Scene) Mention(ch *Character, a Audience) {
	part := Part{Character: ch.ID, Owner: ch.Owner}
	if !ch.Hidden {
		part.Seen, part.Player = s.narrowed(a, ch.Owner)
	}
	if !slices.Contains(s.Report.Cast, part) {
		s.Report.Cast = append(s.Report.Cast, part)
	}
}

// Offer adds a next step to the report.
func (s *Scene) Offer(o Offer) {
	o.Key = s.NewID()
	o.Seen, o.Player = s.narrowed(o.Seen, o.Player)
	s.Report.Offers = append(s.Report.Offers, o)
}

func (s *Scene) narrowed(a Audience, owner PlayerID) (Audience, PlayerID) {
	switch {
	case a == Owner:
		return Owner, owner
	case a == Everyone && s.IsSecret():
		return Owner, s.Caller.Player
	}
	return a, 0
}
