//go:build cgo && !nogui && linux

package ui_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestStatesAreRaisedDrawnCopiedAndBroughtBack(t *testing.T) { onEachEngine(t, editStates) }

func editStates(t *testing.T, engine string) {
	row := writeFile(t, filepath.Join(t.TempDir(), "row.rle"), "x = 2, y = 1, rule = B2/S:T8,8\n2o!")
	w := open(t, row, "--speed", "0", "--engine", engine)
	w.typeInto("States", "5")
	w.typeInto("Fading → Next", "50")
	w.Expect("rule", "B2/S/C5=0.5")
	w.tool("Draw")
	w.typeInto("State drawn", "4")
	w.ClickAt(w.cell(0, 0))
	w.ExpectIn("cell", "fading, state 4, moves on 50%")
	w.typeInto("States", "3")
	w.Move(w.cell(0, 0))
	w.ExpectIn("cell", "empty")
	w.Key("ctrl+z")
	w.ExpectIn("cell", "state 4")
	w.Key("ctrl+a", "x", "ctrl+c")
	if got := w.Clipboard(); !strings.HasSuffix(got, "rule = /2/5\n7.D4$3.2A!\n") {
		t.Errorf("the clipboard has %q", got)
	}
}
