//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

func TestWeightsAndEffects(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0")
	w.Click("Weights", "von Neumann (V)", "Empty → Alive 5", "Edit…")
	w.typeInto("Weight NE", "0.123")
	w.ExpectIn("notice", "finer than a hundredth")
	w.typeInto("Weight NE", "0.5")
	w.Expect("rule", "B3/S23/W0,1,0.5,1,1,0,1,0") // the grayed slider took no click

	w.Click("Gallery")
	w.Fill("Search the gallery", "hexagon\n")
	w.Click("Hexagon (hex 0) in the gallery")
	w.Expect("moving", "true")
	w.typeInto("Timeline", "0")
	w.Key("Tab")
	w.Expect("digest", headless(t, "--size", "112", "--patch", "40", "--seed", "1", "--rule", "B3/S23,0145678=0.75/W1,0,1,1,1,1,0,1", "--steps", "1"))
}

func TestDrawingInTwoColors(t *testing.T) {
	t.Parallel()
	onEachEngine(t, func(t *testing.T, engine string) {
		w := open(t, "--engine", engine, "--size", "40x30", "--colors", "2", "--fill", "0", "--speed", "0")
		w.ClickAt(w.cell(5, 5))
		w.Click("Draw o")
		w.tool("Draw")
		w.Drag(w.cell(6, 5), w.cell(7, 5))
		w.Move(w.cell(2, 20))
		w.Key("Tab", "Tab", "shift+Tab")
		colors := picture.TwoColors()
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(6, 4): colors.O[0], w.cell(6, 5): colors.O[1], w.cell(5, 5): black})
		w.Key("ctrl+r")
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(5, 5): colors.X[0], w.cell(7, 5): colors.O[0]})
		w.Key("Tab", "Tab", "g")
		w.Expect("plot of o", "0.0025")
		w.Expect("plot of x", "0")
	})
}

func TestRecentChangeShowsDeaths(t *testing.T) {
	t.Parallel()
	onEachEngine(t, func(t *testing.T, engine string) {
		w := open(t, "--engine", engine, "--size", "40x30", "--fill", "1", "--speed", "0")
		w.Click("Colors", "change item", "Step")
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(9, 9): picture.MustLook("change").Palette(life.Shape{}).Died})
	})
}
