package discordtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/psibot/psibot/bot/discordtest"
)

func letters(n int) string { return strings.Repeat("a", n) }

// list repeats a JSON item n times, with each # replaced by its index.
func list(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

func TestEachLimitIsExact(t *testing.T) {
	message, form := discordtest.CheckMessage, discordtest.CheckForm
	choices, commands := discordtest.CheckChoices, discordtest.CheckCommands
	items := func(item string) func(int) string { return func(n int) string { return list(n, item) } }
	const (
		button = `{"type":2,"style":1,"label":"a","custom_id":"#"}`
		input  = `{"type":1,"components":[{"type":4,"style":1,"label":"a","custom_id":"#"}]}`
	)
	for _, c := range []struct {
		check func([]byte) error
		frame string
		fill  func(int) string
		limit int
	}{
		{message, `{"content":"%s"}`, letters, 2000},
		{message, `{"content":"%s"}`, func(n int) string { return strings.Repeat("🧠", n) }, 1000},
		{message, `{"embeds":[%s]}`, items(`{"title":"a"}`), 10},
		{message, `{"embeds":[{"title":"%s"}]}`, letters, 256},
		{message, `{"embeds":[{"description":"%s"}]}`, letters, 4096},
		{message, `{"embeds":[{"author":{"name":"%s"}}]}`, letters, 256},
		{message, `{"embeds":[{"footer":{"text":"%s"}}]}`, letters, 2048},
		{message, `{"embeds":[{"fields":[%s]}]}`, items(`{"name":"a","value":"a"}`), 25},
		{message, `{"embeds":[{"fields":[{"name":"a","value":"%s"}]}]}`, letters, 1024},
		{message, `{"embeds":[{"description":"` + letters(4000) + `"},{"description":"%s"}]}`, letters, 2000},
		{message, `{"components":[%s]}`, items(`{"type":1,"components":[` + button + `]}`), 5},
		{message, `{"components":[{"type":1,"components":[%s]}]}`, items(button), 5},
		{message, `{"components":[{"type":1,"components":[{"type":2,"style":1,"label":"%s","custom_id":"a"}]}]}`, letters, 80},
		{message, `{"components":[{"type":1,"components":[{"type":2,"style":1,"label":"a","custom_id":"%s"}]}]}`, letters, 100},
		{message, `{"components":[{"type":1,"components":[{"type":3,"custom_id":"a","options":[%s]}]}]}`, items(`{"label":"a","value":"#"}`), 25},
		{message, `{"attachments":[%s]}`, items(`{"id":"#","filename":"#.png"}`), 10},
		{form, `{"custom_id":"a","title":"%s","components":[` + input + `]}`, letters, 45},
		{form, `{"custom_id":"a","title":"a","components":[%s]}`, items(input), 5},
		{choices, `[%s]`, items(`{"name":"a","value":"#"}`), 25},
		{choices, `[{"name":"a","value":"%s"}]`, letters, 100},
		{commands, `[%s]`, items(`{"name":"c#","description":"a"}`), 100},
		{commands, `[{"name":"%s","description":"a"}]`, letters, 32},
		{commands, `[{"name":"a","description":"%s"}]`, letters, 100},
		{commands, `[{"name":"a","description":"a","options":[%s]}]`, items(`{"type":3,"name":"o#","description":"a"}`), 25},
		{commands, `[{"name":"a","description":"a","options":[%s]}]`, items(`{"type":3,"name":"o#","description":"a","choices":[` +
			list(25, `{"name":"`+letters(50)+`","value":"`+letters(50)+`"}`) + `]}`), 3},
	} {
		if err := c.check(fmt.Appendf(nil, c.frame, c.fill(c.limit))); err != nil {
			t.Errorf("%.90s with %d: %v", c.frame, c.limit, err)
		}
		if c.check(fmt.Appendf(nil, c.frame, c.fill(c.limit+1))) == nil {
			t.Errorf("%.90s with %d was accepted", c.frame, c.limit+1)
		}
	}
}

func TestMalformedPayloadsAreRefused(t *testing.T) {
	message, commands := discordtest.CheckMessage, discordtest.CheckCommands
	options := func(o string) string { return `[{"name":"a","description":"a","options":[` + o + `]}]` }
	for _, c := range []struct {
		check      func([]byte) error
		body, want string
	}{
		{message, `{"content":" "}`, "message is empty"},
		{message, `{"embeds":[{}]}`, "embed is empty"},
		{message, `{"embeds":[{"fields":[{"name":"a","value":" "}]}]}`, "field value"},
		{message, `{"embeds":[{"image":{"url":"attachment://a.png"}}]}`, "not attached"},
		{message, `{"content":"a","allowed_mentions":{"parse":["users"],"users":["1"]}}`, "parsed and listed"},
		{message, `{"components":[{"type":1,"components":[` + list(2, `{"type":2,"style":1,"label":"a","custom_id":"a"}`) + `]}]}`, "used twice"},
		{discordtest.CheckChoices, `null`, "missing"},
		{discordtest.CheckChoices, `[{"name":"a","value":1}]`, "type"},
		{commands, `[{"name":"Blast","description":"a"}]`, "bad name"},
		{commands, options(`{"type":3,"name":"a","description":"a"},{"type":3,"name":"b","description":"a","required":true}`), "follows an optional"},
		{commands, options(`{"type":3,"name":"a","description":"a"},{"type":1,"name":"b","description":"a"}`), "mixes"},
		{commands, options(`{"type":1,"name":"a","description":"a","options":[{"type":1,"name":"b","description":"a"}]}`), "too deep"},
		{commands, options(`{"type":3,"name":"a","description":"a","autocomplete":true,"choices":[{"name":"a","value":"a"}]}`), "both"},
	} {
		if err := c.check([]byte(c.body)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.body, err, c.want)
		}
	}
}
