package statblock_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/psibot/psibot/bot/statblock"
)

const sample = `Zoë, wizard, age 30
ST 12, DX 13 (11), IQ 18, MA 10 (8), PSI 14
Talents: Detect Lies, Languages (Elvish, Orcish)
Spells: Fire (IQ 9), Blur (IQ 8)
Weapons: staff (ST 9, DX -1)

Ma Baker
ST 14 (16), DX 11, IQ 9
`

func sampleFigures() []statblock.Figure {
	return []statblock.Figure{
		{Name: "Zoë", ST: 12, DX: 11, IQ: 18, MA: 8, PSI: 14,
			Talents: []string{"Detect Lies", "Languages (Elvish, Orcish)", "Fire (IQ 9)", "Blur (IQ 8)"}},
		{Name: "Ma Baker", ST: 14, DX: 11, IQ: 9, MA: 10},
	}
}

func check(t *testing.T, text string, want []statblock.Figure) {
	t.Helper()
	got, err := statblock.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("Parse(%q) (-want +got):\n%s", text, diff)
	}
}

func TestSpellingsOfOneText(t *testing.T) {
	for name, edits := range map[string][]string{
		"as it is":            {},
		"byte order mark":     {"Zoë", "\ufeffZoë"},
		"CRLF":                {"\n", "\r\n"},
		"lone CR":             {"\n", "\r"},
		"double spaced":       {"\n", "\n\n"},
		"no blank lines":      {"\n\n", "\n"},
		"non-breaking spaces": {" ", "\u00a0"},
		"tabs":                {" ", "\t"},
		"letter case":         {"ST", "st", "DX", "Dx", "PSI", "psi", "Talents", "TALENTS"},
		"joiners":             {"ST 12", "ST: 12", "DX 13", "DX13", "IQ 18", "IQ=18", "PSI 14", "PSI – 14"},
		"semicolons":          {", DX", "; DX", ", IQ", "; IQ"},
		"only spaces":         {", DX", " DX", ", IQ", " IQ", ", MA", " MA"},
		"dashes between":      {", DX", " – DX", ", IQ", " - IQ"},
		"one score a line":    {", DX 1", "\nDX 1", ", IQ", "\nIQ", ", MA", "\nMA", ", PSI", "\nPSI"},
		"adjDX":               {"13 (11)", "13, adjDX 11"},
		"adjDX in brackets":   {"(11)", "[adj. DX 11]"},
		"mana":                {"IQ 18", "IQ 18, Mana 4"},
		"PSI below the lists": {", PSI 14", "", "Weapons", "PSI: 14\nWeapons"},
		"title":               {"Zoë", "# Our party\n=====\nZoë"},
		"section title":       {"Ma Baker", "The villains\n\nMa Baker"},
		"wrapped at a comma":  {"Lies, ", "Lies,\n  ", "Spells: ", "Spells:\n"},
		"wrapped in brackets": {"Elvish, ", "Elvish,\n"},
		"wrapped in an item":  {"Languages ", "Languages\n"},
		"include":             {"Talents:", "Talents include:", "Spells:", "Spells include"},
		"bold":                {"Zoë", "**Zoë**", "ST", "**ST**", "Talents:", "**Talents:**"},
		"bulleted lines":      {"\n", "\n- "},
		"bulleted items":      {": Detect Lies, ", ":\n* Detect Lies\n* "},
		"one item a line":     {": Detect Lies, ", ":\nDetect Lies\n"},
		"name beside scores":  {"30\n", "30: ", "Baker\n", "Baker – "},
		"scores in brackets":  {"Baker\n", "Baker (", "IQ 9\n", "IQ 9)\n"},
		"all on one line":     {"30\n", "30, ", "14\n", "14. ", ")\nSpells", "); Spells"},
		"labelled name":       {"Ma Baker\n", "Name: Ma Baker\nRace: human\nAttributes: "},
	} {
		t.Run(name, func(t *testing.T) {
			check(t, strings.NewReplacer(edits...).Replace(sample), sampleFigures())
		})
	}
}

func TestUTF16(t *testing.T) {
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	check(t, text, sampleFigures())
}

func TestRefusals(t *testing.T) {
	const scores = "ST 12, DX 11, IQ 9"
	const grog = "Grog\n" + scores
	for _, c := range []struct{ text, want string }{
		{"", "no figure"},
		{"Shopping\neggs, milk", "no figure"},
		{scores, "line 1: these scores have no name"},
		{grog + "\nTalents: Bow\n" + scores, "line 4: these scores have no name"},
		{grog + "\nTalents: Bow,\nSword\n" + scores, "line 5: these scores have no name"},
		{grog + "\nTalents:\n- Bow\n- Sword\n" + scores, "line 6: these scores have no name"},
		{grog + "\n\n" + scores, "line 4: ST is given twice"},
		{"Grog\nST 12, DX 11", "line 2: this figure has no IQ"},
		{grog + "\n\nVex\nPSI 12", "line 5: this figure has no ST"},
		{"Grog\nST 120, DX 11, IQ 9", "line 2: ST “120” is too high"},
		{"Grog\nST twelve, DX 11, IQ 9", "line 2: ST needs one whole number"},
		{"Grog\nST 1O, DX 11, IQ 9", "line 2: ST needs one whole number"},
		{"Grog\nST -3, DX 11, IQ 9", "line 2: ST needs one whole number"},
		{grog + ".5", "line 2: IQ needs one whole number"},
		{grog + ", MA 8/16", "line 2: MA needs one whole number"},
		{grog + "\nPSI high", "line 3: PSI needs one whole number"},
		{grog + ", PIS 12 or thereabouts", "line 2: “PIS 12 or …” is not a score"},
		{"Grog\nST 12, DX 11 (-2), IQ 9", "line 2: the brackets after DX"},
		{"Zo\xeb\n" + scores, "line 1: this is not UTF-8"},
		{"Talents: Bow\n" + grog, "line 1: this list belongs to no figure"},
		{grog + "\nTalents: Bow\n\nVex\nTalents: Sword", "line 6: this figure already has"},
		{grog + "\nTalents: Bow (long, Sword", "line 3: the brackets"},
		{grog + "\nTalents: Bow, Detect\n\nLies, Sword", "line 5: this may be more of the list"},
		{grog + "\nTalents: Bow, He has been grumpy since the war", "line 3: “He has bee…” is too long"},
		{grog + "\nTalents: Bow, Ax\nGrumpy", "line 4: this may be more of the list"},
		{grog + "\nTalents: Bow, Ax\nGrumpy, tall", "line 4: this may be more of the list"},
		{"Grog\nBig orc\n" + scores, "line 2: either this or the line above"},
		{"Name: Grog\nRace: orc\nBig fellow\n" + scores, "line 3: either this or the line above"},
		{"Grog\n\nA big orc\n" + scores, "line 3: either this or the line above"},
		{grog + "\nTalents: Bow\n\nVex\nThin elf\n" + scores, "line 6: either this or the line above"},
		{grog + strings.Repeat("\nNotes: x", 20_000), "line 20001: one import takes at most 20000 lines"},
		{strings.Repeat(grog+"\n", 501), "line 1002: one import takes at most 500"},
	} {
		if _, err := statblock.Parse(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("Parse(%.80q) = %v, want an error with %q", c.text, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("- Grog (ST12 adjDX=9 IQ: 8); Talents include Bow,\r* Ax")
	f.Fuzz(func(t *testing.T, text string) {
		figures, err := statblock.Parse(text)
		if err != nil {
			if say := err.Error(); len(say) > 250 || !utf8.ValidString(say) || !strings.Contains(say, "line ") {
				t.Fatalf("unfit to show: %q", say)
			}
			return
		}
		if len(figures) == 0 {
			t.Fatal("neither a figure nor an error")
		}
		for _, g := range figures {
			if g.Name == "" || strings.Contains(g.Name, ",") || min(g.ST, g.DX, g.IQ, g.MA, g.PSI) < 0 || max(g.ST, g.DX, g.IQ, g.MA, g.PSI) > 99 {
				t.Fatalf("impossible figure %+v", g)
			}
		}
	})
}

func BenchmarkParse2MB(b *testing.B) {
	for name, unit := range map[string]string{"one line": "Bow, ", "wrapped": "Bow,\n", "labels": "x; Notes: ", "scores": "\nMA 1"} {
		text := "Grog\nST 12, DX 11, IQ 9\nTalents: " + strings.Repeat(unit, 2<<20/len(unit))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = statblock.Parse(text) // a refusal must be quick too
			}
		})
	}
}
