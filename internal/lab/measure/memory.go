package measure

import (
	"encoding/binary"
	"errors"
	"slices"
)

// planes returns what the tracker remembers of each cell. past is left out,
// since See overwrites it first.
func (t *Tracker) planes() [][]uint64 {
	return slices.Concat([][]uint64{t.now.words, t.before.words}, t.repeats, t.ages)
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
	return nil
}
