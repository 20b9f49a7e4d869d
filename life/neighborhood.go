package life

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
)

// Neighborhood weighs a cell's eight neighbors, in the order of Neighbors. The
// zero value gives each the weight 1.
type Neighborhood struct {
	discount [8]uint8 // 100 minus the weight, so that the zero value is the usual one
}

// Neighbors returns the offsets NW, N, NE, W, E, SW, S, SE.
func Neighbors() [8]image.Point {
	return [8]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
}

// VonNeumann returns the neighborhood V: the four nearest cells.
func VonNeumann() Neighborhood { return Neighborhood{[8]uint8{100, 0, 100, 0, 0, 100, 0, 100}} }

// Hexagonal returns the neighborhood H: all but NE and SW.
func Hexagonal() Neighborhood { return Neighborhood{[8]uint8{2: 100, 5: 100}} }

// NewNeighborhood takes eight weights in hundredths, each from 0 to 100.
func NewNeighborhood(hundredths [8]int) (Neighborhood, error) {
	var n Neighborhood
	for i, w := range hundredths {
		if w < 0 || w > 100 {
			return Neighborhood{}, fmt.Errorf("weight %s is outside 0 to 1", formatWeight(w))
		}
		n.discount[i] = uint8(100 - w)
	}
	return n, nil
}

// Weights returns the eight weights in hundredths.
func (n Neighborhood) Weights() (hundredths [8]int) {
	for i, d := range n.discount {
		hundredths[i] = 100 - int(d)
	}
	return hundredths
}

// Count returns the neighbor count, 0 to 8, of a cell whose neighbor i is alive
// when bit i of alive is set: the sum of their weights, rounded half up.
func (n Neighborhood) Count(alive uint8) int {
	sum := 50
	for i, d := range n.discount {
		sum += int(alive>>i&1) * (100 - int(d))
	}
	return sum / 100
}

// MaxCount returns the highest count that can occur. Every lower one can too,
// since no neighbor adds more than 1.
func (n Neighborhood) MaxCount() int { return n.Count(0xff) }

// String returns the rule suffix: "", "V", "H" or "/W" and the weights.
func (n Neighborhood) String() string {
	switch n {
	case Neighborhood{}:
		return ""
	case VonNeumann():
		return "V"
	case Hexagonal():
		return "H"
	}
	var weights []string
	for _, w := range n.Weights() {
		weights = append(weights, formatWeight(w))
	}
	return "/W" + strings.Join(weights, ",")
}

func formatWeight(hundredths int) string {
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64)
}

// ParseWeight reads a weight such as "0.7", and returns its hundredths.
func ParseWeight(text string) (hundredths int, err error) {
	text = strings.TrimSpace(text)
	weight, err := formula.ParseNumber(text)
	switch {
	case err != nil:
		return 0, fmt.Errorf("weight %.40q is not a number from 0 to 1", text)
	case weight.IsNegative() || weight.GreaterThan(decimal.New(1, 0)):
		return 0, fmt.Errorf("weight %s is outside 0 to 1", text)
	case !weight.Shift(2).IsInteger():
		return 0, fmt.Errorf("weight %s is finer than a hundredth", text)
	}
	return int(weight.Shift(2).IntPart()), nil
}

func parseWeights(list string) (n Neighborhood, err error) {
	fields := strings.Split(list, ",")
	if len(fields) != 8 {
		return n, fmt.Errorf("the suffix W needs 8 weights (NW, N, NE, W, E, SW, S, SE) with decimal points, but has %d",
			len(fields))
	}
	var hundredths [8]int
	for i, field := range fields {
		if hundredths[i], err = ParseWeight(field); err != nil {
			return n, err
		}
	}
	return NewNeighborhood(hundredths)
}
