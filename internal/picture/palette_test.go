package picture

import (
	"image/color"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

func TestTheRainbowRunsFromVioletToRed(t *testing.T) {
	for age, want := range map[uint8]color.RGBA{
		0: {200, 144, 255, 255}, 1: {144, 144, 255, 255}, 3: {72, 164, 255, 255}, 4: {0, 255, 255, 255},
		254: {255, 128, 0, 255}, 255: {255, 0, 0, 255},
	} {
		if got := Rainbow().X[AgeClass(age)]; got != want {
			t.Errorf("age %d is %v, want %v", age, got, want)
		}
	}
}

func TestTheColorBlindPaletteGrowsLighter(t *testing.T) {
	var darker uint8
	for class, c := range MustLook("color-blind").Palette(life.Shape{}).X {
		gray := color.GrayModel.Convert(c).(color.Gray).Y
		if gray < darker+10 {
			t.Errorf("class %d has lightness %d after %d", class, gray, darker)
		}
		darker = gray
	}
}
