// Package ui is the way into the window, whose parts are under internal.
package ui

import (
	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
)

// Options say what the window opens with. The zero value will do.
type Options struct {
	// Start is the explorer's world, or nil for the one kept from last time.
	Start *start.Start
	// Source is the arguments that name Start's pattern, if any do.
	Source []string
	// Engine is a name that --engine takes; empty means auto.
	Engine string
	// Device is what --device takes; empty means the GPU that draws the window.
	Device string
	// Speed is in steps a second, and may be infinite; nil means the default.
	Speed *float64
	// Look is what --palette takes; zero means the one chosen last time.
	Look picture.Look
	// Finds, if not nil, are shown in the gallery as those of the file FindsPath.
	Finds     *discover.Search
	FindsPath string
	// Game shows Chess Evolution first, with Match on the board, or for nil the
	// match left last time.
	Game  bool
	Match *game.Match
}

// ParseSpeed reads steps a second, or "max" for no limit.
func ParseSpeed(text string) (float64, error) { return explorer.ParseSpeed(text) }
