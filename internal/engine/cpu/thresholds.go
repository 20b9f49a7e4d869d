package cpu

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
)

// thresholds are a stage's, laid out for the one kernel that serves its grouping.
// A plot is a whole number of words wide, so a group that varies across has a
// threshold for each word of a row. The others are the same in a whole row of
// plots, and have a ready mask for each of their bits.
type thresholds struct {
	grouping    knobs.Grouping
	side        int // of a plot
	lanes, rows shelf
	firsts      []int               // each group's first line in its shelf
	loaded      []*knobs.Thresholds // by group
	blocks      int
	inQueue     func(i int) int // where a queue has those of lanes, for its kernels
}

// A group's lines. In lanes, bitLines is the threshold's low word; in rows, bit n
// has the line bitLines+n.
const (
	sureLine = iota // the chance is 1
	openLine        // it is neither 0 nor 1
	bitLines
)

// The rows start with a line for each block, which says whether another can be needed.
const moreLines = 8

// shelf is an array that repeats along a run. It has lines of words for each row
// of plots, or for just one if they are all alike.
type shelf struct {
	array            vector.Array
	period, overhang int
	lines, plotRows  int
	bytes            []byte
}

func (s *shelf) lineBytes() int { return roundUp(s.overhang+s.period-4+vector.Granule, vector.Granule) }

func (s *shelf) start(plotRow, line int) int {
	return (min(plotRow, s.plotRows-1)*s.lines + line) * s.lineBytes()
}

func (s *shelf) line(plotRow, line int) []byte {
	return s.bytes[s.start(plotRow, line):][:s.lineBytes()]
}

func (s *shelf) load(k *vector.Kernel, line int) circuit.Wire {
	return k.Load(s.array, line*s.lineBytes())
}

func newThresholds(l *layout, grouping knobs.Grouping, plan *knobs.Plan) *thresholds {
	t := &thresholds{
		grouping: grouping,
		side:     plan.Side(),
		lanes:    shelf{array: laneThresholds, period: l.stride, overhang: l.overhang(), plotRows: 1},
		rows:     shelf{array: rowThresholds, period: 4, plotRows: 1, lines: moreLines},
		loaded:   make([]*knobs.Thresholds, grouping.Groups),
		blocks:   -1,
	}
	for _, g := range t.groups() {
		s := t.shelfOf(g)
		t.firsts = append(t.firsts, s.lines)
		switch {
		case g.Across:
			s.lines += bitLines + 1
		case g.Constant == 0:
			s.lines += bitLines + 32
		}
		if g.Down {
			s.plotRows = plan.Plots().Y
		}
	}
	for _, s := range []*shelf{&t.lanes, &t.rows} {
		s.bytes = vector.Aligned(s.plotRows*s.lines*s.lineBytes() + s.period) // a run may start inside a row
	}
	return t
}

func (t *thresholds) groups() []knobs.Group { return t.grouping.Each[:t.grouping.Groups] }

func (t *thresholds) shelfOf(g knobs.Group) *shelf {
	if g.Across {
		return &t.lanes
	}
	return &t.rows
}

// load writes what has changed since the last stage.
func (t *thresholds) load(stage *knobs.Stage) {
	for i, g := range t.groups() {
		switch values := stage.Thresholds[i]; {
		case values == t.loaded[i] || g.Constant != 0:
		case g.Across:
			t.loadLanes(t.firsts[i], values)
		default:
			t.loadRows(t.firsts[i], values)
		}
	}
	copy(t.loaded, stage.Thresholds)
	if t.blocks != stage.Blocks {
		t.blocks = stage.Blocks
		for row := range t.rows.plotRows {
			for j := range moreLines {
				setMask(t.rows.line(row, j), j+1 < t.blocks)
			}
		}
	}
}

var ones = bytes.Repeat([]byte{0xff}, vector.Granule)

func setMask(line []byte, set bool) {
	if set {
		copy(line, ones)
	} else {
		clear(line)
	}
}

func (t *thresholds) loadRows(first int, values *knobs.Thresholds) {
	for row := range t.rows.plotRows {
		threshold := values.At(0, row)
		setMask(t.rows.line(row, first+sureLine), threshold == 1<<32)
		setMask(t.rows.line(row, first+openLine), uint32(threshold) != 0)
		for n := range 32 {
			setMask(t.rows.line(row, first+bitLines+n), threshold>>n&1 != 0)
		}
	}
}

func (t *thresholds) loadLanes(first int, values *knobs.Thresholds) {
	le, period, plotBytes := binary.LittleEndian, t.lanes.period, t.side/8
	for row := range t.lanes.plotRows {
		sure, open := t.lanes.line(row, first+sureLine), t.lanes.line(row, first+openLine)
		low := t.lanes.line(row, first+bitLines)
		for column, at := 0, 0; at < period; column++ {
			threshold := values.At(column, row)
			for end := min(at+plotBytes, period); at < end; at += 4 {
				le.PutUint32(sure[at:], -uint32(threshold>>32))
				le.PutUint32(open[at:], -min(uint32(threshold), 1))
				le.PutUint32(low[at:], uint32(threshold))
			}
		}
		for _, line := range [...][]byte{sure, open, low} {
			for at := period; at < len(line); at += period {
				copy(line[at:], line[:period])
			}
		}
	}
}

// place gives a frame the thresholds from byte x of row y on, and returns for how many rows they hold.
// Those are whole granules, since the side of a plot is a multiple of 32.
func (t *thresholds) place(f *vector.Frame, x, y int) (rows int) {
	for _, s := range [...]*shelf{&t.lanes, &t.rows} {
		f.Arrays[s.array] = vector.Span{Bytes: s.bytes, Start: s.start(y/t.side, 0) + x%s.period}
	}
	if t.lanes.plotRows == 1 && t.rows.plotRows == 1 {
		return math.MaxInt32
	}
	return t.side - y%t.side
}
