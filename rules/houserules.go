package rules

import "github.com/psibot/psibot/rules/game"

// SetRule changes a house rule, in the open.
func SetRule(s *game.Scene, rule game.HouseRule, typed string) error {
	old := rule.Get(&s.Rules)
	if err := rule.Set(&s.Rules, typed); err != nil {
		return err
	}
	s.Conclude("", game.Public("House rule: "+game.Text(rule.Name).String()+" is now "+rule.Get(&s.Rules)))
	s.Say(rule.Help + ". It was `" + old + "`.")
	return nil
}
