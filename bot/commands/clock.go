package commands

import (
	"math"

	"github.com/psibot/psibot/bot"
	"github.com/psibot/psibot/rules"
	"github.com/psibot/psibot/rules/game"
)

func clockCommands() []*bot.Command { return []*bot.Command{turn(), nextTurn(), passTime(), rest()} }

func turn() *bot.Command {
	cmd := bot.Slash(bot.GM, "turn", "End the turn, or round")
	count := cmd.Int("count", "How many turns (1)", 1, int(game.MaxSpan))
	return cmd.Acts(func(a *bot.Action) error { return rules.PassTurns(a.Scene, count.Or(a.Call, 1)) })
}

func nextTurn() *bot.Command {
	return bot.Offered(bot.GM, game.NextTurn).Acts(func(a *bot.Action) error { return rules.NextTurn(a.Scene, a.Offer) })
}

func inSeconds(hours float64) game.Seconds {
	return game.Seconds(math.Round(hours * float64(game.Hour)))
}

func passTime() *bot.Command {
	cmd := bot.Slash(bot.GM, "time", "Let game time pass").Like("pass:3 days")
	pass := cmd.Text("pass", "90s, 10 minutes, 2h 30m, 3 days, 2 weeks, 1 month", nameLength).Needed()
	sleep := cmd.Number("sleep", "Hours that everyone sleeps at the end of each whole day (8)", 0, 24)
	fed := cmd.Switch("fed", "Hungry adepts feed on the way").Private()
	return cmd.Acts(func(a *bot.Action) error {
		length, err := a.Scene.ParseSpan(pass.Get(a.Call))
		if err == nil {
			rules.PassTime(a.Scene, length, inSeconds(sleep.Or(a.Call, 8)), fed.Get(a.Call))
		}
		return err
	})
}

func rest() *bot.Command {
	cmd := bot.Slash(bot.GM, "rest", "Let hours pass in sleep, each of which restores a point").Like("hours:8")
	hours := cmd.Number("hours", "How long", 0, int(game.MaxSpan/game.Hour)).Needed()
	who := cmd.Text("who", "Who sleeps, with commas; left out, everyone", listLength).Suggesting(listOf(anyone)).Private()
	return cmd.Acts(func(a *bot.Action) (err error) {
		length := inSeconds(hours.Get(a.Call))
		if length == 0 {
			return game.Refuse("That is no time at all", "Give `hours` above 0.")
		}
		var sleepers []*game.Character
		if who.Given(a.Call) {
			if sleepers, err = findListed(a, who.Get(a.Call)); err != nil {
				return err
			}
		}
		rules.Rest(a.Scene, length, sleepers)
		return nil
	})
}
