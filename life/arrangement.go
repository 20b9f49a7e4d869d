package life

import (
	"cmp"
	"image"
	"math/bits"
	"slices"
	"strconv"
)

// Arrangements is the number of ways in which eight neighbors can lie, if turns
// and reflections make no difference.
const Arrangements = 51

// Fading is the entry of all fading cells, in a rule with more than two states. Its chance is
// that of moving on to the next state. It follows the entries by count and by arrangement.
const Fading Entry = Entries + 2*Arrangements

// AllEntries counts the entries of all three kinds.
const AllEntries = Entries + 2*Arrangements + 1

// drawn has Hensel's letters for 1 to 4 neighbors. With 5 to 7, a letter stands for
// the same picture of the empty ones.
var drawn = [...][4]string{
	{
		" c   e ",
		"#.. .#.",
		"... ...",
		"... ...",
	},
	{
		" a   c   e   i   k   n ",
		"##. #.# .#. ... #.. ..#",
		"... ... #.. #.# ..# ...",
		"... ... ... ... ... #..",
	},
	{
		" a   c   e   i   j   k   n   q   r   y ",
		"##. #.# .#. ### .## .#. #.# .## #.. #..",
		"#.. ... #.# ... #.. ..# #.. ... #.# ..#",
		"... #.. ... ... ... #.. ... #.. ... #..",
	},
	{
		" a   c   e   i   j   k   n   q   r   t   w   y   z ",
		"### #.# .#. #.# .#. ##. ### .## ##. #.. .## #.# ..#",
		"#.. ... #.# #.# #.# ..# ... ..# #.# #.# #.. ..# #.#",
		"... #.# .#. ... #.. #.. #.. #.. ... #.. #.. #.. #..",
	},
}

// arrangement is one of the 51. Neighbors are bits, in the order of Neighbors.
type arrangement struct {
	count   int
	letter  string // none for 0 and 8
	example uint8
	ways    int // the turns and reflections that differ
}

// arrangements are in order of count and then letter, and arrangementOf indexes them.
var arrangements, arrangementOf = arrange()

func arrange() (all []arrangement, indexes [256]uint8) {
	add := func(letter string, around uint8) {
		a := arrangement{count: bits.OnesCount8(around), letter: letter, example: around}
		var seen [256]bool
		for range 4 {
			around = moved(around, func(p image.Point) image.Point { return image.Pt(-p.Y, p.X) })
			mirrored := moved(around, func(p image.Point) image.Point { return image.Pt(-p.X, p.Y) })
			for _, way := range []uint8{around, mirrored} {
				if !seen[way] {
					seen[way], indexes[way] = true, uint8(len(all))
					a.ways++
				}
			}
		}
		all = append(all, a)
	}
	add("", 0)
	for count := 1; count < 8; count++ {
		picture := drawn[min(count, 8-count)-1]
		for x := 1; x < len(picture[0]); x += 4 {
			var around uint8
			for i, d := range Neighbors() {
				if (picture[2+d.Y][x+d.X] == '#') == (count <= 4) {
					around |= 1 << i
				}
			}
			add(picture[0][x:x+1], around)
		}
	}
	add("", 0xff)
	return all, indexes
}

func moved(around uint8, move func(image.Point) image.Point) (to uint8) {
	neighbors := Neighbors()
	for i, d := range neighbors {
		to |= around >> i & 1 << slices.Index(neighbors[:], move(d))
	}
	return to
}

// ArrangementOf is EntryOf by arrangement, which needs all eight weights to be 1.
func ArrangementOf(alive bool, around uint8) Entry {
	if alive {
		return Entries + Arrangements + Entry(arrangementOf[around])
	}
	return Entries + Entry(arrangementOf[around])
}

func (e Entry) arrangement() arrangement { return arrangements[(e-Entries)%Arrangements] }

// ByCount returns the entry of the count that e is, or is an arrangement of.
func (e Entry) ByCount() Entry { return byCount[e] }

var byCount, parts = relate()

func relate() (whole [AllEntries]Entry, parts [AllEntries][]Entry) {
	whole[Fading], parts[Fading] = Fading, []Entry{Fading}
	for e := range Fading {
		if whole[e] = e; e >= Entries {
			whole[e] = (e-Entries)/Arrangements*counts + Entry(e.arrangement().count)
			parts[whole[e]] = append(parts[whole[e]], e)
		}
	}
	return whole, parts
}

// Arrangements returns all those of the entry's count, by letter, and for Fading itself. The slice is shared.
func (e Entry) Arrangements() []Entry { return parts[e.ByCount()] }

// Letter returns an arrangement's letter. A count has none, nor have 0 and 8.
func (e Entry) Letter() string {
	if e < Entries || e == Fading {
		return ""
	}
	return e.arrangement().letter
}

// Example returns neighbors that lie in an arrangement, as ArrangementOf takes them.
func (e Entry) Example() uint8 { return e.arrangement().example }

// Ways returns in how many of the 256 ways neighbors lie in an arrangement.
func (e Entry) Ways() int { return e.arrangement().ways }

// Spell writes a count with those of its arrangements that are picked, as Golly
// does: as "3" for all, as "3nq" or "3-nq", or as "" for none.
func (e Entry) Spell(picked func(Entry) bool) string {
	var with, without string
	for _, a := range e.Arrangements() {
		if picked(a) {
			with += cmp.Or(a.Letter(), " ")
		} else {
			without += a.Letter()
		}
	}
	switch count := strconv.Itoa(e.Count()); {
	case with == "":
		return ""
	case without == "":
		return count
	case len(with) <= len(without)+1:
		return count + with
	default:
		return count + "-" + without
	}
}
