package ruletext

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

// Bounds are the size and edge that Golly writes after a rule.
type Bounds struct {
	Size image.Point // a side of 0 is unbounded
	Edge life.Edge
}

var boundsSyntax = regexp.MustCompile(`(?i)^([TPKCS])\s*(\d{1,10})(\*?(?:[+-]\d+)?)\s*(?:,\s*(\d{1,10})(\*?(?:[+-]\d+)?))?$`)

var otherSurfaces = map[string]string{"T": "a shifted torus", "K": "a Klein bottle", "C": "a cross-surface", "S": "a sphere"}

// ParseBounds reads a suffix such as "T64,32" or "P8". An empty one gives nil.
// For a surface that we cannot run it gives an error and also the size, since
// the cells can still be loaded with another edge.
func ParseBounds(suffix string) (*Bounds, error) {
	if suffix == "" {
		return nil, nil
	}
	m := boundsSyntax.FindStringSubmatch(suffix)
	if m == nil {
		return nil, fmt.Errorf("grid %.60q: write :T64,32 for a torus or :P64,32 for dead edges", ":"+suffix)
	}
	if m[4] == "" {
		m[4] = m[2]
	}
	var b Bounds
	b.Size.X, _ = strconv.Atoi(m[2]) // ten digits at most
	b.Size.Y, _ = strconv.Atoi(m[4])
	letter, plain := strings.ToUpper(m[1]), strings.Trim(m[3]+m[5], "+-0") == ""
	switch {
	case letter == "P":
		b.Edge = life.Dead
	case letter != "T" || !plain:
		return &b, fmt.Errorf("grid %q: %s is not supported", ":"+suffix, otherSurfaces[letter])
	}
	return &b, nil
}

// String returns the suffix with its colon. Golly has no mirror, so that is
// written as dead edges.
func (b Bounds) String() string {
	letter := 'P'
	if b.Edge == life.Torus {
		letter = 'T'
	}
	return fmt.Sprintf(":%c%d,%d", letter, b.Size.X, b.Size.Y)
}
