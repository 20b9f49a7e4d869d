//go:build cgo && !nogui

package board

import (
	"image/color"
	"testing"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

func TestTheFrameOfAFinishedGame(t *testing.T) {
	const duel = "Mode: duel\nPlayers: human master\n"
	for text, want := range map[string]color.RGBA{
		"xd4 xd5 oe4 oe5 xa1 pass":        goodColor,
		"xd4 pass":                        badColor,
		duel + "xd4 od5 oe4 oe5 xa1 pass": counterColors[game.O],
		duel + "xd4 xd5 xe4 oe5 oa1 pass": counterColors[game.X],
	} {
		m, err := record.Read(text, record.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		if got, ended := endColor(m.Games[0].At); !ended || got != want {
			t.Errorf("%q has the frame %v (%v), want %v", text, got, ended, want)
		}
	}
}
