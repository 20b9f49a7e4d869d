package formula

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// NameSyntax is the regular expression of a knob's name.
const NameSyntax = `[a-z][a-z0-9_]*`

var (
	leadingName   = regexp.MustCompile(`^` + NameSyntax)
	leadingKnob   = regexp.MustCompile(`^(1\s*-\s*)?` + NameSyntax)
	leadingNumber = regexp.MustCompile(`^[\d.]+([eE][+-]?\d+)?`)
	leadingRaised = regexp.MustCompile(`^⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
)

// Many keyboards turn ^ and a digit into a raised digit.
var lowered = strings.NewReplacer("⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4",
	"⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

// IsName reports whether a knob can have this name.
func IsName(text string) bool { return text != "" && leadingName.FindString(text) == text }

// Leading returns the start of text that is meant as a formula, or "" if it
// starts with none. Unclosed parentheses take all of it.
func Leading(text string) string {
	if !strings.HasPrefix(text, "(") {
		return leadingKnob.FindString(text)
	}
	depth := 0
	for i, c := range text {
		switch c {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return text[:i+1]
			}
		}
	}
	return text
}

// Parse reads a name, 1- and a name, or a formula in parentheses.
func Parse(text string) (*Formula, error) {
	text = strings.TrimSpace(text)
	if length := utf8.RuneCountInString(text); length > MaxLength {
		return nil, fmt.Errorf("formula %.40q… has %d characters, and the limit is %d", text, length, MaxLength)
	}
	if text == "" || Leading(text) != text {
		return nil, fmt.Errorf("%q is not a lower-case name, 1- and a name, or a formula in parentheses", text)
	}
	p := parser{text: text, rest: text}
	root := p.sum()
	if p.err != nil {
		return nil, p.err
	}
	f := &Formula{root: root, knobs: p.knobs, rounded: text[0] == '('}
	if f.text = root.print(p.knobs, sums); f.rounded {
		f.text = "(" + f.text + ")"
	}
	if len(f.text) > MaxLength {
		return nil, fmt.Errorf("formula %.40q… prints as %d characters, and the limit is %d",
			text, len(f.text), MaxLength)
	}
	return f, nil
}

// parser keeps its first error, after which there is nothing left to read.
type parser struct {
	text, rest string
	knobs      []string
	depth      int
	err        error
}

func (p *parser) fail(cause string) *node {
	if p.err == nil {
		place := "at its end"
		if p.rest != "" {
			place = fmt.Sprint("at character ", 1+utf8.RuneCountInString(p.text[:len(p.text)-len(p.rest)]))
		}
		p.err = fmt.Errorf("formula %q, %s: %s", p.text, place, cause)
	}
	p.rest = ""
	return nil
}

// take skips spaces, and reads the next character if it is one of these.
func (p *parser) take(characters string) (o operator, found bool) {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	if p.rest == "" || strings.IndexByte(characters, p.rest[0]) < 0 {
		return 0, false
	}
	o, p.rest = operator(p.rest[0]), p.rest[1:]
	return o, true
}

func (p *parser) sum() *node { return p.chain("+-", p.product) }

func (p *parser) product() *node { return p.chain("*/", p.signed) }

func (p *parser) chain(operators string, operand func() *node) *node {
	left := operand()
	for o, found := p.take(operators); found; o, found = p.take(operators) {
		left = &node{operator: o, left: left, right: operand()}
	}
	return left
}

// signed reads a power with its signs: -a^b^c is -(a^(b^c)).
func (p *parser) signed() *node {
	if p.depth > MaxDepth {
		return p.fail(fmt.Sprint("it is nested deeper than the limit of ", MaxDepth))
	}
	p.depth++
	defer func() { p.depth-- }()
	switch sign, _ := p.take("+-"); sign {
	case add:
		return p.signed()
	case subtract:
		return &node{operator: negate, left: p.signed()}
	}
	base := p.atom()
	if raised := leadingRaised.FindString(p.rest); raised != "" {
		p.rest = p.rest[len(raised):]
		exponent := parser{text: raised, rest: lowered.Replace(raised)}
		base = &node{operator: power, left: base, right: exponent.signed()}
		p.err = cmp.Or(p.err, exponent.err)
		return base
	}
	if _, found := p.take("^"); found {
		return &node{operator: power, left: base, right: p.signed()}
	}
	return base
}

func (p *parser) atom() *node {
	if _, found := p.take("("); found {
		return p.enclosed()
	}
	if name := leadingName.FindString(p.rest); name != "" {
		return p.named(name)
	}
	text := leadingNumber.FindString(p.rest)
	if text == "" {
		return p.fail("expected a number, a lower-case name or (")
	}
	value, err := ParseNumber(text)
	if err != nil {
		return p.fail(err.Error())
	}
	p.rest = p.rest[len(text):]
	return &node{operator: number, number: value, bounds: RangeOf(value)}
}

func (p *parser) enclosed() *node {
	inner := p.sum()
	if _, found := p.take(")"); found {
		return inner
	}
	if strings.HasPrefix(p.rest, ",") {
		return p.fail("write decimals with a point, not a comma")
	}
	return p.fail("expected + - * / ^ or )")
}

func (p *parser) named(name string) *node {
	start := p.rest
	p.rest = p.rest[len(name):]
	switch _, called := p.take("("); {
	case called && name == "exp":
		return &node{operator: exp, left: p.enclosed()}
	case called:
		p.rest = start
		return p.fail(fmt.Sprintf("the only function is exp; for a product write %s*(…)", name))
	case !slices.Contains(p.knobs, name):
		p.knobs = append(p.knobs, name)
	}
	return &node{operator: knob, knob: slices.Index(p.knobs, name)}
}
