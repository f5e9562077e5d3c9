package rules

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/psibot/psibot/rules/game"
)

// setNumber sets a number to one typed as 12, +3 or -1.
func setNumber(label string, place *int, typed string, least, most int) (string, error) {
	text := strings.ReplaceAll(game.Fold(typed), " ", "")
	n, ok := game.ParseNumber(text)
	if ok && (text[0] == '+' || text[0] == '-') {
		n += float64(*place)
	}
	if !ok || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		return "", game.Refuse(fmt.Sprintf("%s takes a whole number from %s to %s", label, game.Thousands(least), game.Thousands(most)),
			"Give the new value, or a change such as `+3` or `-1`.")
	}
	change := fmt.Sprintf("%s %s → %s", label, game.Thousands(*place), game.Thousands(int(n)))
	*place = int(n)
	return change, nil
}

func setScore(a game.Attribute) func(*game.Scene, *game.Character, string) (string, error) {
	return func(s *game.Scene, ch *game.Character, typed string) (string, error) {
		label, base, ceiling := a.In(ch.System), ch.Base.At(a), ch.Ceilings.At(a)
		old := *base
		change, err := setNumber(label, base, typed, 0, game.MaxScore)
		if a == game.PSI && *ceiling == 0 {
			*ceiling = game.CeilingsOver(ch.Base, ch.System, s.Rules.Headroom).PSI
		}
		if known := ch.As(s.Caller); *base > old && a != game.MA && known.Unbounded(a) > known.Ceiling(a) {
			return "", game.Refuse(fmt.Sprintf("%s's %s cannot grow past its ceiling of %d", ch.Name, label, known.Ceiling(a)),
				"The GM can raise that with `/character edit field:max_"+strings.ToLower(label)+"`.")
		}
		return change, err
	}
}

func setCeiling(a game.Attribute) func(*game.Scene, *game.Character, string) (string, error) {
	return func(_ *game.Scene, ch *game.Character, typed string) (string, error) {
		label, before := a.In(ch.System), ch.Lasting(a)
		if !ch.NPC {
			before = ch.As(game.Viewer{}).Lasting(a)
		}
		change, err := setNumber("max "+label, ch.Ceilings.At(a), typed, 0, game.MaxScore)
		if excess := before - *ch.Ceilings.At(a); excess > 0 {
			*ch.Base.At(a) = max(0, *ch.Base.At(a)-excess)
			change += ", and " + label + " falls with it"
		}
		return change, err
	}
}

func setHP(s *game.Scene, ch *game.Character, typed string) (string, error) {
	old := ch.HP
	change, err := setNumber("HP", &ch.HP, typed, -game.MaxPoints, ch.MaxHP)
	if ch.HP > old && ch.Mind.Hunger.Starving && !s.Caller.GM {
		return "", starving(ch)
	}
	return change, err
}

func setMaxHP(_ *game.Scene, ch *game.Character, typed string) (string, error) {
	change, err := setNumber("max HP", &ch.MaxHP, typed, 1, game.MaxPoints)
	ch.Wound(0)
	return change, err
}

func setPool(s *game.Scene, ch *game.Character, typed string) (string, error) {
	if !ch.HasPool() {
		return "", game.Refuse(ch.Name.String()+" has no pool", "Give a TFT character one with `field:max_pool`, and a Metal Earth one with `field:nature`.")
	}
	return setNumber("pool", &ch.Pool, typed, 0, ch.PoolCap(s.Clock))
}

func setMaxPool(_ *game.Scene, ch *game.Character, typed string) (string, error) {
	if ch.System == game.MetalEarth {
		return "", game.Refuse("Gravity follows from the attributes and the level", "Edit those, or use `/effect add` with `modifiers:+2 pool`.")
	}
	fresh := ch.BasePool == 0
	change, err := setNumber("max pool", &ch.BasePool, typed, 0, game.MaxPoints)
	if fresh {
		ch.Pool = ch.BasePool
	}
	if ch.BasePool == 0 {
		ch.Lift(func(e *game.Effect) bool { return e.Kind == game.Shielded })
	}
	return change, err
}

func setLevel(_ *game.Scene, ch *game.Character, typed string) (string, error) {
	return setNumber("level", &ch.Mind.Level, typed, 0, game.MaxScore)
}

func setXP(_ *game.Scene, ch *game.Character, typed string) (string, error) {
	return setNumber("XP", &ch.Mind.XP, typed, 0, game.MaxXP)
}

func setSave(_ *game.Scene, ch *game.Character, typed string) (string, error) {
	ch.Mind.Save = ch.SaveNumber()
	return setNumber("save", &ch.Mind.Save, typed, 1, game.MaxScore)
}

func setName(s *game.Scene, ch *game.Character, typed string) (string, error) {
	name, err := game.ParseName(typed)
	if err != nil {
		return "", err
	}
	if err := claimName(s, name, ch.Hidden, ch); err != nil {
		return "", err
	}
	change := "was called " + ch.Name.String()
	ch.Name = name
	return change, nil
}

func setClass(_ *game.Scene, ch *game.Character, typed string) (string, error) {
	return setText("class", &ch.Mind.Class, typed, game.MaxName)
}

func setLook(_ *game.Scene, ch *game.Character, typed string) (string, error) {
	return setText("look", &ch.Mind.Look, typed, game.MaxNote)
}

func setText(label string, place *game.Text, typed string, most int) (string, error) {
	if *place = game.Clean(typed); place.Len() > most {
		return "", game.Refuse(fmt.Sprintf("A %s has %d characters at most", label, most), "Shorten it.")
	}
	return label + " is now " + game.Quote(typed), nil
}

// editList applies a typed list: entries that start with + or - are added or
// taken out, and plain ones replace the whole. "none" empties it.
func editList(old []game.Text, typed string) []game.Text {
	items := game.SplitList(typed)
	sign := func(item game.Text) byte { return (game.Fold(string(item)) + " ")[0] }
	var list []game.Text
	if len(items) > 0 && (sign(items[0]) == '+' || sign(items[0]) == '-') {
		list = slices.Clone(old)
	}
	for _, item := range items {
		entry := item
		if sign(item) == '+' || sign(item) == '-' {
			entry = game.Clean(string([]rune(item)[1:]))
		}
		key := game.Fold(string(entry))
		list = slices.DeleteFunc(list, func(t game.Text) bool { return game.Fold(string(t)) == key })
		if sign(item) != '-' && key != "none" && key != "" {
			list = append(list, entry)
		}
	}
	return list
}

func setTalents(s *game.Scene, ch *game.Character, typed string) (string, error) {
	ch.Talents = editList(ch.Talents, typed)
	if len(ch.Talents) > 0 {
		s.Say(game.JoinList(ch.Talents))
	}
	return fmt.Sprintf("%d talents and spells", len(ch.Talents)), game.CheckTalents(ch.Talents)
}
