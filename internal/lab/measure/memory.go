package measure

import (
	"encoding/binary"
	"errors"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/world"
)

// planes returns what the tracker remembers of each cell. past is left out,
// since See overwrites it first.
func (t *Tracker) planes() [][]uint64 {
	all := slices.Concat([][]uint64{t.now.words, t.before.words}, t.repeats, t.ages)
	for _, picture := range t.film {
		all = append(all, picture.words)
	}
	return all
}

// AppendMemory appends all that the tracker has learned, for Recall.
func (t *Tracker) AppendMemory(data []byte) []byte {
	for _, words := range append(t.planes(), []uint64{t.seen, t.lastNew}) {
		for _, word := range words {
			data = binary.LittleEndian.AppendUint64(data, word)
		}
	}
	if t.set.Has(Motion) {
		data, _ = binary.Append(data, binary.LittleEndian, t.track) // its size is fixed
	}
	return data
}

// Recall takes over the memory of a tracker of the same set and size.
func (t *Tracker) Recall(data []byte) error {
	counts := make([]uint64, 2)
	size := 8 * (len(t.planes())*len(t.now.words) + len(counts))
	if t.set.Has(Motion) {
		size += binary.Size(t.track)
	}
	if len(data) != size {
		return errors.New("the measures' memory has the wrong size")
	}
	for _, words := range append(t.planes(), counts) {
		for i := range words {
			words[i], data = binary.LittleEndian.Uint64(data), data[8:]
		}
	}
	if t.set.Has(Motion) {
		_, _ = binary.Decode(data, binary.LittleEndian, &t.track) // the size was checked
	}
	t.seen, t.lastNew = counts[0], counts[1]
	t.now.trim()
	t.before.trim()
	for _, picture := range t.film {
		picture.trim()
	}
	return nil
}

// Grow moves the tracker's memory into the middle of a larger world, whole words from its left.
// The new cells have been empty for as long as it has looked.
func (t *Tracker) Grow(size image.Point) {
	old := t.now
	shift := world.Shift(image.Pt(old.width, old.height), size)
	spread := func(words []uint64, around bool) Bitmap {
		b := NewBitmap(size.X, size.Y)
		for i := 0; around && i < len(b.words); i++ {
			b.words[i] = ^uint64(0)
		}
		for y := range old.height {
			copy(b.row(y + shift.Y)[shift.X/64:], words[y*old.stride:][:old.stride])
		}
		return b
	}
	t.now, t.before, t.past = spread(t.now.words, false), spread(t.before.words, false), spread(t.past.words, false)
	for digit := range t.repeats {
		t.repeats[digit] = spread(t.repeats[digit], min(t.seen, Window-1)>>digit&1 != 0).words
	}
	for i, picture := range t.film {
		t.film[i] = spread(picture.words, false)
	}
	for digit := range t.ages {
		t.ages[digit] = spread(t.ages[digit], false).words
	}
	for _, place := range []*[2]float64{&t.track.First, &t.track.Now} {
		place[0], place[1] = place[0]+float64(shift.X), place[1]+float64(shift.Y)
	}
}
