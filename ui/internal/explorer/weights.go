package explorer

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

// SetNeighborhood changes the weights, and keeps the 18 probabilities.
func (x *Explorer) SetNeighborhood(n life.Neighborhood) {
	rule := x.Rule()
	rule.Neighborhood = n
	x.SetRule(rule)
}

func (x *Explorer) withWeight(neighbor, hundredths int) (rule life.Rule, err error) {
	rule = x.Rule()
	weights := rule.Neighborhood.Weights()
	weights[neighbor] = hundredths
	rule.Neighborhood, err = life.NewNeighborhood(weights)
	return rule, err
}

// SlideWeight is SlideRule for one neighbor's weight.
func (x *Explorer) SlideWeight(neighbor, hundredths int) {
	rule, err := x.withWeight(neighbor, hundredths)
	if x.Notices.Warn(err); err == nil {
		x.SlideRule(rule)
	}
}

// TypeWeight sets one neighbor's weight from text.
func (x *Explorer) TypeWeight(neighbor int, text string) {
	// The rule's parser is the one judge of what a weight is.
	typed, err := life.ParseRule(fmt.Sprintf("B/S/W%s,1,1,1,1,1,1,1", strings.Replace(text, ",", ".", 1)))
	if err != nil {
		x.Notices.Warn(errors.Unwrap(err))
		return
	}
	x.SlideWeight(neighbor, typed.Neighborhood.Weights()[0])
	x.EndSlide()
}
