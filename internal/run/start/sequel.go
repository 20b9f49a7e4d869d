package start

import (
	"context"
	"fmt"
	"hash/crc64"
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// Resumed reports whether the start is a world that an earlier run has saved on its way.
func (s *Start) Resumed() bool {
	return s.Pattern != nil && s.Pattern.Seed != nil && s.Pattern.Generation > 0
}

// Continues reports whether it is a saved world, and no option has changed its course.
func (s *Start) Continues() bool {
	if s.Pattern == nil || s.Pattern.Seed == nil {
		return false
	}
	saved, err := New(Options{}, s.Pattern)
	return err == nil && saved.State.Seed == s.State.Seed && saved.course() == s.course()
}

// course spells what decides the world's future, but for its seed and its cells.
func (s *Start) course() string {
	shape := s.Shape
	text := fmt.Sprintln(shape.Width, shape.Height, shape.Edge, shape.TwoColors, s.Area, s.State.Generation, s.State.Rule(), s.State.Grows)
	if plan := s.State.Plan; !plan.Uniform() {
		text += fmt.Sprintln(plan, plan.PaintedPlots())
	}
	return text
}

// Checksum tells this start from any that differs in more than its seed. It reads the whole pattern.
func (s *Start) Checksum(ctx context.Context) (uint64, error) {
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	fmt.Fprintln(sum, s.course(), s.Shape.Ages, s.Fill, s.Wall == NewWall)
	if s.Pattern == nil {
		return sum.Sum64(), nil
	}
	err := s.Pattern.Draw(ctx, func(band life.Patch, at image.Point) error {
		fmt.Fprintln(sum, at)
		sum.Write(band.Cells.Bits)
		sum.Write(band.Ages)
		sum.Write(band.States)
		if band.Colors != nil {
			sum.Write(band.Colors.Bits)
		}
		return nil
	}, nil)
	return sum.Sum64(), err
}
