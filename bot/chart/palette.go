package chart

import "image/color"

// A palette starts with shades from the background to the text's colour, which
// smooth the edges of letters. The bars' colours follow, one each.
const (
	shades        = 16
	trackIndex    = 1 // the faintest shade lies behind each bar
	firstBarIndex = shades
)

func palette(bars []Bar) color.Palette {
	var p color.Palette
	for shade := range shades {
		mix := func(paper, ink int) uint8 { return uint8(paper + (ink-paper)*shade/(shades-1)) }
		p = append(p, color.RGBA{mix(0x2b, 0xf2), mix(0x2d, 0xf3), mix(0x31, 0xf5), 0xff})
	}
	for _, b := range bars {
		p = append(p, color.RGBA{b.Color.R, b.Color.G, b.Color.B, 0xff})
	}
	return p
}
