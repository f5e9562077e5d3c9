package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/psibot/psibot/bot"
	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/storage"
)

func historyCommands() []*bot.Command { return []*bot.Command{undo(), log(), forgetMe()} }

func undo() *bot.Command {
	cmd := bot.Slash(bot.GM, "undo", "Take back the newest change")
	pinned := cmd.Text("change", "The change that the question was about", nameLength).Unlisted()
	return cmd.Acts(func(a *bot.Action) error {
		changes, err := a.Tx.Changes()
		if err != nil {
			return err
		}
		if len(changes) == 0 {
			return game.Refuse("There is nothing to undo", "Undo reaches the newest 100 changes, but not past an import or an erasure.")
		}
		oldest := game.ID(pinned.Or(a.Call, string(changes[0].ID)))
		at := slices.IndexFunc(changes, func(e *storage.Entry) bool { return e.ID == oldest })
		if at < 0 {
			return game.Refuse("That change is undone already, or out of reach", "`/undo` names the newest one.")
		}
		changes = changes[:at+1]
		pinned.Pin(a.Call, string(oldest))
		if err := a.Scene.Ask(undoQuestion(changes)); err != nil {
			return err
		}
		for _, change := range changes {
			if err := a.Tx.Undo(change); err != nil {
				return err
			}
		}
		reportUndone(a.Scene, changes)
		return nil
	})
}

func undoQuestion(changes []*storage.Entry) game.Question {
	gm, last := game.Viewer{GM: true}, len(changes)-1
	q := game.Question{
		Title: "Undo “" + changes[last].Title.For(gm) + "”?", Yes: "Undo", Stamp: "undo " + string(changes[0].ID),
		Text: "Everything goes back to how it was before it.",
	}
	if actor := changes[last].Actor.For(gm); actor != "" {
		q.Text = game.Text(actor).String() + "\n" + q.Text
	}
	if last > 0 {
		q.Text = fmt.Sprintf("%s followed it, and would be undone too:", game.Count(last, "change"))
		for _, later := range slices.Backward(changes[:last]) {
			q.Text += "\n• " + later.Title.For(gm)
		}
	}
	return q
}

// reportUndone names each change to just those who saw it. The title is that of
// the oldest that the channel saw, so that it shows no sign of the others.
func reportUndone(s *game.Scene, changes []*storage.Entry) {
	slices.Reverse(changes)
	lead := max(0, slices.IndexFunc(changes, func(e *storage.Entry) bool { return e.Title.Public != "" }))
	s.Report.Actor = changes[lead].Actor
	s.Conclude(game.Futile, changes[lead].Title.Framed("Undone: ", ""))
	for i, change := range changes {
		if i != lead {
			s.Write(change.Title.Framed("Also undone: ", "").Weighing(game.Aside))
		}
		s.Report.Cast = append(s.Report.Cast, change.Cast...)
	}
}

func log() *bot.Command {
	const page, linesEach = 8, 8
	cmd := bot.Slash(bot.Anyone, "log", "Read back what has happened, with the lines that were for you")
	character := cmd.Text("character", "Only what concerns this one", nameLength).Suggesting(visible)
	about := cmd.Text("about", "The same, by id", nameLength).Unlisted()
	before := cmd.Text("before", "The entry to go back from", nameLength).Unlisted()
	return cmd.Reads(func(c *bot.Call) error {
		id := game.ID(about.Get(c))
		if character.Given(c) {
			ch, err := c.View().Find(c.Viewer, character.Get(c))
			if err != nil {
				return err
			}
			id = ch.ID
		}
		recaps, err := c.Log(game.ID(before.Get(c)), id, page+1)
		card := bot.Card{Title: "Log", Footer: "Oldest first."}
		if len(recaps) > page {
			recaps = recaps[:page]
			card.Buttons = append(card.Buttons, bot.Link("Earlier", cmd.Name, about.Name, string(id), before.Name, string(recaps[page-1].ID)))
		}
		for _, r := range slices.Backward(recaps) {
			card.Lines = append(card.Lines, recapLines(r, linesEach)...)
			card.Buttons = append(card.Buttons, r.Open.InMenu("Open an entry in full"))
		}
		if len(recaps) == 0 {
			card.Lines, card.Footer = []string{"Nothing has happened yet."}, ""
		}
		c.Show(card)
		return err
	})
}

func recapLines(r bot.Recap, most int) []string {
	heading := "**" + r.Title + "**"
	if r.Author != "" {
		heading += " · " + game.Text(r.Author).String()
	}
	if r.Undone {
		return []string{"~~" + heading + "~~ (undone)"}
	}
	lines := []string{heading}
	r.Lines = slices.DeleteFunc(r.Lines, func(line string) bool { return line == "" })
	for _, line := range r.Lines[:min(len(r.Lines), most)] {
		lines = append(lines, "> "+strings.ReplaceAll(strings.TrimPrefix(line, "> "), "\n", "\n> "))
	}
	if len(r.Lines) > most {
		lines = append(lines, "> … and "+game.Count(len(r.Lines)-most, "more line"))
	}
	return lines
}

func forgetMe() *bot.Command {
	return bot.Slash(bot.Anyone, "forgetme", "Erase yourself, your characters and your words from the bot").Acts(func(a *bot.Action) error {
		err := a.Scene.Ask(game.Question{
			Title: "Erase all that the bot knows of you?", Yes: "Forget me", Stamp: "forget",
			Text: "On every server: your Discord id, your characters, what you sent by Speak, and the log entries by or about them. Nobody can undo it.",
		})
		if err != nil {
			return err
		}
		a.Show(bot.Card{Title: "You are forgotten", Tone: game.Futile,
			Lines: []string{"Messages already in Discord stay there, and the host's backups age out on their own schedule."}})
		return a.Tx.Forget()
	})
}
