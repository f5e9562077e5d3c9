package game

import (
	"fmt"
	"slices"
	"strings"
)

// ParseName checks a new name.
func ParseName(raw string) (Text, error) {
	name := Clean(raw)
	switch {
	case Fold(raw) == "":
		return "", Refuse("A name cannot be blank", "Type at least one letter.")
	case name.Len() > MaxName:
		return "", Refuse(fmt.Sprintf("A name has %d characters at most", MaxName), "Shorten it.")
	case strings.ContainsFunc(string(name), isComma):
		return "", Refuse("A name cannot hold a comma", "Commas part the names in a list. Leave it out.")
	}
	return name, nil
}

// Pick finds the one item that typed text names, whole or by a unique prefix.
// What is the word for an item, for the refusal that lists the candidates.
func Pick[T any](items []T, name func(T) Text, typed, what string) (T, error) {
	key := Fold(typed)
	var matches []T
	for _, item := range items {
		folded := Fold(string(name(item)))
		if folded == key {
			return item, nil
		}
		if key != "" && strings.HasPrefix(folded, key) {
			matches = append(matches, item)
		}
	}
	if len(matches) == 1 {
		return matches[0], nil
	}
	var none T
	if len(matches) > 1 {
		return none, Refuse(Quote(typed)+" fits more than one "+what, "Did you mean "+candidates(matches, name)+"?")
	}
	cause := "No " + what + " is called " + Quote(typed)
	near := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !strings.Contains(Fold(string(name(item))), key) })
	switch {
	case len(near) > 0:
		return none, Refuse(cause, "Did you mean "+candidates(near, name)+"?")
	case len(items) > 0:
		return none, Refuse(cause, "Choose from "+candidates(items, name)+".")
	}
	return none, Refuse(cause, "There are none yet. `/help` shows how to make one.")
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
	return Pick(c.Select(v.Knows), func(ch *Character) Text { return ch.Name }, typed, "character")
}

// Named gives the character with just that name among those that v knows of, or nil.
func (c *Campaign) Named(v Viewer, name string) *Character {
	key := Fold(name)
	for _, ch := range c.Characters {
		if v.Knows(ch) && Fold(string(ch.Name)) == key {
			return ch
		}
	}
	return nil
}

// Resembled reports whether typed text is, or starts, any name that v knows of.
func (c *Campaign) Resembled(v Viewer, typed string) bool {
	key := Fold(typed)
	return slices.ContainsFunc(c.Select(v.Knows), func(ch *Character) bool { return strings.HasPrefix(Fold(string(ch.Name)), key) })
}

// SplitNames cuts a typed list at its commas, and drops what is blank.
func SplitNames(typed string) []string {
	return slices.DeleteFunc(strings.FieldsFunc(typed, isComma), func(name string) bool { return Fold(name) == "" })
}

// FindAll gives the characters that a list of names and groups stands for, as
// typed and each once. A group stands for those of its members that pass inGroup.
func (c *Campaign) FindAll(v Viewer, typed string, inGroup func(*Character) bool) ([]*Character, error) {
	var found []*Character
	for _, name := range SplitNames(typed) {
		some := c.group(v, Fold(name), inGroup)
		if len(some) == 0 {
			one, err := c.Find(v, name)
			if err != nil {
				return nil, err
			}
			some = []*Character{one}
		}
		for _, ch := range some {
			if !slices.Contains(found, ch) {
				found = append(found, ch)
			}
		}
	}
	if len(found) == 0 {
		return nil, Refuse("That names nobody", "Type a name, a group, or several with commas.")
	}
	return found, nil
}

// group gives the members of the group that key names, whole or by a prefix
// that fits nobody outside it. A character's whole name comes before a group's.
func (c *Campaign) group(v Viewer, key string, inGroup func(*Character) bool) []*Character {
	var exact, prefixed []*Character
	groups := map[string]bool{}
	for _, ch := range c.Characters {
		if !v.Knows(ch) {
			continue
		}
		name, group := Fold(string(ch.Name)), Fold(string(ch.Group))
		switch {
		case name == key:
			return nil
		case group != "" && (key == group || key == group+"s") && inGroup(ch):
			exact = append(exact, ch)
		case strings.HasPrefix(group, key):
			if inGroup(ch) {
				prefixed, groups[group] = append(prefixed, ch), true
			}
		case strings.HasPrefix(name, key):
			groups[""] = true
		}
	}
	if len(exact) > 0 || len(groups) != 1 {
		return exact
	}
	return prefixed
}

// Names lists characters as markdown.
func Names(characters []*Character) string {
	names := make([]Text, len(characters))
	for i, ch := range characters {
		names[i] = ch.Name
	}
	return JoinList(names)
}
