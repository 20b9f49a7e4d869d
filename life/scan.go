package life

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lifeplus/lifeplus/internal/formula"
)

// ParseRule reads a rule such as "B3/S23", "B3=50%/S23,4=0.75", "B2-a/S12", "B3=a/S23,4=(1-a^2)", "B2/S34H"
// or "B2/S345/C4=0.9".
// The halves may come in either order, and an empty one may be left out. docs/model.md has the definition.
// Names and other programs' spellings belong to the command line, which prints any rule in this form.
func ParseRule(text string) (Rule, error) {
	typed := typography.Replace(text)
	s := scanner{text: typed, rest: typed}
	if err := s.scan(); err != nil {
		return Rule{}, fmt.Errorf("rule %.200q: %w", text, err)
	}
	return s.rule, nil
}

// MustRule is ParseRule for constants: it panics on an error.
func MustRule(text string) Rule {
	rule, err := ParseRule(text)
	if err != nil {
		panic(err)
	}
	return rule
}

// Papers, word processors and keyboards have their own signs for ours.
var typography = strings.NewReplacer("−", "-", "–", "-", "×", "*", "·", "*", "ˆ", "^")

// scanner reads a rule from left to right. Each character is either understood or an error.
type scanner struct {
	text, rest string
	rule       Rule
	named      [AllEntries]bool // the arrangements that have their chance
	lettered   bool
}

func (s *scanner) skipSpaces() { s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace) }

// next returns the next character after any spaces, in upper case, or 0 at the end.
func (s *scanner) next() rune {
	if s.skipSpaces(); s.rest == "" {
		return 0
	}
	c, _ := utf8.DecodeRuneInString(s.rest)
	if 'a' <= c && c <= 'z' {
		return unicode.ToUpper(c)
	}
	return max(c, 1) // a NUL is not the end
}

// take reads the next character if it is that one.
func (s *scanner) take(c rune) bool {
	if s.next() != c {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

// match reads what the pattern matches after any spaces.
func (s *scanner) match(pattern *regexp.Regexp) string {
	s.skipSpaces()
	found := pattern.FindString(s.rest)
	s.rest = s.rest[len(found):]
	return found
}

// stray is the error for the next character.
func (s *scanner) stray(why string) error {
	s.skipSpaces()
	place := 1 + utf8.RuneCountInString(s.text[:len(s.text)-len(s.rest)])
	return fmt.Errorf("%.1q at character %d %s", s.rest, place, why)
}

var (
	weightsMark = regexp.MustCompile(`(?i)^/\s*W`)
	namedStates = regexp.MustCompile(`(?i)^/\s*[CG]`)
	statesMark  = regexp.MustCompile(`(?i)^/\s*[CG]?\s*(\d+)`)
)

func (s *scanner) scan() error {
	first := s.next()
	second, known := map[rune]rune{'B': 'S', 'S': 'B'}[first]
	if !known {
		return errors.New("write it like B3/S23 or B3=0.5/S23,4=0.75")
	}
	if err := s.half(first); err != nil {
		return err
	}
	s.separator()
	if err := s.half(second); err != nil {
		return err
	}
	if err := s.states(); err != nil {
		return err
	}
	n, err := s.neighborhood()
	switch {
	case err != nil:
		return err
	case s.next() != 0:
		return s.stray("cannot follow the rule: write it like B3/S23 or B3=0.5/S23,4=0.75, with any /C4 and then V or H last")
	case s.lettered && n != (Neighborhood{}):
		return fmt.Errorf("letters need all eight neighbors with the weight 1, and cannot go with %.40s", n)
	}
	return s.weigh(n)
}

// separator reads what stands between the halves, if anything does.
func (s *scanner) separator() {
	if !s.take('_') && !weightsMark.MatchString(s.rest) && !namedStates.MatchString(s.rest) {
		s.take('/')
	}
}

// states reads their number and the chance of fading, if they are there.
func (s *scanner) states() (err error) {
	mark := s.match(statesMark)
	if mark == "" {
		return nil
	}
	digits := statesMark.FindStringSubmatch(mark)[1]
	states, _ := strconv.Atoi(digits) // too many digits give the largest int
	if s.rule, err = s.rule.WithStates(states); err != nil {
		return fmt.Errorf("a rule has 2 to %d states, not %.20s", MaxStates, digits)
	}
	if !s.take('=') {
		return nil
	}
	if states == 2 {
		return errors.New("with 2 states no cell fades, so there is no chance of fading: write /C3 or more")
	}
	s.rule.chances[Fading], err = s.chance()
	return err
}

func (s *scanner) neighborhood() (Neighborhood, error) {
	switch {
	case s.take('V'):
		return VonNeumann(), nil
	case s.take('H'):
		return Hexagonal(), nil
	case s.match(weightsMark) != "":
		list := s.rest
		s.rest = ""
		return parseWeights(list)
	}
	return Neighborhood{}, nil
}

// weigh gives the rule its neighborhood, and drops the counts that cannot occur there.
func (s *scanner) weigh(n Neighborhood) error {
	written := s.rule.Knobs()
	s.rule.neighborhood = n
	for count := range Entry(Entries) {
		if count.Occurs(n) {
			s.rule.elect(count)
		} else {
			s.rule.set(count, chance{})
		}
	}
	used := s.rule.Knobs()
	for _, name := range written {
		if !slices.Contains(used, name) {
			return fmt.Errorf("%s sets no probability that this neighborhood can use", name)
		}
	}
	return nil
}

// atEndOfItems reports whether a half or the neighborhood begins, or the text ends.
func (s *scanner) atEndOfItems() bool { return strings.ContainsRune("\x00/_BSVH", s.next()) }

// half reads B or S and its items, if they are there.
func (s *scanner) half(letter rune) error {
	if !s.take(letter) || s.atEndOfItems() {
		return nil
	}
	for {
		if err := s.item(letter); err != nil {
			return err
		}
		if s.atEndOfItems() {
			return nil
		}
		if !s.take(',') {
			return s.stray("cannot follow a probability: put a comma before the next count")
		}
	}
}

// item reads some counts and their chance, such as 2-a34=0.5.
func (s *scanner) item(half rune) (err error) {
	var entries []Entry
	for !s.atEndOfItems() && s.next() != '=' && s.next() != ',' {
		some, err := s.count(half)
		if err != nil {
			return err
		}
		entries = append(entries, some...)
	}
	if entries == nil {
		return fmt.Errorf("an item after %c names no neighbor count", half)
	}
	c := certain.chance
	if s.take('=') {
		if c, err = s.chance(); err != nil {
			return err
		}
	}
	for _, e := range entries {
		if old := s.rule.chances[e]; s.named[e] && old != c {
			if !s.lettered {
				e = e.ByCount()
			}
			return fmt.Errorf("%s is given two probabilities, %s and %s", e.Name(), old.data().text, c.data().text)
		}
		s.rule.chances[e], s.named[e] = c, true
	}
	return nil
}

// count reads a count with any of Hensel's letters, and returns the arrangements that it names.
func (s *scanner) count(half rune) (named []Entry, err error) {
	digit := s.next()
	if digit < '0' || digit > '8' {
		return nil, fmt.Errorf("%.1q after %c is not a neighbor count from 0 to 8", s.rest, half)
	}
	s.take(digit)
	count, known, letters := entryOf(half == 'S', int(digit-'0')), "", ""
	for _, a := range count.Arrangements() {
		known += a.Letter()
	}
	without := s.take('-')
	for !s.atEndOfItems() && unicode.IsLetter(s.next()) {
		letter := string(unicode.ToLower(s.next()))
		switch {
		case known == "":
			return nil, fmt.Errorf("%s has no letter %q, nor any other", count.Name(), letter)
		case !strings.Contains(known, letter) || s.next() > unicode.MaxASCII:
			return nil, fmt.Errorf("%s has no letter %q, only %s", count.Name(), letter, known)
		}
		s.take(s.next())
		letters, s.lettered = letters+letter, true
	}
	if without && letters == "" {
		return nil, fmt.Errorf("%s- needs the letters that it leaves out; for a range, write each count, as in S234", count.Name())
	}
	for _, a := range count.Arrangements() {
		if letters == "" || strings.Contains(letters, a.Letter()) != without {
			named = append(named, a)
		}
	}
	return named, nil
}

var (
	number       = regexp.MustCompile(`^[+-]?[\d.]+([eE][+-]?\d+)?(\s*%)?`)
	decimalComma = regexp.MustCompile(`^0,(\d+)`)
	// A slash and a digit after a chance may be meant as a fraction, so there the states need their C.
	operator = regexp.MustCompile(`^\s*([-+*^(⁻⁰¹²³⁴⁵⁶⁷⁸⁹]|/\s*[\d(])`)
	word     = regexp.MustCompile(`^[^,/]*`)
)

const formulaHint = "a probability may also be a lower-case name, or 1- and a name, or a formula in parentheses"

// chance reads a number or a formula.
func (s *scanner) chance() (chance, error) {
	s.skipSpaces()
	if m := decimalComma.FindStringSubmatch(s.rest); m != nil {
		return chance{}, fmt.Errorf("%q may hold a decimal comma: "+
			"write 0.%s for a probability, or 0.0,%[2]s for zero and then another count", "="+m[0], m[1])
	}
	if written := formula.Leading(s.rest); written != "" {
		return s.formula(written)
	}
	written := s.match(number)
	if written == "" || operator.MatchString(s.rest) {
		return chance{}, fmt.Errorf("%.40q is not a probability: write it like 0.75 or 75%%; %s",
			written+word.FindString(s.rest), formulaHint)
	}
	p, err := ParseProb(written)
	return p.chance, err
}

func (s *scanner) formula(written string) (chance, error) {
	s.rest = s.rest[len(written):]
	switch {
	case operator.MatchString(s.rest):
		return chance{}, fmt.Errorf("put all of the formula that starts with %s in parentheses", written)
	case s.next() == '%':
		return chance{}, s.stray("cannot follow a formula: divide by 100 inside its parentheses")
	}
	return parseFormula(written)
}
