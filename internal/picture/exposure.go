package picture

import (
	"image"
	"image/color"
	"runtime"

	"github.com/lifeplus/lifeplus/internal/sys/parallel"
)

// Past is what a palette shows of earlier generations.
type Past uint8

// What a palette can show of them.
const (
	NoPast Past = iota
	// Trails gives an empty pixel that was lit i pictures ago the color Faded(1+i, Memory), up to i = Memory.
	Trails
	// Restless shows, in RestlessColors, the pixels that within the last RestlessMemory pictures have differed from
	// the picture before of an even number of generations ago. So a background that flips at each step is calm.
	// Until there has been such a picture, it is gray.
	Restless
)

// How many pictures back an exposure remembers.
const (
	Memory         = 48
	RestlessMemory = 14
)

// RestlessColors returns those of an empty and a live cell that are restless. Frozen ones have the palette's.
func RestlessColors() (empty, live color.RGBA) { return rgb(0x682218), rgb(0xffbe50) }

// Exposure adds the past to the pictures of a world, like a camera whose shutter stays open. It works on pixels, so
// its cost follows the view and not the world. Its zero value has seen nothing.
type Exposure struct {
	view       View
	generation uint64
	pixels     []exposed
}

type exposed struct {
	judged bool      // it has been compared with an earlier picture
	heat   uint8     // the pictures for which it will still glow
	seen   [2]uint16 // 1 + its brightness at the last even and the last odd generation; 0 if that is not known
}

// Render draws a view of a world that is at that generation. It may be asked for the same one again.
func (e *Exposure) Render(dst *image.RGBA, w World, v View, generation uint64) error {
	if v.Palette.Past == NoPast {
		*e = Exposure{}
		return w.Render(dst, v)
	}
	present := v
	if v.Palette.Past == Restless {
		present.Palette = Plain()
	}
	if err := w.Render(dst, present); err != nil {
		return err
	}
	e.follow(v, generation)
	var cooling uint8
	if generation > e.generation {
		cooling = 1
	}
	e.generation = generation
	develop := e.trails(cooling)
	if v.Palette.Past == Restless {
		develop = e.restless(cooling)
	}
	size, parts := v.Size(), runtime.GOMAXPROCS(0)
	parallel.OnAllCores(parts, func(part int) {
		for y := part * size.Y / parts; y < (part+1)*size.Y/parts; y++ {
			develop(dst.Pix[y*dst.Stride:][:4*size.X], e.pixels[y*size.X:][:size.X])
		}
	})
	return nil
}

// Clone returns an exposure that has seen the same.
func (e *Exposure) Clone() *Exposure {
	return &Exposure{e.view, e.generation, append([]exposed(nil), e.pixels...)}
}

// Shift tells it that the cells have moved, as they do when a world grows.
func (e *Exposure) Shift(by image.Point) { e.view.Area = e.view.Area.Add(by) }

// follow keeps what is known of the cells that another view shares with the last.
func (e *Exposure) follow(v View, generation uint64) {
	old, known, size := e.view, e.pixels, v.Size()
	if generation < e.generation || v.Palette.Past != old.Palette.Past {
		known = nil
	}
	if e.view = v; known != nil && v.Area == old.Area && v.Scale == old.Scale {
		return
	}
	e.pixels = make([]exposed, size.X*size.Y)
	if known == nil {
		return
	}
	offset, width := v.Area.Min.Sub(old.Area.Min), old.Size().X
	sameCells := v.Scale == old.Scale && offset.X%v.Scale == 0 && offset.Y%v.Scale == 0
	for i := range e.pixels {
		if cell := image.Pt(i%size.X, i/size.X).Mul(v.Scale).Add(v.Area.Min); cell.In(old.Area) {
			from := cell.Sub(old.Area.Min).Div(old.Scale)
			if e.pixels[i] = known[from.Y*width+from.X]; !sameCells {
				e.pixels[i].seen = [2]uint16{}
			}
		}
	}
}

func put(pixel []byte, c color.RGBA) { pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, 255 }

func (e *Exposure) trails(cooling uint8) func(row []byte, pixels []exposed) {
	empty := e.view.Palette.Empty
	glow := [Memory + 2]color.RGBA{0: empty, Memory + 1: empty} // the last is of a cell that an edit has just taken
	for heat := 1; heat <= Memory; heat++ {
		glow[heat] = e.view.Palette.Faded(2+Memory-heat, Memory)
	}
	return func(row []byte, pixels []exposed) {
		for x := range pixels {
			pixel, p := row[4*x:][:4], &pixels[x]
			if pixel[0] != empty.R || pixel[1] != empty.G || pixel[2] != empty.B {
				p.heat = Memory + 1
			} else if p.heat > 0 {
				p.heat -= cooling
				put(pixel, glow[p.heat])
			}
		}
	}
}

func (e *Exposure) restless(cooling uint8) func(row []byte, pixels []exposed) {
	var calm, busy, unknown [256]color.RGBA // by brightness
	empty, live := RestlessColors()
	for i := range calm {
		calm[i], busy[i] = mix(e.view.Palette.Empty, e.view.Palette.X[0], i, 255), mix(empty, live, i, 255)
		unknown[i] = mix(rgb(0x141418), rgb(0xa0a0a8), i, 255)
	}
	return func(row []byte, pixels []exposed) {
		for x := range pixels {
			pixel, p := row[4*x:][:4], &pixels[x]
			seen, now := &p.seen[e.generation%2], 1+uint16(pixel[0])
			if *seen != 0 && *seen != now {
				p.heat = RestlessMemory
			} else if p.heat > 0 {
				p.heat -= cooling
			}
			p.judged, *seen = p.judged || *seen != 0 && cooling > 0, now
			switch {
			case p.heat > 0:
				put(pixel, busy[pixel[0]])
			case p.judged:
				put(pixel, calm[pixel[0]])
			default:
				put(pixel, unknown[pixel[0]])
			}
		}
	}
}
