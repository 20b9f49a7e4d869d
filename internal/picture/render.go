package picture

import (
	"bytes"
	"image"
	"image/color"
	"math/bits"
	"runtime"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// Source is the part of a world that a view is drawn from.
type Source struct {
	planes.Planes
	Previous *life.Grid  // the cells a step ago, or nil
	Origin   image.Point // where the planes' corner lies in the world
}

// occupied is planes.Bits for the cells that are alive or fading.
func (s *Source) occupied(x, y int) uint64 {
	if s.Fading == nil {
		return planes.Bits(s.Cells, x, y)
	}
	return planes.Bits(s.Cells, x, y) | planes.Bits(s.Fading, x, y)
}

// mayShow is false if some bytes of a row have no live or fading cell. It takes vector instructions.
func (s *Source) mayShow(y, from, to int) bool {
	anySet := func(g *life.Grid) bool {
		row := g.Row(y)
		row = row[from:min(to, len(row))]
		return bytes.Count(row, []byte{0}) < len(row)
	}
	return anySet(s.Cells) || s.Fading != nil && anySet(s.Fading)
}

// Render draws the view into the corner of dst, at a cost that follows the
// view's pixels and not the world's size. Only to reveal must it read through
// the pixels that look empty.
func Render(dst *image.RGBA, v View, src Source) {
	v.Palette = v.Palette.Among(src.FadingStates)
	size := v.Size()
	parts := max(1, min(runtime.GOMAXPROCS(0), size.Y/16))
	parallel.OnAllCores(parts, func(part int) {
		r := newRenderer(v, src)
		for y := part * size.Y / parts; y < (part+1)*size.Y/parts; y++ {
			r.row(dst.Pix[y*dst.Stride:][:4*size.X], y)
		}
	})
}

// sum adds up to 256 colors, with 16 bits for each channel and for their number.
type sum uint64

func pack(c color.RGBA) sum { return sum(c.R) | sum(c.G)<<16 | sum(c.B)<<32 | 1<<48 }

func (s sum) light() Light {
	return Light{uint32(uint16(s)), uint32(uint16(s >> 16)), uint32(uint16(s >> 32)), uint32(s >> 48)}
}

// putMean stores the rounded mean of n cells, of which all but these are empty, as an opaque pixel.
func (s sum) putMean(pixel []byte, n int, empty sum) {
	_ = pixel[3]
	if s == 0 {
		n = 1
	}
	l := (s + empty*(sum(n)-s>>48)).light()
	r, g, b := l.R, l.G, l.B
	if d := uint32(n); d > 1 {
		r, g, b = (r+d/2)/d, (g+d/2)/d, (b+d/2)/d
	}
	pixel[0], pixel[1], pixel[2], pixel[3] = byte(r), byte(g), byte(b), 255
}

// The classes of cells are the ages of x, the ages of o, and the newly dead.
const diedClass = 2 * AgeClasses

type renderer struct {
	view    View
	src     Source
	colors  [diedClass + 1]sum
	trail   []sum   // by phase
	sums    []sum   // of one row of pixels
	pixelOf []int32 // by column of cells; a table is faster than dividing
	finder  finder
}

func newRenderer(v View, src Source) *renderer {
	r := &renderer{view: v, src: src}
	for class := range AgeClasses {
		r.colors[class], r.colors[AgeClasses+class] = pack(v.Palette.X[class]), pack(v.Palette.O[class])
	}
	if r.colors[diedClass] = pack(v.Palette.Died); r.colors[diedClass] == pack(color.RGBA{}) {
		r.src.Previous = nil
	}
	for phase := range src.FadingStates {
		r.trail = append(r.trail, pack(v.Palette.Faded(2+phase, src.FadingStates)))
	}
	if v.Scale <= ExactScale {
		r.sums, r.pixelOf = make([]sum, v.Size().X), make([]int32, v.Area.Dx())
		for x := range r.pixelOf {
			r.pixelOf[x] = int32(x / v.Scale)
		}
	}
	return r
}

func (r *renderer) row(pixels []byte, y int) {
	area, scale := r.view.Area, r.view.Scale
	top := area.Min.Y + y*scale
	bottom := min(top+scale, area.Max.Y)
	exact, reveal, empty := scale <= ExactScale, r.view.Reveal && scale > 1, pack(r.view.Palette.Empty)
	if (exact || !reveal && scale <= longestScan) && r.empty(top, bottom) {
		put(pixels, r.view.Palette.Empty)
		for filled := 4; filled < len(pixels); filled *= 2 {
			copy(pixels[filled:], pixels[:filled])
		}
		return
	}
	if exact {
		r.sumRows(top, bottom)
	} else if reveal {
		r.finder.search(r.view, r.src, top, bottom)
	}
	for x := range len(pixels) / 4 {
		left := area.Min.X + x*scale
		cells := image.Rectangle{image.Pt(left, top), image.Pt(min(left+scale, area.Max.X), bottom)}
		var total sum
		var n int
		switch {
		case exact:
			total, n = r.sums[x], cells.Dx()*cells.Dy()
		case reveal:
			total, n = r.sumSamplesOr(r.finder.first[x], cells)
		default:
			total, n = r.sumSamples(cells)
		}
		if reveal && total != 0 {
			total.light().reveal(pixels[4*x:], uint32(n), r.view.Palette.Empty)
		} else {
			total.putMean(pixels[4*x:], n, empty)
		}
	}
}

// longestScan is the largest scale at which reading a pixel's cells costs less than sampling them.
const longestScan = 64

// empty reports whether those rows of the view are sure to be empty.
func (r *renderer) empty(top, bottom int) bool {
	left, right := r.view.Area.Min.X-r.src.Origin.X, r.view.Area.Max.X-r.src.Origin.X
	for y := top; y < bottom && r.src.Previous == nil; y++ {
		if r.src.mayShow(y-r.src.Origin.Y, left/8, (right+7)/8) {
			return false
		}
	}
	return r.src.Previous == nil
}

func (r *renderer) sumRows(top, bottom int) {
	clear(r.sums)
	area := r.view.Area
	for y := top; y < bottom; y++ {
		for x := area.Min.X; x < area.Max.X; x += 64 {
			if r.src.Previous == nil && r.src.occupied(x-r.src.Origin.X, y-r.src.Origin.Y) == 0 {
				continue
			}
			pixelOf := r.pixelOf[x-area.Min.X:]
			r.classify(x, y, min(64, area.Max.X-x), func(shade sum, mask uint64) {
				for ; mask != 0; mask &= mask - 1 {
					r.sums[pixelOf[bits.TrailingZeros64(mask)]] += shade
				}
			})
		}
	}
}

func (r *renderer) sumSamples(cells image.Rectangle) (total sum, n int) {
	for i := range sampleBlocks {
		block := sample(cells, i)
		n += block.Dx() * block.Dy()
		for y := block.Min.Y; y < block.Max.Y; y++ {
			r.classify(block.Min.X, y, block.Dx(), func(shade sum, mask uint64) {
				total += shade * sum(bits.OnesCount64(mask))
			})
		}
	}
	return total, n
}

// sumSamplesOr takes the pixel's first live or fading cell if the samples are all empty.
func (r *renderer) sumSamplesOr(first image.Point, cells image.Rectangle) (total sum, n int) {
	if first == noCell && r.src.Previous == nil {
		return 0, 1
	}
	if total, n = r.sumSamples(cells); total == 0 && first != noCell {
		r.classify(first.X, first.Y, 1, func(shade sum, mask uint64) { total += shade * sum(mask) })
	}
	return total, n
}

// classify calls add with each color among n ≤ 64 cells from (x, y) on, and the
// mask of the cells that have it.
func (r *renderer) classify(x, y, n int, add func(shade sum, mask uint64)) {
	x, y = x-r.src.Origin.X, y-r.src.Origin.Y
	inside := ^uint64(0) >> (64 - n)
	alive := planes.Bits(r.src.Cells, x, y) & inside
	if r.src.Previous != nil {
		add(r.colors[diedClass], planes.Bits(r.src.Previous, x, y)&inside&^alive)
	}
	if r.src.Fading != nil {
		r.classifyFading(x, y, inside, add)
	}
	if alive == 0 {
		return
	}
	var o uint64
	if r.src.Colors != nil {
		o = planes.Bits(r.src.Colors, x, y)
	}
	var byAge [AgeClasses]uint64
	if r.src.Ages != nil {
		oldest := alive
		for bit := planes.AgeBits - 1; bit >= 0; bit-- {
			set := planes.Bits(r.src.Ages[bit], x, y)
			byAge[bit+1], alive, oldest = alive&set, alive&^set, oldest&set
		}
		byAge[AgeClasses-2], byAge[AgeClasses-1] = byAge[AgeClasses-2]&^oldest, oldest
	}
	byAge[0] = alive
	for class, mask := range &byAge {
		if mask&^o != 0 {
			add(r.colors[class], mask&^o)
		}
		if mask&o != 0 {
			add(r.colors[AgeClasses+class], mask&o)
		}
	}
}

// classifyFading takes a fading cell together with all others in its phase, until none is left.
func (r *renderer) classifyFading(x, y int, inside uint64, add func(shade sum, mask uint64)) {
	fading, digits := r.src.FadingAt(x, y)
	for fading &= inside; fading != 0; {
		first, alike, phase := bits.TrailingZeros64(fading), fading, uint64(0)
		for bit, digit := range digits[:len(r.src.Phase)] {
			set := digit >> first & 1
			phase |= set << bit
			alike &^= digit ^ -set
		}
		add(r.trail[phase], alike)
		fading &^= alike
	}
}
