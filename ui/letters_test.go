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
