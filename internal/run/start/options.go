package start

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Options are what the user asked for. Each overrides what a file says, and a
// zero or nil one was not given.
type Options struct {
	Size           image.Point
	Rule           *ruletext.Spec
	Knobs          []knobs.Setting
	Birth, Survive *[9]life.Prob // in place of that half of the rule
	Edge           *life.Edge
	Seed           *uint64
	Generation     *uint64
	Colors         int // 1 or 2
	Ages           *bool

	// These two describe a random start, and are an error with a pattern.
	Fill  *life.Prob
	Patch image.Point // fill only this much of the middle
}

var sizeSyntax = regexp.MustCompile(`^\s*(\d+)\s*(?:[xX×]\s*(\d+)\s*)?$`)

// ParseSize reads "WxH", or "N" for a square.
func ParseSize(text string) (image.Point, error) {
	m := sizeSyntax.FindStringSubmatch(text)
	if m == nil {
		return image.Point{}, errors.New("write a size like 1920x1080, or 1024 for a square")
	}
	if m[2] == "" {
		m[2] = m[1]
	}
	width, _ := strconv.Atoi(m[1]) // too many digits give the largest int
	height, _ := strconv.Atoi(m[2])
	return image.Pt(width, height), life.Shape{Width: width, Height: height}.Validate()
}

// ParseColors reads the number of a world's colors.
func ParseColors(text string) (int, error) {
	if text != "1" && text != "2" {
		return 0, errors.New("a world has 1 or 2 colors")
	}
	return strconv.Atoi(text)
}

// ParseChances reads nine probabilities, for 0 to 8 neighbors.
func ParseChances(text string) (table [9]life.Prob, err error) {
	fields := strings.Split(text, ",")
	if len(fields) != len(table) {
		return table, fmt.Errorf("give 9 probabilities with decimal points, for 0 to 8 neighbors, like 0,0,0,0.5,0,0,0,0,0; this has %d", len(fields))
	}
	for n, field := range fields {
		if table[n], err = life.ParseProb(field); err != nil {
			return table, err
		}
	}
	return table, nil
}

// Showing returns the world in which a named rule looks its best, with ages and a fresh seed.
func Showing(n ruletext.Named) Options {
	return Options{Size: n.Size, Patch: n.Patch, Edge: &n.Edge, Ages: new(true), Rule: &ruletext.Spec{Recipe: n.Recipe()}}
}
