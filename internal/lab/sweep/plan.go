// Package sweep runs a rule over a line or a plane of parameters.
//
// Options, as a user gives them, become a Plan: a numbered list of rows, each one
// run of one small world at one point. A Journal is the CSV file of those rows, or
// of a Shard, which is every n-th of them. It can be resumed, and shards merged.
// A Summary averages the runs of each point.
package sweep

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

const maxRows = 1_000_000_000

// Plan is all that decides a sweep's rows. They are numbered from 0 in the order
// of shape, first axis, second axis and run.
type Plan struct {
	Rule   life.Rule
	Set    []knobs.Setting // for the knobs that do not vary
	Axes   []Axis
	Shapes []life.Shape
	Fill   life.Prob // unless an axis varies it
	Runs   uint64
	Seed   uint64
	lab.Protocol

	stalls bool // it stands for a table whose avalanches ended at any period above 2
}

// Validate reports a plan that cannot be run.
func (p *Plan) Validate() error {
	if err := p.CheckKnobs(); err != nil {
		return err
	}
	rows := float64(p.Runs) * float64(len(p.Shapes))
	for _, axis := range p.Axes {
		rows *= float64(len(axis.Values))
	}
	switch {
	case p.Runs == 0:
		return errors.New("--runs must be at least 1")
	case rows > maxRows:
		return fmt.Errorf("the sweep has %.3g rows, and the limit is %d", rows, maxRows)
	}
	for i, shape := range p.Shapes {
		if slices.Index(p.Shapes, shape) < i {
			return fmt.Errorf("the size %dx%d is given twice", shape.Width, shape.Height)
		}
	}
	if p.ramped() {
		return cmp.Or(p.checkRamps(), p.Protocol.Validate())
	}
	return p.Protocol.Validate()
}

// Complete adds to a valid plan what is measured unasked.
func (p *Plan) Complete() { p.Drift, p.Magnetic, p.Fading = true, p.symmetric(), p.Rule.States() > 2 }

// asFirstReleased returns the plan without the columns that the same flags have
// gained since the first release.
func (p *Plan) asFirstReleased() *Plan {
	first := *p
	first.Drift, first.Magnetic, first.Measures = false, false, p.Measures.AsFirstReleased()
	return &first
}

// earlier returns the plans that the same flags have meant: this one, and then those of earlier releases.
func (p *Plan) earlier() []*Plan {
	second := *p
	second.Settle, second.stalls, second.Measures = false, true, p.Measures&^measure.Classified
	return []*Plan{p, &second, second.asFirstReleased()}
}

func (p *Plan) axisNames() (names []string) {
	for _, axis := range p.Axes {
		names = append(names, axis.Name)
	}
	return names
}

// Rows returns the number of rows, in all shards together.
func (p *Plan) Rows() uint64 { return p.rowsPerShape() * uint64(len(p.Shapes)) }

func (p *Plan) rowsPerShape() uint64 {
	rows := p.Runs
	for _, axis := range p.Axes {
		rows *= uint64(len(axis.Values))
	}
	return rows
}

// ID tells this plan's rows from any other's. It starts with a letter, so that
// spreadsheets do not take it for a number.
func (p *Plan) ID() string {
	h := sha256.New()
	fmt.Fprintln(h, p.ruleText(), p.Fill, p.Runs, p.Seed, p.Warmup, p.Steps, p.asFirstReleased().Header())
	if p.Measures != measure.None {
		fmt.Fprintln(h, min(p.Samples, p.Steps))
	}
	if p.Settle {
		fmt.Fprintln(h, "until steady")
	}
	if p.Measures.Has(measure.Avalanches) && !p.stalls {
		fmt.Fprintln(h, "rest is any cycle")
	}
	for _, axis := range p.Axes {
		fmt.Fprintln(h, axis.Values)
	}
	for _, shape := range p.Shapes {
		fmt.Fprintln(h, shape.Width, shape.Height, shape.Edge)
		if p.Start != nil && p.Start.Cells != nil {
			h.Write(p.Start.Cells[shape].Cells.Bits)
			h.Write(p.Start.Cells[shape].States)
		}
	}
	return fmt.Sprintf("s%x", h.Sum(nil)[:idLength/2])
}

const idLength = 13

// job is a row that is yet to be run.
type job struct {
	row     uint64
	shape   life.Shape
	indexes [2]int // into the axes
	rule    string
	world   batch.World
}

// place returns a row's index into each axis, and its shape.
func (p *Plan) place(row uint64) (indexes [2]int, shape life.Shape) {
	point := int(row / p.Runs)
	for a, axis := range slices.Backward(p.Axes) {
		indexes[a], point = point%len(axis.Values), point/len(axis.Values)
	}
	return indexes, p.Shapes[point]
}

func (p *Plan) job(row uint64) job {
	j := job{row: row, world: batch.World{Fill: p.Fill}}
	j.indexes, j.shape = p.place(row)
	for a, axis := range p.Axes {
		if axis.Name == Fill {
			j.world.Fill = axis.fills[j.indexes[a]]
		}
	}
	rule := p.ruleAt(j.indexes[:])
	j.rule = rule.String()
	j.world.State = engine.Plain(rule, RowSeed(p.Seed, j.shape, j.rule, j.world.Fill, row%p.Runs))
	if p.ramped() {
		j.world.State.Plan, _ = p.recipe(j.indexes[:]).Plan(j.shape.Bounds().Max) // checkRamps has passed it
	}
	return j
}

// RowSeed derives a world's seed from all that sets it apart, so that no two
// rows share their noise and a row is the same in any sweep that has it.
func RowSeed(seed uint64, shape life.Shape, rule string, fill life.Prob, run uint64) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d|%dx%d|%s|%s|%d", seed, shape.Width, shape.Height, rule, fill, run))
	return binary.LittleEndian.Uint64(sum[:])
}

// Shard is every Count-th row of a plan, from row Number − 1.
type Shard struct{ Number, Count uint64 }

// Whole is the shard that has all rows.
func Whole() Shard { return Shard{1, 1} }

// ParseShard reads "i/n".
func ParseShard(text string) (s Shard, err error) {
	number, count, _ := strings.Cut(text, "/")
	s.Number, _ = strconv.ParseUint(strings.TrimSpace(number), 10, 64) // the checks below refuse what a failure gives
	s.Count, _ = strconv.ParseUint(strings.TrimSpace(count), 10, 64)
	if s.Number < 1 || s.Number > s.Count || s.Count > maxRows {
		return s, errors.New("write i/n with i from 1 to n, like 3/8")
	}
	return s, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Number, s.Count) }

// row returns the plan's number for the shard's row i.
func (s Shard) row(i uint64) uint64 { return s.Number - 1 + i*s.Count }

// Rows returns how many of a plan's first so many rows are the shard's.
func (s Shard) Rows(all uint64) uint64 { return (all + s.Count - s.Number) / s.Count }
