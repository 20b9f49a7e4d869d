//go:build cgo && !nogui && linux

package ui_test

import "testing"

func TestSwitchingEnginesLeavesTheWorldAsItIs(t *testing.T) {
	world := []string{"--size", "200x90", "--rule", "async", "--seed", "3", "--colors", "2"}
	w := open(t, append(world, "--speed", "0", "--engine", "cpu")...)
	for _, engine := range []string{"ref", "cpu"} {
		w.Key("Tab")
		w.Click("Engine", engine)
		w.Expect("engine", engine)
	}
	w.Expect("digest", headless(t, append(world, "--steps", "2")...))
}
