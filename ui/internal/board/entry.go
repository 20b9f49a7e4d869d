//go:build cgo && !nogui

// Package board is the screen on which Chess Evolution is played. It only draws
// and passes events on to package table.
package board

import (
	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
)

// Name is the screen's.
const Name = "Chess Evolution"

// Entry returns the screen with a match on it, or for nil the one left last time.
func Entry(m *game.Match) screen.Entry {
	return screen.Entry{Name: Name, New: func(env screen.Env) screen.Screen { return open(env, m) }}
}
