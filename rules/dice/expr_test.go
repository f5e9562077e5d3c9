package dice_test

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/psibot/psibot/rules/dice"
)

func expr(t *testing.T, text string) dice.Expr {
	t.Helper()
	e, err := dice.ParseExpr(text)
	if err != nil {
		t.Fatalf("ParseExpr(%q): %v", text, err)
	}
	return e
}

func TestGrammar(t *testing.T) {
	for _, c := range []struct {
		text, want string
		low, high  int
	}{
		{"1d-1", "1d6−1", 0, 5},
		{"2D", "2d6", 2, 12},
		{"1die", "1d6", 1, 6},
		{" 2  dice – 2 ", "2d6−2", 0, 10},
		{"d20", "1d20", 1, 20},
		{"100d1000", "100d1000", 100, 100_000},
		{"1d00", "1d100", 1, 100},
		{"03d06", "3d6", 3, 18},
		{"d%", "1d100", 1, 100},
		{"d00", "1d100", 1, 100},
		{"d66", "d66", 11, 66},
		{"d666", "d666", 111, 666},
		{"1d66", "1d66", 1, 66},
		{"1d8 + 1d6 + 2", "1d8+1d6+2", 4, 16},
		{"d20-d4", "1d20−1d4", -3, 19},
		{"d20+5-2", "1d20+3", 4, 23},
		{"10-1d6", "10−1d6", 4, 9},
		{"4*1d6", "1d6×4", 4, 24},
		{"1d*10", "1d6×10", 10, 60},
		{"2d4 x 1,000", "2d4×1000", 2000, 8000},
		{"(1d4+1)X10", "(1d4+1)×10", 20, 50},
		{"1d6-(1d4+1)", "1d6−(1d4+1)", -4, 4},
		{"4d6kh3", "4d6kh3", 3, 18},
		{"4d6k3", "4d6kh3", 3, 18},
		{"4d6dl1", "4d6kh3", 3, 18},
		{"4d6 drop lowest", "4d6kh3", 3, 18},
		{"3d6 keep the highest 2", "3d6kh2", 2, 12},
		{"2d20kl+1", "2d20kl1+1", 2, 21},
		{"3d6dh1", "3d6kl2", 2, 12},
		{"1d6/2", "1d6/2", 0, 3},
		{"(1d6-2)÷2", "(1d6−2)/2", -1, 2},
		{"２ｄ６＋１", "2d6+1", 3, 13},
		{"7", "7", 7, 7},
		{"-3", "−3", -3, -3},
	} {
		if e := expr(t, c.text); e.String() != c.want || e.Min() != c.low || e.Max() != c.high || e != expr(t, c.want) {
			t.Errorf("%q is %v, from %d to %d; want %s, from %d to %d", c.text, e, e.Min(), e.Max(), c.want, c.low, c.high)
		}
	}
	if expr(t, "0") != (dice.Expr{}) || dice.D(2).Times(3).Plus(-1).Expr().Plus(2) != expr(t, "2d*3+1") {
		t.Error("a throw that is built differs from the same one read")
	}
}

func TestABadThrowNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "not dice", "2d 6": "not dice", "2d6+": "not dice", "(2d6": "not dice", "-1d6": "not dice", "1d6!": "not dice", "1.5d6": "not dice",
		"0d6": "100 dice", "101d6": "100 dice", "1d0": "1,000 sides", "+3d6": "not dice", "60d6+41d4": "100 dice", "1d1001": "1,000 sides", "1d+9999+1": "9,999", "1d*0": "9,999", "1d/0": "by 0",
		"99999999999999999999": "9,999", "4d6kh5": "keeps", "4d6dl4": "keeps", "1d6*1d6": "plain number", "6/1d6": "plain number",
		"1d4+1x10": "brackets", "2d6+1/2": "brackets", "d*9999*9999*9999": "billion", strings.Repeat("(", 1000): "100 characters",
	} {
		if _, err := dice.ParseExpr(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseExpr(%q) = %v, want an error with %q", text, err, want)
		}
	}
}

func TestAThrowShowsWhereItsFacesStop(t *testing.T) {
	for text, want := range map[string]string{
		"3d":         "`1 3 6` = **10**",
		"3d-2":       "`[1 3 6]`−2 = **8**",
		"d20":        "**1**",
		"1d8+2d6+2":  "`1`+`[3 6]`+2 = **12**",
		"4d6kh3":     "`[6 5 3, drop 1]` = **14**",
		"2d20kl1":    "`[1, drop 3]` = **1**",
		"(2d6+1)/2":  "(`[1 3]`+1)/2 = **2**",
		"(1d6-2)/2":  "(`1`−2)/2 = **-1**",
		"d66":        "**13**",
		"d66+1":      "`13`+1 = **14**",
		"4":          "**4**",
		"1d6*10+1d6": "`1`×10+`3` = **13**",
	} {
		cup := dice.Seeded(1)
		cup.Script([]int{1, 3, 6, 5})
		if got := expr(t, text).Roll(cup).String(); got != want {
			t.Errorf("%s rolls %s, want %s", text, got, want)
		}
	}
}

// An odometer throws every combination of faces in turn.
type odometer struct {
	dice.Roller
	rest, combinations int
}

func (o *odometer) Die(sides int) int {
	face := o.rest%sides + 1
	o.rest, o.combinations = o.rest/sides, o.combinations*sides
	return face
}

func TestOddsCountEveryWayToRoll(t *testing.T) {
	for _, text := range []string{"5", "3d6-2", "1d8+1d6+2", "d20-2d4", "4d6kh3", "5d4kl2", "2d20kh1", "3d1kh2", "2d6/2", "(1d6-4)/3*10+d3", "d66", "d666"} {
		e, counted := expr(t, text), map[int]int64{}
		all := 1
		for i := 0; i < all; i++ {
			o := &odometer{rest: i, combinations: 1}
			counted[e.Roll(o).Total]++
			all = o.combinations
		}
		odds, err := e.Odds()
		if err != nil || odds.All.Int64() != int64(all) || len(odds.Outcomes) != len(counted) {
			t.Fatalf("%s has the odds %v, %v; rolling gives %v", text, odds, err, counted)
		}
		for _, o := range odds.Outcomes {
			if o.Ways.Int64() != counted[o.Total] {
				t.Errorf("%s comes to %d in %d ways, want %d", text, o.Total, o.Ways, counted[o.Total])
			}
		}
	}
}

func TestTheChanceOfManyDiceIsExact(t *testing.T) {
	want, _ := new(big.Rat).SetString("11e-20") // all ones, or one of the ten a two
	if got := (dice.Dice{Count: 10, Sides: 100}).Chance(func(total int) bool { return total <= 11 }); got.Cmp(want) != 0 {
		t.Errorf("10d100 comes to 11 or less with a chance of %v, want %v", got, want)
	}
}

func TestOddsTooBigAreRefused(t *testing.T) {
	for text, want := range map[string]error{
		"100d6": nil, "10d1000": nil, "2d1000kh1": nil, "10d10kh5": nil,
		"100d1000": dice.ErrTooBig, "100d1000kh50": dice.ErrTooBig, "d1000*1000+d1000": dice.ErrTooBig,
	} {
		if _, err := expr(t, text).Odds(); !errors.Is(err, want) {
			t.Errorf("the odds of %s give %v, want %v", text, err, want)
		}
	}
}

func TestFindDiceAmongWords(t *testing.T) {
	for text, want := range map[string][]string{
		"1d6 rats and 2d×10 coins.":        {"1d6", "2d×10"},
		"Dazed for 1d+1 turns (D4 if big)": {"1d+1", "D4"},
		"1d8+1d6 + 2 damage, 1d6/day":      {"1d8+1d6 + 2", "1d6"},
		"(1d4+1) x 1,000 gp or 3d6gp":      {"(1d4+1) x 1,000", "3d6"},
		"1d4 +1 arrows":                    {"1d4"},
		"1d6 - 2 are asleep":               {"1d6"},
		"1d4+1 x 10 feet":                  {"1d4"},
		"a 2d6-foot pit, d% of it wet":     {"2d6", "d%"},
		"ネズミ1d6匹":                          {"1d6"},
		"a 3D map, 2 dice, R2D2, 2days":    nil,
		"odd6 3dIQ 500d6":                  nil,
	} {
		var got []string
		for _, m := range dice.Find(text) {
			if got = append(got, text[m.Start:m.End]); m.Expr != expr(t, text[m.Start:m.End]) {
				t.Errorf("%q in %q is read as %v", text[m.Start:m.End], text, m.Expr)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has the dice %q, want %q", text, got, want)
		}
	}
}

func FuzzParseExpr(f *testing.F) {
	for _, seed := range []string{"1d8+1d6+2", "(1d4-3)/2*10", "4d6 drop lowest", "-3+d66", "2 dice x 1,000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		dice.Find(text)
		e, err := dice.ParseExpr(text)
		if err != nil {
			return
		}
		if again := expr(t, e.String()); again != e {
			t.Errorf("%q is written %v, which is read as %v", text, e, again)
		}
		if total := e.Roll(dice.Seeded(1)).Total; total < e.Min() || total > e.Max() {
			t.Errorf("%v rolls %d, outside %d to %d", e, total, e.Min(), e.Max())
		}
		if odds, err := e.Odds(); err == nil && (odds.Outcomes[0].Total != e.Min() || odds.Outcomes[len(odds.Outcomes)-1].Total != e.Max()) {
			t.Errorf("the odds of %v do not run from %d to %d", e, e.Min(), e.Max())
		}
	})
}
