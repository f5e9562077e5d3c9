package terminal

import (
	"context"
	"slices"
	"strings"

	"github.com/psibot/psibot/bot/chat"
)

type openForm struct {
	chat.Form
	channel string
}

// submit fills the open form from a line. After a mistake the form stays open.
func (s *Session) submit(ctx context.Context, line string) (Result, *mistake) {
	var names []string
	fields := map[string]string{}
	for _, input := range slices.Concat(s.form.Rows...) {
		names, fields[input.ID] = append(names, input.ID), input.Value
	}
	typed, wrong := readValues(line, names)
	if wrong != nil {
		return Result{}, wrong
	}
	for name, value := range typed {
		fields[name] = strings.ReplaceAll(value, `\n`, "\n")
	}
	r := s.request(s.channel)
	r.Channel, r.Control, r.Submitted, r.Options = s.form.channel, s.form.ID, true, fields
	s.form = nil
	return s.send(ctx, r), nil
}
