package knobs

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/life"
)

// Kind is how a knob gets its values. It is the name of the flag.
type Kind string

// The kinds.
const (
	Set    Kind = "set"    // one value
	Across Kind = "across" // from the left of the world to the right
	Up     Kind = "up"     // from the bottom to the top
	Ramp   Kind = "ramp"   // with the generation
)

// Kinds returns all kinds.
func Kinds() []Kind { return []Kind{Set, Across, Up, Ramp} }

// MaxMarks is the most marks that a ramp can have.
const MaxMarks = 1000

// Setting gives a knob its values.
type Setting struct {
	Knob     string
	Kind     Kind
	From, To decimal.Decimal // the ends for Across and Up; From is also the value for Set
	Marks    []Mark          // for Ramp, by rising generation
}

// Mark is a ramp's value at a generation.
type Mark struct {
	Value      decimal.Decimal
	Generation uint64
}

// SetTo returns the setting that gives a knob one value.
func SetTo(knob string, value decimal.Decimal) Setting {
	return Setting{Knob: knob, Kind: Set, From: value}
}

var examples = map[Kind]string{Set: "a=0.7", Across: "a=0:1", Up: "a=0:1", Ramp: "a=0@0,1@5000,0@10000"}

// ParseSetting reads the argument of a kind's flag: a=V, a=FROM:TO or a=V@G,V@G,….
func ParseSetting(kind Kind, text string) (s Setting, err error) {
	name, values, named := strings.Cut(text, "=")
	from, to, spread := strings.Cut(values, ":")
	s = Setting{Knob: strings.TrimSpace(name), Kind: kind}
	switch {
	case examples[kind] == "":
		err = fmt.Errorf("%.40q is not set, across, up or ramp", kind)
	case !named || spread != (kind == Across || kind == Up) || strings.Contains(to, ":") ||
		strings.Contains(values, "@") != (kind == Ramp):
		err = fmt.Errorf("write it like --%s %s", kind, examples[kind])
	case kind == Ramp:
		s.Marks, err = parseMarks(values)
	default:
		if s.From, err = formula.ParseNumber(from); err == nil && spread {
			s.To, err = formula.ParseNumber(to)
		}
	}
	if err != nil {
		return Setting{}, err
	}
	return s, s.check()
}

func parseMarks(list string) (marks []Mark, err error) {
	for item := range strings.SplitSeq(list, ",") {
		value, generation, found := strings.Cut(item, "@")
		if !found {
			return nil, fmt.Errorf("the mark %.40q is not VALUE@GENERATION, with a decimal point, like 0.5@1000", item)
		}
		var m Mark
		if m.Value, err = formula.ParseNumber(value); err != nil {
			return nil, err
		}
		if m.Generation, err = strconv.ParseUint(strings.TrimSpace(generation), 10, 64); err != nil {
			return nil, fmt.Errorf("the mark %.40q needs a whole generation from 0 to %d",
				item, uint64(life.MaxGeneration))
		}
		marks = append(marks, m)
	}
	return marks, nil
}

func (s Setting) check() error {
	switch {
	case !formula.IsName(s.Knob):
		return fmt.Errorf("%.40q cannot name a knob: use a lower-case letter, then any more, digits or _", s.Knob)
	case examples[s.Kind] == "":
		return fmt.Errorf("%.40q is not set, across, up or ramp", s.Kind)
	case s.Kind != Ramp:
		return nil
	case len(s.Marks) == 0:
		return errors.New("a ramp needs a mark")
	case len(s.Marks) > MaxMarks:
		return fmt.Errorf("the ramp has %d marks, and the limit is %d", len(s.Marks), MaxMarks)
	}
	for i, m := range s.Marks {
		switch {
		case m.Generation > life.MaxGeneration:
			return fmt.Errorf("the mark %s is past the last generation, %d", m, uint64(life.MaxGeneration))
		case i > 0 && m.Generation <= s.Marks[i-1].Generation:
			return fmt.Errorf("the marks are out of order: %s follows %s, and generations must rise", m, s.Marks[i-1])
		}
	}
	return nil
}

func (m Mark) String() string { return fmt.Sprint(formula.Print(m.Value), "@", m.Generation) }

// String returns the argument of the setting's flag, which ParseSetting reads.
func (s Setting) String() string { return s.Knob + "=" + s.Text() }

// Text returns what String has after the knob's name.
func (s Setting) Text() string {
	switch s.Kind {
	case Set:
		return formula.Print(s.From)
	case Ramp:
		var marks []string
		for _, m := range s.Marks {
			marks = append(marks, m.String())
		}
		return strings.Join(marks, ",")
	}
	return formula.Print(s.From) + ":" + formula.Print(s.To)
}
