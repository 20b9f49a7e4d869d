//go:build !cgo || nogui

package board

import (
	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
)

// open is never called: this build has no window.
func open(screen.Env, *game.Match) screen.Screen { return nil }
