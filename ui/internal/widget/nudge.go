//go:build cgo && !nogui

package widget

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/shopspring/decimal"
)

// nudging is the slider under the pointer.
var nudging struct {
	frame int32   // in which there last was one
	wheel float32 // what a touchpad has sent towards the next notch
}

// ArrowsTaken reports whether the arrow keys are meant for a slider.
func ArrowsTaken() bool { return nudging.frame > 0 && imgui.FrameCount()-nudging.frame <= 1 }

// nudge lets the arrow keys, and the wheel with Ctrl or Shift, move the slider that was just drawn.
// The wheel alone belongs to the panel, which it scrolls.
func (s Slider) nudge() {
	if !imgui.IsItemHovered() || imgui.IsItemActive() {
		return
	}
	nudging.frame = imgui.FrameCount()
	const slack = 0.01 // At is rounded
	at, notches := float64(s.At), notches()
	switch {
	case notches == 0, notches > 0 && s.At >= float32(s.Last), notches < 0 && s.At <= 0:
	case imgui.CurrentIO().KeyShift() && s.Fine != 0:
		s.nudgeFinely(notches)
	case notches > 0:
		s.Slid(min(s.Last, int(math.Floor(at+slack))+notches))
	default:
		s.Slid(max(0, int(math.Ceil(at-slack))+notches))
	}
}

func (s Slider) nudgeFinely(notches int) {
	if value, err := decimal.NewFromString(s.Value); err == nil {
		moved := value.Add(decimal.NewFromFloat(s.Fine).Mul(decimal.NewFromInt(int64(notches))))
		if !value.IsNegative() {
			moved = decimal.Max(moved, decimal.Zero)
		}
		s.Typed(moved.String())
	}
}

// MayRepeat is false while input waits: when frames are slow, a key seems held although its release is in the queue.
func MayRepeat() bool { return imgui.CurrentContext().CData.InputEventsQueue.Size == 0 }

func notches() int {
	input := imgui.CurrentIO()
	if input.KeyShift() || input.KeyCtrl() {
		nudging.wheel += input.MouseWheel() + input.MouseWheelH() // with Shift, macOS turns it sideways
	}
	count := int(nudging.wheel)
	nudging.wheel -= float32(count)
	if input.WantTextInput() {
		return count
	}
	for key, way := range map[imgui.Key]int{
		imgui.KeyRightArrow: 1, imgui.KeyUpArrow: 1, imgui.KeyLeftArrow: -1, imgui.KeyDownArrow: -1,
	} {
		if imgui.IsKeyPressedBoolV(key, MayRepeat()) {
			count += way
		}
	}
	return count
}
