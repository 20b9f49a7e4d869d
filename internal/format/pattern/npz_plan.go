package pattern

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
)

// smallArray is a whole array of a saved world, with its header.
type smallArray struct {
	name string
	data []byte
}

// versionFor returns the oldest version that resumes a world rightly. With only
// set knobs that is the first, whose readers pass over the formulas.
func versionFor(plan *knobs.Plan) uint64 {
	if plan.Plain() {
		return 1
	}
	return npzVersion
}

func planMembers(plan *knobs.Plan) []smallArray {
	if plan.Idle() {
		return nil
	}
	var settings, texts []string
	for _, s := range plan.Settings() {
		settings = append(settings, fmt.Sprint(s.Kind, " ", s))
	}
	rules, marks := plan.AllPaint()
	for _, r := range rules {
		texts = append(texts, r.String())
	}
	members := []smallArray{
		{"family", textArray(plan.Family().String())},
		{"knobs", textArray(strings.Join(settings, "\n"))},
		{"paint_rules", textArray(strings.Join(texts, "\n"))},
	}
	if marks == nil {
		return members
	}
	paint := arrayHeader("<u2", plan.Plots().Y, plan.Plots().X)
	for _, mark := range marks {
		paint = binary.LittleEndian.AppendUint16(paint, mark)
	}
	return append(members, smallArray{"paint", paint})
}

// readPlan gives p its plan, if the file has one.
func (a *archive) readPlan(version uint64, p *Pattern) (err error) {
	if version < 2 && (a.find("family") == nil || a.find("knobs") == nil) {
		return nil
	}
	family, settings := a.text("family"), a.text("knobs")
	if a.err != nil {
		return a.err
	}
	plan, err := parsePlan(family, settings, p.Size)
	if version < 2 {
		// The rule decides, since a script that knows only it may have changed it.
		if err == nil && plan.Plain() && plan.RuleAt(image.Point{}, 0).String() == p.Rule {
			p.Plan = plan
		}
		return nil
	}
	if err != nil {
		return damaged(err)
	}
	if p.Plan, err = a.readPaint(plan); err == nil {
		p.Rule = p.Plan.FamilyAt(p.Plan.Middle(), p.Generation).String()
	}
	return err
}

func parsePlan(family, lines string, size image.Point) (*knobs.Plan, error) {
	spec, err := knobs.Parse(family)
	if err != nil {
		return nil, err
	}
	var settings []knobs.Setting
	for line := range nonBlankLines(lines) {
		kind, text, _ := strings.Cut(line, " ")
		s, err := knobs.ParseSetting(knobs.Kind(kind), text)
		if err != nil {
			return nil, fmt.Errorf("the knob %.60q: %w", line, err)
		}
		settings = append(settings, s)
	}
	return knobs.NewPlan(spec.Family, size, settings...)
}

func nonBlankLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" && !yield(line) {
				return
			}
		}
	}
}

func (a *archive) readPaint(plan *knobs.Plan) (*knobs.Plan, error) {
	var rules []knobs.Family
	for line := range nonBlankLines(a.text("paint_rules")) {
		r, err := knobs.ParseNumbers(line)
		if len(rules) == knobs.MaxPaints {
			err = fmt.Errorf("its plots are painted with more than %d rules", knobs.MaxPaints)
		}
		if err != nil {
			return nil, damaged(err)
		}
		rules = append(rules, r)
	}
	if a.err != nil || rules == nil {
		return plan, a.err
	}
	marks, err := a.readMarks(plan.Plots())
	if err != nil {
		return nil, err
	}
	if plan, err = plan.WithPaint(rules, marks); err != nil {
		return nil, damaged(err)
	}
	return plan, nil
}

func (a *archive) readMarks(plots image.Point) (marks []uint16, err error) {
	r, err := a.open("paint")
	if err != nil {
		return nil, err
	}
	header, err := readArrayHeader(r)
	if err != nil {
		return nil, damaged(errors.New(`the header of "paint" is unreadable`))
	}
	shape := []int{plots.Y, plots.X}
	if header.kind != 'u' || header.itemSize != 2 || header.fortran || !slices.Equal(header.shape, shape) {
		return nil, damaged(fmt.Errorf(`"paint" is not %d rows of %d uint16`, plots.Y, plots.X))
	}
	data := make([]byte, 2*plots.X*plots.Y)
	if _, err := io.ReadFull(r, data); err != nil {
		return nil, damaged(err)
	}
	for item := range slices.Chunk(data, 2) {
		marks = append(marks, uint16(header.number(item)))
	}
	return marks, finishReading(r)
}
