//go:build cgo && !nogui && linux

package laboratory_test

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/cli"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m, cli.Main) }

func open(t *testing.T, panel string, args ...string) *uitest.Window {
	w := uitest.Start(t, append([]string{"--size", "200", "--seed", "1", "--engine", "cpu", "--speed", "0"}, args...)...)
	w.Menu("Window", panel)
	return w
}

func TestTheAtlasShowsRegimesZoomsAndHandsOverARule(t *testing.T) {
	w := open(t, "Atlas")
	w.Expect("tile 1,1", "frozen ash")
	w.Expect("tile 8,4", "chaos")
	w.Expect("tile 8,8", "labyrinth")
	w.Click("Hold", "tile 4,6")
	w.Expect("rule", "B3=0.5/S23,4=0.75")

	w.Drag(w.Middle("tile 2,8"), w.Middle("tile 4,6"))
	w.Expect("atlas range", "0.25 to 0.5, 0.75 to 1")
	w.Click("tile 0,4")
	w.Expect("rule", "B3=0.25/S23,4=0.875")
	w.Click("Zoom out")
	w.Expect("atlas range", "0 to 1, 0 to 1")

	// The other sliders are the big world's: with these no cell ever dies.
	w.Fill("Rule text", "B012345678/S012345678\n")
	w.Expect("tile 8,8", "full")
	w.Click("Up", "Empty → Alive 2", "tile 8,0")
	w.Expect("rule", "B01345678/S012345678")
	w.Menu("Window", "Atlas")
}

func TestTheRegimeAndTheMeanFieldFollowTheSliders(t *testing.T) {
	w := open(t, "Regime and mean field")
	w.Expect("fixed points", "Fixed points: stable 0, 0.37; unstable 0.192")
	w.Fill("Rule text", "B3/S12345\n")
	w.Expect("regime", "labyrinth")
	w.Fill("Rule text", "B/S\n")
	w.Expect("regime", "extinct")
	w.Expect("fixed points", "Fixed points: stable 0; unstable none")
	w.Expect("generation", "0")
}

func TestTheAtlasKeepsARulesLetters(t *testing.T) {
	w := open(t, "Atlas", "--rule", "tlife")
	w.Click("Hold", "tile 4,8")
	w.Expect("rule", "B3=0.5/S2-i34q")
}
