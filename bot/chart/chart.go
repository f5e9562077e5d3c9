// Package chart draws bar charts that read well on a phone in Discord's dark
// theme.
package chart

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// The layout, in pixels. A phone shows the picture at half this size.
const (
	width       = 600
	margin      = 12
	gap         = 12
	titleSize   = 28
	titleHeight = 56
	textSize    = 25
	rowHeight   = 38
	barHeight   = 24
	maxLabel    = 300
	maxFigure   = 130
	thinnestBar = 3 // so that a rare outcome differs from an impossible one
)

// maxBars keeps every bar's colour within one palette.
const maxBars = 64

// A Bar is one row of a chart.
type Bar struct {
	Label  string
	Figure string  // the share as it is printed: "12.50%"
	Share  float64 // from 0 to 1
	Color  color.RGBA
}

// Bars draws up to 64 horizontal bars as a PNG. The largest share fills its row,
// and text that is too long is cut short. It is safe for concurrent use.
func Bars(title string, bars []Bar) ([]byte, error) {
	if err := validate(bars); err != nil {
		return nil, err
	}
	heading, err := newPen(gobold.TTF, titleSize)
	if err != nil {
		return nil, err
	}
	text, err := newPen(goregular.TTF, textSize)
	if err != nil {
		return nil, err
	}
	img := image.NewPaletted(image.Rect(0, 0, width, titleHeight+len(bars)*rowHeight+margin), palette(bars))
	heading.write(img, margin, margin+titleSize, heading.fit(title, width-2*margin))
	drawRows(img, text, bars)

	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, img); err != nil {
		return nil, fmt.Errorf("encode chart: %w", err)
	}
	return out.Bytes(), nil
}

func validate(bars []Bar) error {
	if len(bars) > maxBars {
		return fmt.Errorf("a chart holds %d bars, not %d", maxBars, len(bars))
	}
	for _, b := range bars {
		if math.IsNaN(b.Share) || b.Share < 0 || b.Share > 1 {
			return fmt.Errorf("bar %q: share %v is not from 0 to 1", b.Label, b.Share)
		}
	}
	return nil
}

// drawRows sets labels, bars and figures in three columns.
func drawRows(img *image.Paletted, text pen, bars []Bar) {
	labels, figures, largest := 0, 0, 0.0
	for _, b := range bars {
		labels = max(labels, min(text.measure(b.Label), maxLabel))
		figures = max(figures, min(text.measure(b.Figure), maxFigure))
		largest = max(largest, b.Share)
	}
	left, right := margin+labels+gap, width-margin-figures-gap
	for i, b := range bars {
		top := titleHeight + i*rowHeight + (rowHeight-barHeight)/2
		baseline := top + barHeight - 3
		figure := text.fit(b.Figure, figures)
		text.write(img, margin, baseline, text.fit(b.Label, labels))
		text.write(img, width-margin-text.measure(figure), baseline, figure)

		row := image.Rect(left, top, right, top+barHeight)
		fill(img, row, trackIndex)
		if b.Share > 0 {
			row.Max.X = left + max(thinnestBar, int(math.Round(b.Share/largest*float64(row.Dx()))))
			fill(img, row, firstBarIndex+uint8(i))
		}
	}
}

func fill(img *image.Paletted, r image.Rectangle, index uint8) {
	stripe := bytes.Repeat([]byte{index}, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(img.Pix[img.PixOffset(r.Min.X, y):], stripe)
	}
}
