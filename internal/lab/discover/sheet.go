package discover

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

const (
	sheetGap   = 8
	lineHeight = 13
	ruleLines  = 3
)

// Tile is a world on a contact sheet. Its rule is written under its title.
type Tile struct {
	World
	Title string
}

// Tiles numbers the finds, and gives each its name or else its kind.
func Tiles(finds []Find) (tiles []Tile) {
	for i, f := range finds {
		title := fmt.Sprintf("%d  %s", i+1, cmp.Or(f.Name, Word(f.Kind)))
		if f.Lasts == Passing {
			title += " (passing)"
		}
		tiles = append(tiles, Tile{f.World, title})
	}
	return tiles
}

// SaveSheet draws each world at the end of its proof, in a PNG file.
func SaveSheet(ctx context.Context, runner *lab.Runner, path string, tiles []Tile) error {
	var worlds []World
	for _, tile := range tiles {
		worlds = append(worlds, tile.World)
	}
	portraits, err := Portraits(ctx, runner, Proof, worlds)
	if err != nil {
		return err
	}
	face, err := labelFace()
	if err != nil {
		return err
	}
	columns := max(1, min(len(tiles), max(4, int(math.Ceil(math.Sqrt(1.5*float64(len(tiles))))))))
	rows := max(1, (len(tiles)+columns-1)/columns)
	pitch := image.Pt(Proof.Side+sheetGap, Proof.Side+(1+ruleLines)*lineHeight+sheetGap)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch.X+sheetGap, rows*pitch.Y+sheetGap))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for i, tile := range tiles {
		corner := image.Pt(i%columns*pitch.X+sheetGap, i/columns*pitch.Y+sheetGap)
		draw.Draw(sheet, portraits[i].Rect.Add(corner), portraits[i], image.Point{}, draw.Src)
		pen := font.Drawer{Dst: sheet, Src: image.Black, Face: face, Dot: fixed.P(corner.X, corner.Y+Proof.Side)}
		write(&pen, tile.Title, 1)
		pen.Src = image.NewUniform(color.Gray{90})
		write(&pen, tile.Rule.String(), ruleLines)
	}
	return atomicfile.Write(path, func(w io.Writer) error { return png.Encode(w, sheet) })
}

func labelFace() (font.Face, error) {
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(typeface, &opentype.FaceOptions{Size: 11, DPI: 72, Hinting: font.HintingFull})
}

// write puts text on the lines under the pen, as wide as a tile, and cuts short what does not fit.
func write(pen *font.Drawer, text string, lines int) {
	left, rest := pen.Dot.X, []rune(text)
	for line := range lines {
		n := 0
		for n < len(rest) && pen.MeasureString(string(rest[:n+1])+"…") <= fixed.I(Proof.Side) {
			n++
		}
		pen.Dot.Y += fixed.I(lineHeight)
		pen.DrawString(string(rest[:n]))
		if rest = rest[n:]; len(rest) > 0 && line == lines-1 {
			pen.DrawString("…")
		}
		pen.Dot.X = left
	}
}
