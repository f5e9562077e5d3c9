package terminal

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/psibot/psibot/bot/chat"
)

//go:embed sample.txt
var sampleScript string

const (
	sampleGreeting = "**Ana** the psion, **Borin** the fighter and **Cara** the adept (played by ana, ben and cara) " +
		"face **Vex** and three **Guards**. You are the GM, playing Vex. Try:\n\n" +
		"  `/blast target:Borin`\n  `:as ana`\n  `/blast target:Guard area:true`\n  `/tracker`\n\n"
	bareGreeting = "You are the GM. Try:\n\n  `/start`\n  `/tracker`\n\n"
	greetingEnd  = "-# /help lists the game's commands and :help the terminal's. Tab completes; :quit leaves."
)

func greeting(sample bool) chat.Message {
	text := bareGreeting
	if sample {
		text = sampleGreeting
	}
	return card("psibot: psionics at the table", text+greetingEnd, noticeColor)
}

// playSample sets up the sample party in a session of its own, so that none of
// its buttons can be pressed later.
func playSample(ctx context.Context, g Game) error {
	s := NewSession(g.Referee, g.Dice)
	for line := range strings.Lines(sampleScript) {
		r := s.Type(ctx, line)
		if r.Outcome != chat.Refused && r.Outcome != chat.Failed {
			continue
		}
		var why strings.Builder
		for _, p := range r.Posts {
			why.WriteString("\n" + s.Text(p))
		}
		return fmt.Errorf("set up the sample party: %s: %s%s", strings.TrimSpace(line), r.Outcome, &why)
	}
	return nil
}
