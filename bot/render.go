package bot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/psibot/psibot/internal/lazy"
	"github.com/psibot/psibot/rules/game"
)

// head gives a card with a report's author and title, as v reads them.
func (c *Call) head(r *game.Report, v game.Viewer) Card {
	card := Card{Author: r.Actor.For(v), Title: r.Title.For(v), Tone: r.Tone}
	if card.Title == "" {
		card.Title, card.Tone = "For your eyes only", ""
	}
	if r.Face != "" && card.Author != "" {
		if ch := c.state.Campaign.Character(r.Face); ch != nil && v.Knows(ch) {
			card.Thumbnail = ch.Portrait
		}
	}
	return card
}

// Whole gives all of a report that the caller may see.
func (c *Call) Whole(r *game.Report) Card {
	card := c.head(r, c.Viewer)
	card.Lines = spaced(worded(r.Lines, func(l game.Line) string { return l.For(c.Viewer) }))
	card.Buttons = c.offers(r, c.Viewer, func(game.Offer) bool { return true })
	return card
}

// brief gives a report as v reads it, cut down to one message if it can be.
func (c *Call) brief(r *game.Report, v game.Viewer) Card {
	card := c.head(r, v)
	card.condense(worded(r.Lines, func(l game.Line) string { return l.For(v) }))
	card.Buttons = c.offers(r, v, urgent)
	return card
}

// news gives what a report has for the caller that the channel did not get.
func (c *Call) news(r *game.Report) Card {
	card := c.head(r, c.Viewer)
	lines := worded(r.Lines, func(l game.Line) string {
		if !l.IsNews(c.Viewer) {
			return ""
		}
		return l.For(c.Viewer)
	})
	for i := range lines {
		lines[i].nested = false // what it stood under is not news
	}
	card.condense(lines)
	card.Buttons = c.offers(r, c.Viewer, func(o game.Offer) bool { return urgent(o) && o.Seen != game.Everyone })
	if card.Footer != "" {
		card.Buttons = append(card.Buttons, detailsButton(r))
	}
	return card
}

// privatePart gives what the caller reads of a report beyond the public message that follows.
func (c *Call) privatePart(r *game.Report) Card {
	card := c.head(r, c.Viewer)
	lines := worded(r.Lines, func(l game.Line) string {
		if text := l.For(c.Viewer); text != l.Public {
			return text
		}
		return ""
	})
	card.condense(lines)
	if sameTitle := card.Title == r.Title.Public; sameTitle && len(lines) > 0 {
		card.Title, card.Tone = "For your eyes only", ""
	} else if sameTitle {
		card = Card{Title: "Done", Tone: game.Futile, Lines: []string{"The channel sees the outcome, and not what you typed."}}
	}
	card.Buttons = c.news(r).Buttons
	return card
}

// urgent reports whether an offer should not wait behind Details.
func urgent(o game.Offer) bool { return o.Kind != game.WhoHears || o.Marked }

func detailsButton(r *game.Report) Button {
	return Button{Label: "Details", id: control{verb: details, entry: r.ID}.String()}
}

// A shown line is a report's line in the one wording that its reader gets.
type shown struct {
	text   string
	weight game.Weight
	nested bool
}

// room is what the line takes of a description.
func (l shown) room() int {
	if l.nested {
		return bulk(l.text) + len("> \n")
	}
	return bulk(l.text) + len("\n")
}

func worded(lines []game.Line, wording func(game.Line) string) []shown {
	kept := make([]shown, 0, len(lines))
	for _, l := range lines {
		if text := wording(l); text != "" {
			kept = append(kept, shown{text, l.Weight, l.Nested})
		}
	}
	return kept
}

// spaced sets a run of dice apart from what came of them.
func spaced(lines []shown) []string {
	texts := make([]string, 0, len(lines)+1)
	rolls, lastRoll := 0, 0
	for i, l := range lines {
		if l.nested {
			l.text = "> " + l.text
		}
		texts = append(texts, l.text)
		if l.weight == game.Working {
			rolls, lastRoll = rolls+1, i
		}
	}
	if rolls < 2 || lastRoll == len(lines)-1 || lines[lastRoll].nested {
		return texts
	}
	return slices.Insert(texts, lastRoll+1, "")
}

// condense fills the card with lines. If they are too many, the dice go, and then
// as many asides as must.
func (card *Card) condense(lines []shown) {
	need := map[game.Weight]int{}
	for _, l := range lines {
		need[l.weight] += l.room()
	}
	// A description cannot end inside a line, which may waste a line's length.
	spare := roomForLines - 500 - need[""]
	if need[game.Aside]+need[game.Working] > max(0, spare) {
		card.Footer = "Shortened to fit. Details has it all."
		lines = slices.DeleteFunc(lines, func(l shown) bool {
			if l.weight == game.Aside {
				spare -= l.room()
			}
			return l.weight == game.Working || l.weight == game.Aside && spare < 0
		})
	}
	card.Lines = spaced(lines)
}

// offers makes buttons of the offers that v may see and that pass test. Where
// two have one label, each names its character.
func (c *Call) offers(r *game.Report, v game.Viewer, test func(game.Offer) bool) []Button {
	shown := slices.DeleteFunc(slices.Clone(r.Offers), func(o game.Offer) bool {
		return !v.Sees(o.Seen, o.Player) || !test(o) || o.Kind.Asked() || o.Kind.Personal() && o.Player != 0 && !v.Is(o.Player)
	})
	count := map[string]int{}
	for _, o := range shown {
		count[o.Menu+o.Label]++
	}
	buttons := make([]Button, len(shown))
	for i, o := range shown {
		buttons[i] = offerButton(r.ID, o).InMenu(o.Menu)
		buttons[i].hint = o.Hint
		if ch := c.state.Campaign.Character(o.Character); count[o.Menu+o.Label] > 1 && ch != nil && v.Knows(ch) {
			buttons[i].Label += " " + string(ch.Name)
		}
		if o.Kind == game.NextTurn {
			buttons[i] = buttons[i].Primary()
		}
	}
	return buttons
}

var placeholder = lazy.Regexp(`<@p\d+>`)

// mention turns the placeholders of players into mentions, which is the only
// way that a Discord id gets into text.
func (c *Call) mention(card Card) Card {
	card.Lines = slices.Clone(card.Lines)
	for i, line := range card.Lines {
		if !strings.Contains(line, "<@p") {
			continue
		}
		card.Lines[i] = placeholder().ReplaceAllStringFunc(line, func(match string) string {
			id, _ := strconv.ParseInt(match[len("<@p"):len(match)-1], 10, 64)
			if user := c.state.User(game.PlayerID(id)); user != "" {
				return "<@" + user + ">"
			}
			return "someone"
		})
	}
	return card
}
