//go:build cgo && !nogui && linux

package ui_test

import "testing"

func TestALandscapeIsReadPickedAndUndone(t *testing.T) {
	t.Parallel()
	world := []string{"--size", "160x96", "--seed", "2", "--rule", "slider", "--across", "b=0:1"}
	w := open(t, append(world, "--speed", "0")...)
	w.ExpectIn("values across", "{100% ")
	w.Move(w.cell(110, 40))
	w.Expect("rule here", "B3=0.75/S23,4=0.75 at b=0.75")
	w.ClickAt(w.cell(40, 40))
	w.Expect("rule", "B3=0.25/S23,4=0.75")
	w.typeInto("Knob s", "90,0")
	w.Expect("rule", "B3=0.25/S23,4=0.9")
	w.Key("ctrl+z", "ctrl+z", "Tab", "Tab")
	w.Expect("digest", headless(t, append(world, "--steps", "2")...))
}

func TestLinkedSlidersAreRampedIntoALoop(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "max", "--engine", "cpu")
	w.Click("Link…", "Choose Empty → Alive 3", "Choose Alive → Alive 4", "Link them")
	w.Expect("rule", "B3=0.5/S23,4=0.5")
	w.Click("Vary k", "Ramp from here and back item")
	w.Expect("legs of the loop", "2")
	w.Expect("rule", "B3=0.5/S23,4=0.5")
}
