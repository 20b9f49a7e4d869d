package pattern

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// smallArray is a whole array of a saved world, with its header.
type smallArray struct {
	name string
	data []byte
}

// planTexts returns each knob's setting and each painted rule as they are saved, and the plots' marks.
func planTexts(plan *knobs.Plan) (settings, texts []string, marks []uint16) {
	for _, s := range plan.Settings() {
		settings = append(settings, fmt.Sprint(s.Kind, " ", s))
	}
	rules, marks := plan.AllPaint()
	for _, r := range rules {
		texts = append(texts, r.String())
	}
	return settings, texts, marks
}

func planMembers(plan *knobs.Plan) []smallArray {
	settings, texts, marks := planTexts(plan)
	members := []smallArray{
		{"family", textArray(plan.Rule().String())},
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

// readPlan gives p its plan. In the first version there was none, or one of set knobs that could be passed over.
func (a *archive) readPlan(version uint64, p *Pattern) error {
	if version < 2 && (a.find("family") == nil || a.find("knobs") == nil) {
		return nil
	}
	family, settings := a.text("family"), a.text("knobs")
	if a.err != nil {
		return a.err
	}
	plan, err := parsePlan(family, settings, p.Size)
	if err != nil {
		return damaged(err)
	}
	if version >= 2 {
		if plan, err = a.readPaint(plan); err != nil {
			return err
		}
	}
	// Where the rule can say it all it decides, since a script that knows only it may have changed it.
	if middle := plan.RuleAt(plan.Middle(), p.Generation).String(); !plan.Uniform() || middle == p.Rule {
		p.Plan, p.Rule = plan, middle
	}
	return nil
}

func parsePlan(family, lines string, size image.Point) (_ *knobs.Plan, err error) {
	var recipe knobs.Recipe
	if recipe.Rule, err = life.ParseRule(family); err != nil {
		return nil, err
	}
	for line := range strings.Lines(lines) {
		kind, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		if kind == "" {
			continue
		}
		s, err := knobs.ParseSetting(knobs.Kind(kind), text)
		if err != nil {
			return nil, fmt.Errorf("the knob %.60q: %w", line, err)
		}
		recipe.Settings = append(recipe.Settings, s)
	}
	return recipe.Plan(size)
}

func parsePaints(texts string) (rules []life.Rule, err error) {
	for text := range strings.FieldsSeq(texts) {
		r, err := ruletext.ParsePlain(text)
		if len(rules) == knobs.MaxPaints {
			err = fmt.Errorf("its plots are painted with more than %d rules", knobs.MaxPaints)
		}
		if err != nil {
			return nil, err
		}
		rules = append(rules, r)
	}
	return rules, nil
}

func (a *archive) readPaint(plan *knobs.Plan) (*knobs.Plan, error) {
	rules, err := parsePaints(a.text("paint_rules"))
	if err != nil {
		return nil, damaged(err)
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
