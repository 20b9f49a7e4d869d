//go:build cgo && !nogui && linux

package ui_test

import (
	"path/filepath"
	"testing"
)

func TestACountOpensIntoItsArrangements(t *testing.T) {
	onEachEngine(t, func(t *testing.T, engine string) {
		world := []string{"--size", "64", "--seed", "2", "--engine", engine}
		w := open(t, append(world, "--rule", "JustFriends", "--speed", "0")...)
		w.Expect("Empty → Alive 2", "2-a")
		w.Click("Arrangements of 2")
		w.typeInto("Empty → Alive 2a", "25")
		w.Expect("rule", "B2-a,2a=0.25/S12")
		w.Expect("Empty → Alive 2", "mixed")
		w.Key("Tab", "Tab")
		w.Expect("digest", headless(t, append(world, "--rule", "B2-a,2a=0.25/S12", "--steps", "2")...))
	})
}

func TestArrangementsAreNamedAndCounted(t *testing.T) {
	t.Parallel()
	block := writeFile(t, filepath.Join(t.TempDir(), "block.rle"), "x = 2, y = 2, rule = B3/S2-i34q:T4,4\n2o$2o!")
	w := open(t, block, "--speed", "0")
	w.Click("Arrangements of 3")
	w.Expect("share of Alive → Alive 3a", "25%")
	w.Move(w.cell(1, 1))
	w.ExpectIn("cell", "neighbors 3a, alive next 100%")
}

func TestALongRuleLeavesRoomForTheCellAndGoesIntoANewWorld(t *testing.T) {
	t.Parallel()
	const letters = "B2a=0.11,2c=0.12,2e=0.13,3a=0.14,3c=0.15,3e=0.16,4a=0.17,4c=0.18,4e=0.19/S2i=0.21,2k=0.22,3q=0.23"
	w := open(t, "--rule", letters+",4z=p", "--across", "p=0:1", "--size", "96", "--speed", "0", "--engine", "cpu")
	w.Move(w.cell(40, 40))
	w.ExpectIn("rule here", "4z=0.5 at p=0.5")
	if cell, field := w.Find("cell"), w.Find("field"); cell.Max.X > field.Max.X {
		t.Errorf("the cell is described at %v, beyond %v", cell, field)
	}
	w.Key("ctrl+n")
	w.Fill("Size", "96x32\n")
	w.Expect("size", "96x32")
	w.ExpectIn("rule", letters)
}

func TestTheWheelSparesLettersAndAnArrangementTakesAKnob(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--rule", "JustFriends", "--speed", "0")
	w.Move(w.Middle("Empty → Alive 2"))
	w.Send("keydown", "ctrl", "click", "4", "keyup", "ctrl")
	w.Click("Arrangements of 2", "Vary Empty → Alive 2a", "Give it a knob item")
	w.typeInto("Knob b2a", "25")
	w.Expect("rule", "B2-a,2a=0.25/S12")
}
