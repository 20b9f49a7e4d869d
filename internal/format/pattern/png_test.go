package pattern_test

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
)

func TestAGliderInAnyTwoShades(t *testing.T) {
	gray := func(level uint16) color.Color { return color.Gray16{level} }
	for name, c := range map[string]struct{ ground, speck, cell color.Color }{
		"a mask of 0 and 1":                {gray(0), gray(0), gray(0x101)},
		"the same in 16 bits":              {gray(0), gray(0), gray(1)},
		"12 bits, with noise":              {gray(90), gray(700), gray(4095)},
		"pale":                             {gray(50_000), gray(52_000), color.White},
		"dim blue":                         {color.Black, color.Black, color.RGBA{0, 0, 60, 255}},
		"white on red":                     {color.RGBA{255, 0, 0, 255}, color.RGBA{255, 0, 0, 255}, color.White},
		"bright, by half and not by range": {gray(20_000), gray(32_000), gray(34_000)},
	} {
		picture := image.NewRGBA64(image.Rect(0, 0, 5, 5))
		draw.Draw(picture, picture.Rect, image.NewUniform(c.ground), image.Point{}, draw.Src)
		picture.Set(4, 4, c.speck)
		for _, at := range []image.Point{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}} {
			picture.Set(at.X, at.Y, c.cell)
		}
		var file strings.Builder
		check(t, png.Encode(&file, picture))
		if got := drawing(t, must(pattern.Parse(name, file.String()))(t)); got != glider {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestFaultsBesideThePixelsArePassedOver(t *testing.T) {
	const rows = "\x00\x00\xff\x00" + "\x00\x00\x00\xff" + "\x00\xff\xff\xff"
	const passes = "\x00\x00" + "\x00\x00" + "\x00\xff\xff" + "\x00\xff\x00\xff" + "\x00\x00\x00\xff"
	head := func(interlace string) string {
		return "\x89PNG\r\n\x1a\n" + chunk("IHDR", "\x00\x00\x00\x03\x00\x00\x00\x03\x08\x00\x00\x00"+interlace)
	}
	plain, packed, end := head("\x00"), deflated(rows), chunk("IEND", "")
	pixels := chunk("IDAT", packed)
	spoiled := func(chunk string) string { return chunk[:len(chunk)-4] + "oops" }
	for name, file := range map[string]string{
		"a profile's checksum":  plain + spoiled(chunk("iCCP", "p")) + pixels + end,
		"a time's, after them":  plain + pixels + spoiled(chunk("tIME", "1234567")) + end,
		"the end's":             plain + pixels + spoiled(end),
		"no end":                plain + pixels,
		"bytes after the end":   plain + pixels + end + chunk("IDAT", "more"),
		"a surplus row":         plain + chunk("IDAT", deflated(rows+"\x00\xff\xff\xff")) + end,
		"a surplus, interlaced": head("\x01") + chunk("IDAT", deflated(passes+"\x00")) + end,
		"padding":               plain + chunk("IDAT", packed+strings.Repeat("\x00", 9000)) + end,
		"pixels in two chunks":  plain + chunk("IDAT", packed[:5]) + chunk("IDAT", packed[5:]) + end,
	} {
		p, err := pattern.Parse(name, file)
		if err != nil || drawing(t, p) != glider {
			t.Errorf("%s: no glider, %v", name, err)
		}
	}
	for name, file := range map[string]string{
		"the pixels' checksum": plain + spoiled(pixels) + end,
		"the header's":         spoiled(plain) + pixels + end,
		"a row too few":        plain + chunk("IDAT", deflated(rows[:8])) + end,
		"a cut":                plain + pixels[:len(pixels)-9],
		"no header":            plain[:6],
	} {
		if err := refusal(file); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
