package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// ParseName checks a new name.
func ParseName(raw string) (Text, error) {
	name := Clean(strings.TrimFunc(string(Clean(raw)), isFiller))
	if !strings.ContainsFunc(string(name), leavesInk) {
		name = ""
	}
	return name, checkName(name)
}

func checkName(name Text) error {
	switch {
	case Fold(string(name)) == "":
		return Refuse("A name cannot be blank", "Type at least one letter.")
	case name.Len() > MaxName:
		return Refuse(fmt.Sprintf("A name has %d characters at most", MaxName), "Shorten it.")
	case strings.ContainsFunc(string(name), isComma):
		return Refuse("A name cannot hold a comma", "Commas part the names in a list. Leave it out.")
	}
	return nil
}

// isFiller reports whether r passes for a letter or a symbol, and shows as a space.
func isFiller(r rune) bool {
	const blankBraille = '\u2800'
	return r == ' ' || r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

func leavesInk(r rune) bool {
	return !isFiller(r) && !unicode.In(r, unicode.Cf, unicode.Mn, unicode.Me)
}

// Unaccented is Fold without accents: the form in which a name is looked for.
// The marks of scripts that spell with them, such as Thai and kana, stay.
func Unaccented(raw string) string {
	if isTidyASCII(raw) {
		return strings.ToLower(raw)
	}
	struck := map[rune]rune{'ø': 'o', 'ł': 'l', 'đ': 'd', 'ħ': 'h'}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if '\u0300' <= r && r <= '\u036f' {
			return -1
		}
		return cmp.Or(struck[r], r)
	}, norm.NFD.String(Fold(raw))))
}

// Pick finds the one item that typed text names, whole or by a unique prefix.
// What is the word for an item, for the refusal that lists the candidates.
func Pick[T any](items []T, name func(T) Text, typed, what string) (T, error) {
	matches := matching(items, name, typed)
	if len(matches) == 1 {
		return matches[0], nil
	}
	var none T
	if len(matches) > 1 {
		return none, Refuse(Quote(typed)+" fits more than one "+what, "Did you mean "+candidates(matches, name)+"?")
	}
	cause, key := "No "+what+" is called "+Quote(typed), Unaccented(typed)
	near := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !strings.Contains(Unaccented(string(name(item))), key) })
	switch {
	case len(near) > 0:
		return none, Refuse(cause, "Did you mean "+candidates(near, name)+"?")
	case len(items) > 0:
		return none, Refuse(cause, "Choose from "+candidates(items, name)+".")
	}
	return none, Refuse(cause, "There are none yet. `/help` shows how to make one.")
}

// PickByWord is Pick, where text that starts no name may be the last words of just
// one: "Orla" for Mother Orla.
func PickByWord[T any](items []T, name func(T) Text, typed, what string) (T, error) {
	item, err := Pick(items, name, typed, what)
	if err == nil || matching(items, name, typed) != nil {
		return item, err
	}
	ending := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !endsInWords(Unaccented(string(name(item))), Unaccented(typed)) })
	if len(ending) == 1 {
		return ending[0], nil
	}
	return item, err
}

// endsInWords leaves out a bare number, which would name a member of any group.
func endsInWords(name, words string) bool {
	return strings.HasSuffix(name, " "+words) && strings.ContainsFunc(words, unicode.IsLetter)
}

// matching gives the items that typed text fits best. A whole name comes before
// a prefix, and an accent that was typed counts where it tells two apart.
func matching[T any](items []T, name func(T) Text, typed string) []T {
	exact, key := Fold(typed), Unaccented(typed)
	var whole, accented, prefixed []T
	for _, item := range items {
		text := string(name(item))
		switch plain := Unaccented(text); {
		case key == "" || !strings.HasPrefix(plain, key):
		case plain == key && Fold(text) == exact:
			return []T{item}
		case plain == key:
			whole = append(whole, item)
		case exact != key && strings.HasPrefix(Fold(text), exact):
			accented = append(accented, item)
		default:
			prefixed = append(prefixed, item)
		}
	}
	switch {
	case whole != nil:
		return whole
	case accented != nil:
		return accented
	}
	return prefixed
}

func candidates[T any](items []T, name func(T) Text) string {
	const most = 20
	var names []Text
	for _, item := range items[:min(len(items), most)] {
		names = append(names, name(item))
	}
	switch last := len(names) - 1; {
	case len(items) > most:
		return fmt.Sprintf("%s or %d more", JoinList(names), len(items)-most)
	case last == 0:
		return names[0].String()
	default:
		return JoinList(names[:last]) + " or " + names[last].String()
	}
}

// Find gives the character that typed text names, among those that v knows of.
func (c *Campaign) Find(v Viewer, typed string) (*Character, error) {
	name := func(ch *Character) Text { return ch.Name }
	known := c.Select(v.Knows)
	found, err := PickByWord(known, name, typed, "character")
	if err == nil {
		return found, nil
	}
	// A conjured creature is named for its caster, whose short name stays their own.
	casters := slices.DeleteFunc(known, func(ch *Character) bool { return ch.As(v).Under(c.Clock, Summoned) != nil })
	if caster, still := PickByWord(casters, name, typed, "character"); still == nil {
		return caster, nil
	}
	return nil, err
}

// Named gives the character with just that name among those that v knows of, or nil.
func (c *Campaign) Named(v Viewer, name string) *Character {
	key := Fold(name)
	for _, ch := range c.Characters {
		if v.Knows(ch) && foldsTo(string(ch.Name), key) {
			return ch
		}
	}
	return nil
}

// Resembled reports whether typed text is, or starts, any name that v knows of.
func (c *Campaign) Resembled(v Viewer, typed string) bool {
	key := Unaccented(typed)
	return key == partyWord || slices.ContainsFunc(c.Select(v.Knows), func(ch *Character) bool {
		return strings.HasPrefix(Unaccented(string(ch.Name)), key)
	})
}

// Names lists characters as markdown.
func Names(characters []*Character) string {
	names := make([]Text, len(characters))
	for i, ch := range characters {
		names[i] = ch.Name
	}
	return JoinList(names)
}
