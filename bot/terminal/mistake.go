package terminal

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/psibot/psibot/bot/chat"
)

const (
	noticeColor  = 0x9b59b6
	mistakeColor = 0xed4245
)

var markup = regexp.MustCompile("[\\\\*_~`|<>\\[\\]#]")

// A mistake is why a line never reached the referee, and the way out, in markdown.
type mistake struct{ title, advice string }

func card(title, description string, color int) chat.Message {
	return chat.Message{Embeds: []chat.Embed{{Title: title, Description: description, Color: color}}}
}

func escape(text string) string {
	return markup.ReplaceAllString(text, `\$0`)
}

// quote shows the start of something typed.
func quote(text string) string {
	short := fmt.Sprintf("%.60s", text)
	if short != text {
		short += "…"
	}
	return "“" + escape(short) + "”"
}

// unknownCommand lists the family that the words begin, or else suggests the
// nearest command.
func unknownCommand(commands []chat.Command, typed string) *mistake {
	words := strings.Fields(fold(typed))
	for n := min(len(words), 2); n > 0; n-- {
		family := strings.Join(words[:n], " ")
		var members []string
		for _, c := range commands {
			if strings.HasPrefix(c.Name, family+" ") {
				members = append(members, "`/"+c.Name+"`")
			}
		}
		if len(members) > 0 {
			return &mistake{"Which /" + family + " command?", "Choose from " + strings.Join(members, ", ") + "."}
		}
	}
	advice := "`/help` lists the commands."
	if name := nearest(commands, words); name != "" {
		advice = "Did you mean `/" + name + "`? " + advice
	}
	first, _ := cutWord(typed)
	return &mistake{"There is no command " + quote("/"+first), advice}
}

// nearest gives the command that the words most nearly begin with, if any is close.
func nearest(commands []chat.Command, words []string) string {
	best, least := "", 3
	for _, c := range commands {
		n := min(len(words), strings.Count(c.Name, " ")+1)
		family := strings.Join(strings.Fields(c.Name)[:n], " ")
		if d := distance(family, fmt.Sprintf("%.100s", strings.Join(words[:n], " "))); n > 0 && d < least {
			best, least = c.Name, d
		}
	}
	return best
}

// distance is the Levenshtein distance, in bytes.
func distance(a, b string) int {
	costs := make([]int, len(b)+1)
	for j := range costs {
		costs[j] = j
	}
	for i := range len(a) {
		diagonal := costs[0]
		costs[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, costs[j+1] = costs[j+1], min(diagonal, costs[j]+1, costs[j+1]+1)
		}
	}
	return costs[len(b)]
}
