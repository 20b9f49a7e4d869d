package batch

import (
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// separate is a batch of ordinary engines.
type separate struct {
	shape   life.Shape
	worlds  []World
	engines []engine.Engine
	workers int
}

// Separate gives each world an engine from open, and runs so many at a time.
func Separate(shape life.Shape, worlds []World, workers int, open func(engine.State) (engine.Engine, error)) (Batch, error) {
	b := &separate{shape: shape, worlds: slices.Clone(worlds), workers: workers}
	for _, w := range worlds {
		e, err := open(w.State)
		if err != nil {
			b.Close()
			return nil, err
		}
		b.engines = append(b.engines, e)
	}
	if err := b.each(func(i int, e engine.Engine) error { return e.Fill(worlds[i].Fill) }); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (b *separate) each(f func(i int, e engine.Engine) error) error {
	return parallel.Each(len(b.engines), b.workers, func(i int) error { return f(i, b.engines[i]) })
}

func (b *separate) Step(steps uint64) ([]Sums, error) {
	all := make([]Sums, len(b.engines))
	return all, b.each(func(i int, e engine.Engine) error {
		var sums Sums // local, so that workers share no cache line
		c := counter{cells: b.shape.Cells(), magnetic: b.worlds[i].Magnetic}
		for done := uint64(0); done < steps; done++ {
			if done%32 == 0 && steps-done > 2 && e.Settled() {
				if err := jump(e, &sums, &c, done, steps-done); err != nil {
					return err
				}
				break
			}
			t, err := engine.StepTally(e, 1)
			if err != nil {
				return err
			}
			sums.add(done+1, t, &c)
		}
		all[i] = sums
		return nil
	})
}

// jump takes the steps that are left, at least 2, of a world with period 1 or 2.
func jump(e engine.Engine, sums *Sums, c *counter, done, left uint64) error {
	for phase := range uint64(2) {
		t, err := engine.StepTally(e, 1)
		if err != nil {
			return err
		}
		times := (left - phase + 1) / 2
		sums.addRepeated(done+phase+2*times-1, t, times, c)
	}
	return e.Step(left - 2)
}

func (b *separate) Skip(steps uint64) error {
	return b.each(func(_ int, e engine.Engine) error { return e.Step(steps) })
}

// part returns world i of a stack, sharing its memory.
func (b *separate) part(stack life.Patch, i int) life.Patch {
	return planes.Rows(stack, i*b.shape.Height, (i+1)*b.shape.Height)
}

func (b *separate) Read() (*life.Grid, error) {
	stack, err := b.read(life.Shape{})
	return stack.Cells, err
}

func (b *separate) ReadStates() (life.Patch, error) {
	var layers life.Shape
	for _, e := range b.engines {
		layers.Fading = max(layers.Fading, e.Shape().Fading)
	}
	return b.read(layers)
}

func (b *separate) read(layers life.Shape) (life.Patch, error) {
	stack := layers.NewPatch(b.shape.Width, b.shape.Height*len(b.engines))
	return stack, b.each(func(i int, e engine.Engine) error { return e.Read(b.part(stack, i), image.Point{}) })
}

func (b *separate) Write(stack *life.Grid) error { return b.WriteStates(life.Patch{Cells: stack}) }

func (b *separate) WriteStates(stack life.Patch) error {
	return b.each(func(i int, e engine.Engine) error { return e.Write(b.part(stack, i), image.Point{}) })
}

func (b *separate) Close() {
	for _, e := range b.engines {
		e.Close()
	}
	b.engines = nil
}
