package picture

import (
	"errors"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

// Look is how a world is colored: a name such as "ember", or one's own colors such as "#102030,#ffeedd,#aa5500".
// Either may end in "+trails". The zero Look is the default, and its text is empty.
type Look struct {
	colors string // a name, or colors as #rrggbb with commas between them
	trails bool
}

const plusTrails = "+trails"

// MostColors is how many of one's own a look may have: the empty cell's, and one for each class of ages.
const MostColors = 1 + AgeClasses

var (
	trailsSyntax = regexp.MustCompile(`\s*\+\s*trails$`)
	colorSyntax  = regexp.MustCompile(`^#?([0-9a-f]{6}|[0-9a-f]{3})$`)
	nameSpelling = strings.NewReplacer(" ", "", "-", "", "_", "", "colour", "color") //nolint:misspell // as some type it
)

// ParseLook reads the text of --palette.
func ParseLook(text string) (Look, error) {
	whole := strings.ToLower(strings.TrimSpace(text))
	colors := trailsSyntax.ReplaceAllString(whole, "")
	trails := colors != whole
	if colors == "" && trails {
		return Look{trails: true}, nil
	}
	for _, n := range named {
		if nameSpelling.Replace(n.colors) != nameSpelling.Replace(colors) {
			continue
		}
		if trails && n.palette.Past == Restless {
			return Look{}, errors.New("the palette restless has no trails")
		}
		return n.WithTrails(trails), nil
	}
	if colors == "" { // as after an unquoted #, where a shell sees a comment
		return Look{}, errors.New("the palette is empty: give a name, or colors in quotes like '#102030,#ffeedd'")
	}
	if !strings.ContainsAny(colors, "#,") && !colorSyntax.MatchString(colors) {
		return Look{}, fmt.Errorf("there is no palette called %.40q: use one of %s, or colors like '#102030,#ffeedd'",
			text, strings.Join(Names(), ", "))
	}
	own, err := parseColors(colors)
	if err != nil {
		return Look{}, err
	}
	return Own(own).WithTrails(trails), nil
}

func parseColors(text string) (colors []color.RGBA, err error) {
	for i, field := range strings.Split(text, ",") {
		field = strings.TrimSpace(field)
		m := colorSyntax.FindStringSubmatch(field)
		if m == nil {
			return nil, fmt.Errorf("color %d of the palette is %.40q: write each as #rrggbb in hexadecimal, "+
				"like #ffaa00, with commas between them", i+1, field)
		}
		digits := m[1]
		if len(digits) == 3 {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		value, _ := strconv.ParseUint(digits, 16, 32) // the syntax has checked them
		colors = append(colors, rgb(uint32(value)))
	}
	if len(colors) < 2 || len(colors) > MostColors {
		return nil, fmt.Errorf("a palette has 2 to %d colors, not %d: the empty cell's, and then a live cell's "+
			"from young to old", MostColors, len(colors))
	}
	return colors, nil
}

// MustLook is ParseLook for a text that is known to be good.
func MustLook(text string) Look {
	l, err := ParseLook(text)
	if err != nil {
		panic(err)
	}
	return l
}

// Own returns the look with 2 to MostColors colors: the empty cell's, and then a live cell's from young to old.
// In a world of two colors, x has the first of those and o the last.
func Own(colors []color.RGBA) Look {
	var texts []string
	for _, c := range colors {
		texts = append(texts, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	return Look{colors: strings.Join(texts, ",")}
}

// Names returns those of Looks.
func Names() (names []string) {
	for _, n := range named {
		names = append(names, n.colors)
	}
	return names
}

// String returns what ParseLook reads.
func (l Look) String() string {
	if l.trails {
		return l.colors + plusTrails
	}
	return l.colors
}

// OwnColors returns what Own was given, or nil for a look that has a name.
func (l Look) OwnColors() []color.RGBA {
	colors, _ := parseColors(l.colors)
	return colors
}

// WithTrails adds trails to a look that shows no past by itself, or takes them away again.
func (l Look) WithTrails(trails bool) Look {
	l.trails = false
	l.trails = trails && l.Past() == NoPast
	return l
}

// Past returns what the look shows of earlier generations.
func (l Look) Past() Past { return l.Palette(life.Shape{}).Past }

// Palette returns the look's colors in a world.
func (l Look) Palette(shape life.Shape) Palette {
	p := Rainbow()
	if shape.TwoColors {
		p = TwoColors()
	}
	if i := slices.IndexFunc(named, func(n Named) bool { return n.colors == l.colors }); i >= 0 {
		p = named[i].palette
	} else if l.colors != "" {
		p = ownPalette(l.OwnColors(), shape.TwoColors)
	}
	if l.trails {
		p.Past = Trails
	}
	if shape.Fading > 0 && p.Past == Trails { // its fading cells are its trails
		p.Past = NoPast
	}
	return p
}

func ownPalette(colors []color.RGBA, twoColors bool) Palette {
	var stops []uint32
	for _, c := range colors {
		stops = append(stops, uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B))
	}
	if !twoColors {
		return shades(stops[0], stops[1:]...)
	}
	p := shades(stops[0], stops[1])
	p.O = shades(stops[0], stops[len(stops)-1]).X
	return p
}
