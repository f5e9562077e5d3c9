package terminal

import (
	"context"
	"slices"
	"strings"

	"github.com/psibot/psibot/bot/chat"
)

// An offer is what can be pressed on one message.
type offer struct {
	owner   string // the folded name of a private message's reader
	channel string
	keys    []key
}

// A key is a button or a menu's entry.
type key struct{ label, control, picked string }

func (s *Session) noteOffers(m chat.Message, channel string) {
	o := offer{channel: channel}
	if m.Private {
		o.owner = fold(s.speaker)
	}
	for _, c := range slices.Concat(m.Rows...) {
		if c.Type == chat.Button {
			o.keys = append(o.keys, key{label: c.Label, control: c.ID})
		}
		for _, e := range c.Entries {
			o.keys = append(o.keys, key{e.Label, c.ID, e.Value})
		}
	}
	if len(o.keys) > 0 {
		s.offers = append(s.offers, o)
	}
}

// visibleOffers gives those that the speaker can see, newest first.
func (s *Session) visibleOffers() []offer {
	var visible []offer
	speaker := fold(s.speaker)
	for _, o := range slices.Backward(s.offers) {
		if o.owner == "" || o.owner == speaker {
			visible = append(visible, o)
		}
	}
	return visible
}

func (s *Session) press(ctx context.Context, text string) (Result, *mistake) {
	want := fold(strings.Trim(text, "[]"))
	if want == "" {
		return Result{}, &mistake{"Press what?", s.pressAdvice()}
	}
	for _, o := range s.visibleOffers() {
		if k, ok := o.find(want); ok {
			r := s.request(s.channel)
			r.Channel, r.Control, r.Picked = o.channel, k.control, k.picked
			return s.send(ctx, r), nil
		}
	}
	return Result{}, &mistake{"No button says " + quote(text), s.pressAdvice()}
}

func (s *Session) pressAdvice() string {
	labels := s.newestLabels()
	if len(labels) == 0 {
		return "No message that you can see has a button yet."
	}
	return "The newest message with buttons offers: " + escape(strings.Join(labels, ", ")) + "."
}

func (s *Session) newestLabels() []string {
	var labels []string
	if visible := s.visibleOffers(); len(visible) > 0 {
		for _, k := range visible[0].keys {
			labels = append(labels, k.label)
		}
	}
	return labels
}

// find prefers a label that is the folded text to one that contains it.
func (o offer) find(want string) (key, bool) {
	i := slices.IndexFunc(o.keys, func(k key) bool { return fold(k.label) == want })
	if i < 0 {
		i = slices.IndexFunc(o.keys, func(k key) bool { return strings.Contains(fold(k.label), want) })
	}
	if i < 0 {
		return key{}, false
	}
	return o.keys[i], true
}
