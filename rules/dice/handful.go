package dice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A handful is dice of one kind, added up.
type handful struct {
	dice, sides int
	keep        int  // how many of the highest count; 0 for all
	lowest      bool // the lowest are kept instead
}

func (h handful) String() string {
	text := strconv.Itoa(h.dice) + "d" + strconv.Itoa(h.sides)
	switch {
	case h.keep == 0:
		return text
	case h.lowest:
		return text + "kl" + strconv.Itoa(h.keep)
	}
	return text + "kh" + strconv.Itoa(h.keep)
}

func (h handful) count() int { return h.dice }

func (h handful) bounds() (low, high int) {
	kept := cmp.Or(h.keep, h.dice)
	return kept, kept * h.sides
}

func (h handful) roll(r Roller) (total int, working string) {
	roll := Dice{Count: h.dice, Sides: h.sides}.Roll(r)
	if h.keep == 0 {
		return roll.Total, listFaces(roll.Faces)
	}
	slices.Sort(roll.Faces)
	if !h.lowest {
		slices.Reverse(roll.Faces)
	}
	kept, dropped := roll.Faces[:h.keep], roll.Faces[h.keep:]
	for _, face := range kept {
		total += face
	}
	return total, "`[" + joinFaces(kept) + ", drop " + joinFaces(dropped) + "]`"
}

// listFaces writes faces that arithmetic may follow. Several are bracketed, to
// show where they stop.
func listFaces(faces []int) string {
	if len(faces) == 1 {
		return "`" + joinFaces(faces) + "`"
	}
	return "`[" + joinFaces(faces) + "]`"
}

func joinFaces(faces []int) string {
	words := make([]string, len(faces))
	for i, face := range faces {
		words[i] = strconv.Itoa(face)
	}
	return strings.Join(words, " ")
}
