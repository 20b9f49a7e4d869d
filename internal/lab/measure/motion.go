package measure

import (
	"math"
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// Movement describes the live cells as one body. All is NaN if there are none.
type Movement struct {
	Centroid [2]float64 // on a torus it goes on past the edge
	Gyration float64    // the root mean square distance from the centroid
	Speed    float64    // the straight way from the first centroid, over the steps since
}

// track follows the centroid from step to step. Its fields are exported for encoding.
type track struct {
	Begun      bool
	Since      uint64
	First, Now [2]float64
}

func (t *track) follow(b Bitmap, wraps bool, step uint64) {
	if b.Count() == 0 {
		return
	}
	for axis, counts := range b.shadows() {
		if !t.Begun {
			t.Now[axis] = circularMean(counts)
		}
		shift, _ := offsets(counts, t.Now[axis], wraps)
		t.Now[axis] += shift
	}
	if !t.Begun {
		t.Begun, t.Since, t.First = true, step, t.Now
	}
}

func (t *track) movement(b Bitmap, wraps bool, step uint64) Movement {
	if nan := math.NaN(); b.Count() == 0 {
		return Movement{[2]float64{nan, nan}, nan, nan}
	}
	way := math.Hypot(t.Now[0]-t.First[0], t.Now[1]-t.First[1])
	return Movement{t.Now, math.Sqrt(b.squareDistance(t.Now, wraps)), way / float64(step-t.Since)}
}

// SquareDistance returns the mean square distance from a point of the live cells
// in the rows from top on, or NaN if there are none.
func SquareDistance(cells *life.Grid, top int, shape life.Shape, from [2]float64) float64 {
	b := NewBitmap(shape.Width, shape.Height)
	b.load(cells, top)
	return b.squareDistance(from, shape.Edge == life.Torus)
}

func (b Bitmap) squareDistance(from [2]float64, wraps bool) (sum float64) {
	for axis, counts := range b.shadows() {
		_, square := offsets(counts, from[axis], wraps)
		sum += square
	}
	return sum
}

// shadows counts the live cells of each column, and of each row.
func (b Bitmap) shadows() [2][]int {
	columns, rows := make([]int, b.width), make([]int, b.height)
	for i, word := range b.words {
		for ; word != 0; word &= word - 1 {
			columns[i%b.stride*64+bits.TrailingZeros64(word)]++
			rows[i/b.stride]++
		}
	}
	return [2][]int{columns, rows}
}

// offsets returns the mean offset from a place and its mean square, by the shorter way round.
func offsets(counts []int, from float64, wraps bool) (mean, square float64) {
	total := 0.0
	for at, count := range counts {
		if count == 0 {
			continue
		}
		offset, n := float64(at)-from, float64(count)
		if wraps {
			offset = math.Remainder(offset, float64(len(counts)))
		}
		// The conversions keep products from being fused, which would differ between processors.
		total, mean, square = total+n, mean+float64(n*offset), square+float64(n*offset*offset)
	}
	return mean / total, square / total
}

// circularMean returns the cell around which the counts lie on a ring.
func circularMean(counts []int) float64 {
	var x, y float64
	turn := 2 * math.Pi / float64(len(counts))
	for at, count := range counts {
		sin, cos := math.Sincos(turn * float64(at))
		x, y = x+float64(count)*cos, y+float64(count)*sin
	}
	return math.Round((math.Atan2(-y, -x) + math.Pi) / turn)
}
