//go:build cgo && !nogui

package ui

import (
	"github.com/lifeplus/lifeplus/internal/ui/board"
	"github.com/lifeplus/lifeplus/internal/ui/laboratory"
	"github.com/lifeplus/lifeplus/internal/ui/screen"
)

// screens are the entries of the Window menu beside the explorer's own.
var screens = []screen.Entry{
	laboratory.Atlas(),
	laboratory.Regime(),
	board.Entry(nil),
}
