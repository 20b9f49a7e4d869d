//go:build cgo && !nogui

package panel

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// A prompt is a dialog that asks for one line of text.
type prompt struct {
	title, caption, hint, verb string
	note                       func() string
	take                       func(text string) error

	open    bool
	text    string
	problem error
}

func goToPrompt(timeline *explorer.Timeline) *prompt {
	const note = "Type a generation, past or future. Or type steps, such as +500, which J then repeats."
	return &prompt{
		title: "Go to a generation", caption: "Generation", hint: "1000 or +500", verb: "Go",
		note: func() string { return note },
		take: func(text string) error {
			target, err := explorer.ParseTarget(text)
			if err == nil {
				timeline.GoTo(target)
			}
			return err
		},
	}
}

func (p *prompt) ask() { p.open, p.problem = true, nil }

func (p *prompt) draw() {
	widget.Dialog(p.title, &p.open, 400, func() {
		if widget.Note(widget.Muted, p.note()); imgui.IsWindowAppearing() {
			imgui.SetKeyboardFocusHere()
		}
		if entered := formField(p.caption, p.hint, &p.text); widget.Confirm(p.verb, &p.open, p.problem) || entered {
			p.problem = p.take(p.text)
			p.open = p.problem != nil
		}
	})
}
