package chart

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"
)

func render(t *testing.T, title string, bars []Bar) image.Image {
	t.Helper()
	data, err := Bars(title, bars)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// count gives the number of pixels of colour c in r.
func count(img image.Image, r image.Rectangle, c color.RGBA) int {
	n := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if color.RGBAModel.Convert(img.At(x, y)) == c {
				n++
			}
		}
	}
	return n
}

func TestBarsAreInProportion(t *testing.T) {
	var bars []Bar
	for i, share := range []float64{0.5, 0.25, 1e-9, 0} {
		bars = append(bars, Bar{"Dazed", "1%", share, color.RGBA{255, uint8(i), 0, 255}})
	}
	img := render(t, "Odds", bars)
	full := count(img, img.Bounds(), bars[0].Color) / barHeight
	if full < width/2 {
		t.Errorf("the largest bar is %d px long, want most of the row", full)
	}
	for i, want := range []int{full, (full + 1) / 2, thinnestBar, 0} {
		if got := count(img, img.Bounds(), bars[i].Color) / barHeight; got != want {
			t.Errorf("share %v is %d px long, want %d", bars[i].Share, got, want)
		}
	}
}

func TestLongTextStaysInsideTheMargin(t *testing.T) {
	long := strings.Repeat("W世", 50)
	img := render(t, long, []Bar{{long, long, 1, color.RGBA{R: 255, A: 255}}})
	edge := image.Rect(width-margin+1, 0, width, img.Bounds().Dy())
	if count(img, edge, color.RGBA{0x2b, 0x2d, 0x31, 0xff}) != edge.Dx()*edge.Dy() {
		t.Error("the right margin is not plain background")
	}
	if count(img, image.Rect(0, 0, width, titleHeight), color.RGBA{0xf2, 0xf3, 0xf5, 0xff}) == 0 {
		t.Error("the title is missing")
	}
}

func TestImpossibleChartsAreRefused(t *testing.T) {
	for _, bars := range [][]Bar{{{Share: -0.1}}, {{Share: 1.1}}, {{Share: math.NaN()}}, make([]Bar, maxBars+1)} {
		if _, err := Bars("Odds", bars); err == nil {
			t.Errorf("%d bars, the first with share %v: no error", len(bars), bars[0].Share)
		}
	}
}

func BenchmarkBars(b *testing.B) {
	bars := make([]Bar, 16)
	for i := range bars {
		bars[i] = Bar{fmt.Sprint("Serious brain damage ", i), "12.34%", float64(i) / 16, color.RGBA{R: 200, A: 255}}
	}
	for b.Loop() {
		if _, err := Bars("Psychic Blast against IQ 12", bars); err != nil {
			b.Fatal(err)
		}
	}
}
