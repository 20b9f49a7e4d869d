//go:build cgo && !nogui

package board

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// drawCoach gives the lesson's words, or offers the lessons to a newcomer.
func (b *board) drawCoach() {
	lesson, taught := b.Lesson()
	switch {
	case taught:
		card(func() {
			say("lesson", goodColor, lesson.Title)
			// Of one height, so that the buttons below do not move from under the pointer.
			size := imgui.Vec2{Y: 4 * imgui.TextLineHeight()}
			widget.Child("words", size, 0, func() { say("coach", widget.Plain, lesson.Text) })
			label := "Next lesson"
			if lesson.Last {
				label = "The first puzzle"
			}
			if widget.Toggle(label, "", lesson.Done) {
				b.NextLesson()
			}
			if imgui.SameLine(); widget.Button("Leave the lessons", "") {
				b.LeaveLessons()
			}
		})
	case b.Newcomer && len(b.Game().Root.Next) == 0:
		card(func() {
			widget.Wrapped("New to this game? Learn it by playing four moves.")
			if widget.Toggle("Teach me", "", true) {
				b.StartLesson(1)
			}
			if imgui.SameLine(); widget.Button("Not now", "Learn, at the top, has them at any time") {
				b.LeaveLessons()
			}
		})
	}
}

// card sets its contents off in a green frame.
func card(contents func()) {
	imgui.Spacing()
	imgui.PushStyleColorU32(imgui.ColBorder, widget.Packed(widget.Faded(goodColor, 150)))
	widget.Child("card", imgui.Vec2{}, imgui.ChildFlagsBorders|imgui.ChildFlagsAutoResizeY, contents)
	imgui.PopStyleColor()
}
