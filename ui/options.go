// Package ui is the window. It only draws and passes events on: what the user
// can do is plain Go in the packages under internal, and tested there.
package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// Options say what the window opens with. The zero value will do.
type Options struct {
	// Start is the explorer's world, or nil for the one kept from last time.
	Start *start.Start
	// Source is the arguments that name Start's pattern, if any do.
	Source []string
	// Engine is a name that --engine takes; empty means auto.
	Engine string
	// Speed is in steps a second, and may be infinite; nil means the default.
	Speed *float64
	// Game shows Chess Evolution first, with Match on the board, or for nil the
	// match left last time.
	Game  bool
	Match *game.Match
}

// ParseSpeed reads steps a second, or "max" for no limit.
func ParseSpeed(text string) (float64, error) {
	if text = strings.TrimSpace(text); strings.EqualFold(text, "max") {
		return math.Inf(1), nil
	}
	speed, err := strconv.ParseFloat(text, 64)
	if err != nil || speed != 0 && !(speed >= 0.01) {
		return 0, fmt.Errorf("speed %q: write steps a second (0, or at least 0.01), or max", text)
	}
	return speed, nil
}
