package terminal

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/psibot/psibot/bot/chat"
)

func TestOptions(t *testing.T) {
	for line, want := range map[string]map[string]string{
		"/blast target:Old Tom area:true":                {"target": "Old Tom", "area": "true"},
		"\ufeff / BLAST\tTarget : “Old Tom” AREA:No\r\n": {"target": "Old Tom", "area": "false"},
		"/blast Old Tom pay:anything":                    {"target": "Old Tom", "pay": "anything"},
		"/blast target:Note: subarea:1":                  {"target": "Note: subarea:1"},
		"/campaign  gm add @ANA":                         {"user": directory{}.id("ana")},
	} {
		s, referee := newTable()
		s.Type(t.Context(), line)
		if diff := cmp.Diff(want, referee.last().Options); diff != "" {
			t.Errorf("%q (-want +got):\n%s", line, diff)
		}
	}
}

func TestMistakesArePrivateAndAskNothing(t *testing.T) {
	for line, want := range map[string]string{
		"/blsat Tom":                   "Did you mean /blast?",
		"/campaign":                    "/campaign gm add, /campaign import",
		"/blast Tom target:*Ann*":      "“Tom” and “*Ann*”",
		"/blast Tom area:maybe":        "area is a switch",
		"/undo all":                    "takes no options",
		"/campaign import no-such":     "Cannot find “no-such”",
		"/campaign import .":           "not a file",
		":dice 4 0":                    "“0” is not a face",
		":press Reveal":                "No button says",
		":as everyone":                 "needs a name",
		":sa ana":                      ":as ana",
		"hello":                        "start with a slash",
		strings.Repeat("x", maxLine+1): "too long",
	} {
		s, referee := newTable()
		r := s.Type(t.Context(), line)
		if r.Outcome != chat.Refused || len(referee.requests) > 0 || r.Posts[0].To != "gm" || !strings.Contains(s.Text(r.Posts[0]), want) {
			t.Errorf("%.30q gave %+v, want a private refusal with %q", line, r, want)
		}
	}
}

func TestPressFindsTheNewestVisibleLabel(t *testing.T) {
	s, referee := newTable()
	menu := chat.Row{{Type: chat.Menu, ID: "menu", Entries: []chat.Entry{{Label: "Dazed", Value: "7"}}}}
	for _, referee.reply = range []chat.Reply{
		{Messages: []chat.Message{{Rows: []chat.Row{menu}}}},
		buttons(false, "open ", "Reveal all", "Reveal"), buttons(true, "secret ", "Reveal it"),
	} {
		s.Type(t.Context(), "/undo")
	}
	referee.reply = chat.Reply{}
	for _, c := range []struct{ speaker, label, want string }{{"GM", "reveal", "secret Reveal it"}, {"ana", "reveal", "open Reveal"}, {"ana", "daz", "menu7"}} {
		s.Type(t.Context(), ":as "+c.speaker)
		s.Type(t.Context(), ":press "+c.label)
		if r := referee.last(); r.Control+r.Picked != c.want || r.User.Manager != (c.speaker == "GM") {
			t.Errorf("%s pressing %s sent %+v, want %s", c.speaker, c.label, r, c.want)
		}
	}
}

func TestForms(t *testing.T) {
	form := &chat.Form{ID: "new", Rows: []chat.Row{{{ID: "text"}}, {{ID: "iq", Value: "10"}}}}
	for line, want := range map[string]map[string]string{
		"":           {"text": "", "iq": "10"},
		`Grog\nST 9`: {"text": "Grog\nST 9", "iq": "10"},
		"IQ:14":      {"text": "", "iq": "14"},
		"/undo":      {},
	} {
		s, referee := newTable()
		referee.reply.Form = form
		s.Type(t.Context(), "/undo")
		s.Type(t.Context(), line)
		if r := referee.last(); !cmp.Equal(r.Options, want) || r.Submitted != (len(want) > 0) {
			t.Errorf("%q sent %+v, want %v", line, r, want)
		}
	}
}

func TestTrackerShowsOnlyWhenChanged(t *testing.T) {
	s, referee := newTable()
	referee.reply.Board = &chat.BoardID{Key: "k"}
	var shown []string
	for _, referee.board.Message.Content = range []string{"Turn 1", "Turn 1", "Turn 2"} {
		for _, p := range s.Type(t.Context(), "/undo").Posts {
			shown = append(shown, p.To+": "+s.Text(p))
		}
	}
	if want := []string{"everyone: Turn 1", "everyone: Turn 2"}; !slices.Equal(shown, want) {
		t.Errorf("shown %q, want %q", shown, want)
	}
}

func TestText(t *testing.T) {
	s, _ := newTable()
	for markdown, want := range map[string]string{
		"**Hit** *hard* ~~6~~ __a__ _b_ ***c***": "Hit hard 6 a b c",
		`**\*Tom\*** max_iq a\_b \\ 2 * 3`:       `*Tom* max_iq a_b \ 2 * 3`,
		"`1d*10*`\n-# small\n```\n*a*\n```":      "1d*10*\nsmall\n*a*",
		"<@" + s.names.id("ana") + `> \<@1>`:     "@ana <@1>",
		"a\x1b[2J\u009b\u202eb":                  "a[2Jb",
	} {
		if got := s.Text(Post{Message: chat.Message{Content: markdown}}); got != want {
			t.Errorf("%q shows as %q, want %q", markdown, got, want)
		}
	}
}

func TestScreenWrapsAndColors(t *testing.T) {
	got := screen{width: 9, edges: true, color: true}.draw(edged(directory{}.markdown("one two **世界世** x", 0), 0x010203))
	const edge = "\x1b[38;2;1;2;3m▌ \x1b[0m"
	if want := edge + "one two\n" + edge + "\x1b[0;1m世界世\x1b[0m\n" + edge + "x"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCompletion(t *testing.T) {
	s, _ := newTable()
	for line, want := range map[string]string{
		"/BL": "/blast ", "/campaign g": "/campaign gm add ", ":q": ":quit", "/blast t": "/blast target:",
		"/blast target:Bo": "/blast target:Borin", "/blast Bo": "/blast Borin", "/blast target:Al, a": "/blast target:Al, arin",
		"/blast Tom a": "/blast Tom area:", "/blast area:t": "/blast area:true", "/blast pay:p": "/blast pay:party",
	} {
		if head, endings := s.complete(t.Context(), line); len(endings) != 1 || head+endings[0] != want {
			t.Errorf("%q completes to %q + %q, want %q", line, head, endings, want)
		}
	}
}

func FuzzLine(f *testing.F) {
	for _, line := range []string{"/blast Old Tom area:on", "/campaign gm add user:“a”", ":dice 1,2", ":press **x**", ":as \x1b"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if strings.Contains(fold(tidy(line)), "import") {
			t.Skip("would look at an arbitrary path")
		}
		s, referee := newTable()
		s.complete(t.Context(), line)
		r := s.Type(t.Context(), line)
		if r.Outcome == chat.Refused && (len(referee.requests) > 0 || !r.Posts[0].Message.Private) {
			t.Fatalf("a refusal was public or reached the referee: %+v", r)
		}
		for _, p := range append(r.Posts, Post{Message: chat.Message{Content: line}}) {
			if text := s.prompt() + s.Text(p); strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
				t.Fatalf("control character in %q", text)
			}
		}
	})
}
