package life

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// Edge says what a neighbor outside the grid is.
type Edge uint8

// The edges.
const (
	Torus  Edge = iota // the cell on the opposite side
	Dead               // empty
	Mirror             // the nearest cell inside
)

var edgeNames = []string{"torus", "dead", "mirror"}

// ParseEdge reads "torus", "dead" or "mirror".
func ParseEdge(text string) (Edge, error) {
	i := slices.Index(edgeNames, strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return 0, fmt.Errorf("unknown edge %q: use torus, dead or mirror", text)
	}
	return Edge(i), nil
}

func (e Edge) String() string {
	if int(e) >= len(edgeNames) {
		return fmt.Sprintf("Edge(%d)", uint8(e))
	}
	return edgeNames[e]
}

// Resolve returns the coordinate that stands for i on an axis of size cells.
// It reports false if there is only emptiness there.
func (e Edge) Resolve(i, size int) (int, bool) {
	switch {
	case i >= 0 && i < size:
		return i, true
	case e == Torus:
		return (i%size + size) % size, true
	case e == Mirror:
		return max(0, min(i, size-1)), true
	}
	return 0, false
}

// maxSide keeps coordinates, and products of two sides, clear of overflow.
const maxSide = 1 << 30

// Shape is a world's size, its edge, and the layers that it keeps besides the cells.
type Shape struct {
	Width, Height int
	Edge          Edge
	TwoColors     bool // each live cell is x or o
	Ages          bool // each live cell counts the steps it has survived, up to 255
	// Fading is the number of states beyond empty and alive. Engines take it from their rule.
	Fading int
}

// Bounds returns the world's rectangle, from (0, 0).
func (s Shape) Bounds() image.Rectangle { return image.Rect(0, 0, s.Width, s.Height) }

// Cells returns the number of cells.
func (s Shape) Cells() uint64 { return uint64(s.Width) * uint64(s.Height) }

// Validate reports a shape that no engine can hold.
func (s Shape) Validate() error {
	if s.Width < 1 || s.Height < 1 || s.Width > maxSide || s.Height > maxSide {
		return fmt.Errorf("size %dx%d: each side must be from 1 to %d", s.Width, s.Height, maxSide)
	}
	if s.Edge > Mirror {
		return fmt.Errorf("unknown edge %d", s.Edge)
	}
	if s.TwoColors && s.Fading > 0 {
		return fmt.Errorf("two colors cannot go with %d states: a world has either colors or fading cells", 2+s.Fading)
	}
	return nil
}

// Under returns the shape with the states of a rule.
func (s Shape) Under(r Rule) Shape {
	s.Fading = r.States() - 2
	return s
}
