package terminal

import (
	"context"
	"slices"
	"strings"

	"github.com/psibot/psibot/bot/chat"
)

// complete gives the ways to finish a line, each of which follows head.
func (s *Session) complete(ctx context.Context, line string) (head string, endings []string) {
	if rest, ok := strings.CutPrefix(line, ":press "); ok {
		return ":press ", startingWith(rest, s.newestLabels())
	}
	commands := s.referee.Commands()
	c, rest, ok := findCommand(commands, strings.TrimPrefix(line, "/"))
	if ok && line[0] == '/' && (rest != "" || strings.HasSuffix(line, " ")) {
		typed, endings := s.completeOptions(ctx, c, rest)
		return strings.TrimSuffix(line, typed), endings
	}
	all := []string{":as ", ":dice ", ":help", ":in ", ":press ", ":quit"}
	for _, c := range commands {
		all = append(all, "/"+c.Name+" ")
	}
	return "", startingWith(line, all)
}

// completeOptions offers an option's name or else a value, to replace the typed
// end of text.
func (s *Session) completeOptions(ctx context.Context, c chat.Command, text string) (typed string, endings []string) {
	pairs := splitPairs(text, optionNames(c))
	last := pairs[len(pairs)-1]
	value := strings.TrimLeft(last.value, " ")
	var unused []string
	for _, o := range c.Options {
		if !slices.ContainsFunc(pairs, func(p pair) bool { return p.name == o.Name }) {
			unused = append(unused, o.Name+":")
		}
	}
	word := value[strings.LastIndex(value, " ")+1:]
	pastValue := last.name == "" || word != value && !strings.HasSuffix(strings.TrimSuffix(value, word), ", ")
	if names := startingWith(word, unused); len(c.Options) == 0 || pastValue && len(names) > 0 {
		return word, names
	}
	focus := c.Options[max(0, slices.Index(optionNames(c), last.name))]
	r := s.request(s.channel)
	r.Command, r.Focused, r.Options = c.Name, focus.Name, map[string]string{}
	for _, p := range pairs[1:] {
		r.Options[p.name] = unquote(p.value)
	}
	r.Options[focus.Name] = value
	return value, s.values(ctx, focus, r)
}

func (s *Session) values(ctx context.Context, o chat.Option, r chat.Request) []string {
	switch {
	case o.Suggests:
		return startingWith("", choiceValues(s.referee.Suggest(ctx, r)))
	case o.Type == chat.Switch:
		return startingWith(r.Options[o.Name], []string{"true", "false"})
	}
	return startingWith(r.Options[o.Name], choiceValues(o.Choices))
}

func choiceValues(choices []chat.Choice) []string {
	values := make([]string, len(choices))
	for i, c := range choices {
		values[i] = c.Value
	}
	return values
}

func startingWith(prefix string, words []string) []string {
	var found []string
	for _, w := range words {
		if strings.HasPrefix(strings.ToLower(w), strings.ToLower(prefix)) {
			found = append(found, printable(w))
		}
	}
	return found
}
