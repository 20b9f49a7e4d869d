package critical

import (
	"image"
	"maps"
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// This file reads from a rule what kinds of transition it can have.

func keepsEmpty(r life.Rule) bool { return r.ChanceAmid(false, 0).Threshold() == 0 }
func keepsFull(r life.Rule) bool  { return r.ChanceAmid(true, 0xff) == life.Certain() }

func neverRecovers(r life.Rule) bool { return r.States() > 2 && r.Prob(life.Fading).Threshold() == 0 }

// restsOnlyEmpty reports whether the empty world is the one trap: no birth or survival is certain.
func restsOnlyEmpty(r life.Rule) bool {
	certain := func(e life.Entry) bool { return e != life.Fading && r.Prob(e) == life.Certain() }
	return keepsEmpty(r) && !slices.ContainsFunc(r.Entries(), certain)
}

// neverRests reports whether every entry is left to chance, so that no world can trap itself.
func neverRests(r life.Rule) bool {
	certain := func(e life.Entry) bool { return r.Prob(e).Threshold() == 0 || r.Prob(e) == life.Certain() }
	return !slices.ContainsFunc(r.Entries(), certain)
}

// actsInLine reports whether the cells that decide a cell's fate lie on a line. A world is then many automata
// of one dimension.
func actsInLine(r life.Rule) bool {
	deciding := map[image.Point]bool{}
	for around := range 256 {
		born, survives := r.ChanceAmid(false, uint8(around)), r.ChanceAmid(true, uint8(around))
		if born != survives || r.States() > 2 {
			deciding[image.Point{}] = true
		}
		for i, neighbor := range life.Neighbors() {
			other := uint8(around) ^ 1<<i
			if born != r.ChanceAmid(false, other) || survives != r.ChanceAmid(true, other) {
				deciding[neighbor] = true
			}
		}
	}
	cells := slices.Collect(maps.Keys(deciding))
	for i := 2; i < len(cells); i++ {
		along, off := cells[1].Sub(cells[0]), cells[i].Sub(cells[0])
		if along.X*off.Y != along.Y*off.X {
			return false
		}
	}
	return true
}
