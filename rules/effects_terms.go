package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/psibot/psibot/rules/game"
)

// Terms are what the GM says of an effect, as typed. What is empty stays as it is.
type Terms struct {
	Duration  string // a length of time, or "permanent"
	Modifiers string // "-2 DX, +1 pool"
	Name      string
	Note      game.Text
}

// parse gives the function that writes the terms into an effect.
func (t Terms) parse(c *game.Campaign) (func(*game.Effect), error) {
	var length game.Seconds
	var name game.Text
	var numbers game.Effect
	var err error
	if t.Duration != "" && !slices.Contains([]string{"permanent", "forever", "for ever", "for good"}, game.Fold(t.Duration)) {
		length, err = c.ParseSpan(t.Duration)
	}
	if err == nil && t.Name != "" {
		name, err = game.ParseName(t.Name)
	}
	if err == nil {
		numbers, err = parseModifiers(t.Modifiers)
	}
	return func(e *game.Effect) {
		switch {
		case length > 0:
			e.End = max(e.Start, c.Clock) + length
		case t.Duration != "":
			e.Start, e.End = min(e.Start, c.Clock), 0
		}
		if t.Modifiers != "" {
			e.Scores, e.Ceilings, e.PoolSize = numbers.Scores, numbers.Ceilings, numbers.PoolSize
		}
		e.Name, e.Note = cmp.Or(name, e.Name), cmp.Or(t.Note, e.Note)
	}, err
}

var modifierPattern = regexp.MustCompile(`^(?:([+-]) ?(\d{1,4}) ?(max[ _]?)?([a-z]+)|(max[ _]?)?([a-z]+) ?([+-]) ?(\d{1,4}))(?:[,;]? and |[,;] ?| |$)`)

// parseModifiers reads "-2 DX, MA -1, +3 pool, -1 max IQ", or "none".
func parseModifiers(typed string) (game.Effect, error) {
	var e game.Effect
	for rest := game.Fold(typed); rest != "" && rest != "none"; {
		m := modifierPattern.FindStringSubmatch(rest)
		if m == nil {
			return e, badModifiers(typed)
		}
		n, _ := strconv.Atoi(m[1] + m[2] + m[7] + m[8])
		word, place, most := m[4]+m[6], &e.PoolSize, game.MaxPoints
		if a, ok := game.ParseAttribute(word); ok {
			if place, most = e.Scores.At(a), game.MaxScore; m[3]+m[5] != "" {
				place = e.Ceilings.At(a)
			}
		} else if word != "pool" && word != "gravity" {
			return e, badModifiers(typed)
		}
		if *place += n; *place < -most || *place > most {
			return e, game.Refuse(fmt.Sprintf("A modifier to %s is %s at most", word, game.Thousands(most)), "Give a smaller one.")
		}
		rest = rest[len(m[0]):]
	}
	return e, nil
}

func badModifiers(typed string) error {
	return game.Refuse("Cannot read the modifiers "+game.Quote(typed), "Give each a sign and an attribute, as in `-2 DX, +1 IQ, -3 pool`.")
}
