//go:build cgo && !nogui

package widget

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Slider is a bar of whole stops from 0 to Last, into which a finer value can
// be typed after a right click or a Ctrl+click. Under the pointer, the arrow
// keys nudge it.
type Slider struct {
	Name  string
	At    float32 // may lie between stops
	Last  int
	Text  string            // shown on the bar
	Value string            // offered for typing over
	Fine  float64           // what a nudge with Shift adds to Value; 0 if the stops are fine enough
	Stiff bool              // it takes no nudge, since a stray one would do harm
	Slid  func(stop int)    // the bar was dragged
	Typed func(text string) // nil if nothing can be typed
}

// typing is the one slider that is a text box for now.
var typing struct {
	id          imgui.ID
	text, first string
	begun       int32 // the frame
}

// Draw adds the slider to the current window.
func (s Slider) Draw() {
	id := imgui.IDStr(s.Name)
	if typing.id == id {
		s.drawBox()
		return
	}
	corner, size := imgui.CursorScreenPos(), imgui.Vec2{X: imgui.CalcItemWidth(), Y: imgui.FrameHeight()}
	list, rounding := imgui.WindowDrawList(), imgui.CurrentStyle().FrameRounding()
	list.AddRectFilledV(corner, corner.Add(size), imgui.ColorU32Col(imgui.ColFrameBg), rounding, 0)
	if s.At > 0 {
		filled := imgui.Vec2{X: size.X * min(1, s.At/float32(s.Last)), Y: size.Y}
		list.AddRectFilledV(corner, corner.Add(filled), imgui.ColorU32ColV(imgui.ColButtonActive, 0.8), rounding, 0)
	}
	imgui.PushStyleColorU32(imgui.ColFrameBg, 0)
	imgui.PushStyleColorU32(imgui.ColFrameBgHovered, 0x14ffffff)
	imgui.PushStyleColorU32(imgui.ColFrameBgActive, 0x14ffffff)
	imgui.PushStyleColorU32(imgui.ColSliderGrab, Packed(Faded(Accent, 110))) // the text must show through
	at := s.At
	moved := imgui.SliderFloatV("##"+s.Name, &at, 0, float32(s.Last), literal(s.Text), imgui.SliderFlagsNoInput|imgui.SliderFlagsNoRoundToFormat)
	imgui.PopStyleColorV(4)
	Mark(s.Name)

	wantsBox := imgui.IsItemClickedV(imgui.MouseButtonRight) || imgui.IsItemActivated() && imgui.CurrentIO().KeyCtrl()
	switch stop := math.Round(float64(at)); {
	case wantsBox && s.Typed != nil:
		typing.id, typing.text, typing.first, typing.begun = id, s.Value, s.Value, imgui.FrameCount()
	case moved && float32(stop) != s.At:
		s.Slid(int(stop))
	case !s.Stiff:
		s.nudge()
	}
}

func (s Slider) drawBox() {
	const framesToFocus = 3
	age := imgui.FrameCount() - typing.begun
	if age == 1 {
		imgui.SetKeyboardFocusHere()
	}
	imgui.InputTextWithHint("##typed "+s.Name, "", &typing.text, imgui.InputTextFlagsAutoSelectAll, nil)
	Mark(s.Name + " box")
	if imgui.IsItemDeactivated() || age > framesToFocus && !imgui.IsItemActive() {
		typing.id = 0
		if typing.text != typing.first {
			s.Typed(typing.text)
		}
	}
}

// Whole is a Slider for a whole number. It returns why a typed one was refused.
func Whole[T int | int32](name, format string, value *T, least, most T) (err error) {
	Slider{
		Name: name, At: float32(*value - least), Last: int(most - least), Text: fmt.Sprintf(format, *value), Value: fmt.Sprint(*value),
		Slid: func(stop int) { *value = least + T(stop) },
		Typed: func(text string) {
			if n, notWhole := strconv.Atoi(strings.TrimSpace(text)); notWhole != nil || n < int(least) || n > int(most) {
				err = fmt.Errorf("%q is not a whole number from %d to %d", text, least, most)
			} else {
				*value = T(n)
			}
		},
	}.Draw()
	return err
}
