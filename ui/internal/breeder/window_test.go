//go:build cgo && !nogui && linux

package breeder_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cli"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m, cli.Main) }

func start(t *testing.T, args ...string) *uitest.Window {
	return uitest.Start(t, append(args, "--size", "200", "--seed", "1", "--engine", "cpu", "--speed", "0")...)
}

func TestTheWorldIsUntouchedUntilARuleIsTaken(t *testing.T) {
	w := start(t)
	w.Menu("Window", "Breeder")
	w.Expect("breeder tile 4", "B3/S23")
	mutant := w.Fact("breeder tile 0")
	w.Click("breeder tile 0")
	w.Expect("breeder tile 4", mutant)
	w.Click("Go back")
	w.Expect("breeder tile 4", "B3/S23")
	w.Expect("breeder tile 0", mutant)

	w.Click("Surprise me")
	w.Until("a find", func(r uitest.Report) bool {
		return r.Has("breeder tile 0") && r.Facts["breeder tile 0"] != mutant
	})
	w.Click("breeder tile 0")
	find := w.Until("a new parent", func(r uitest.Report) bool {
		return r.Has("breeder tile 4") && r.Facts["breeder tile 4"] != "B3/S23"
	}).Facts["breeder tile 4"]
	w.Expect("rule", "B3/S23")
	w.Click("Take the rule")
	w.Expect("rule", find)

	w.Fill("Rule text", "B36/S23\n")
	w.Expect("breeder tile 4", "B36/S23")
	w.Click("Go back")
	w.Expect("breeder tile 4", find)
	w.Click("Start it afresh")
	w.Expect("rule", find)
	w.Click("Surprise me") // which closing the window must stop
}

func TestAFileOfFindsOpensAsAGallery(t *testing.T) {
	finds, err := filepath.Abs("../../../internal/lab/discover/testdata/version1.csv")
	if err != nil {
		t.Fatal(err)
	}
	w := start(t, finds)
	w.Find("Bead in the gallery")
	w.Expect("rule", "B3/S23")
	w.Click("Bead in the gallery")
	w.Expect("rule", "B47/S12456,3=0.8")

	other := filepath.Join(t.TempDir(), "other.csv")
	if err := os.WriteFile(other, []byte("item,count\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	w.Drop(other)
	w.ExpectIn("notice", "not a file of finds")

	w.Menu("Window", "Gallery")
	w.Drop(filepath.Join(finds, "../../../../rule/ruletext/finds.csv"))
	w.Click("Embers in the gallery")
	w.ExpectIn("rule", "B235,4=0.95")
}
