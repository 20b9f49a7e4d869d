//go:build cgo && !nogui

package board

import (
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/ui/internal/board/internal/table"
	"github.com/lifeplus/lifeplus/ui/internal/clipboard"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const (
	panelWidth = 400
	// busyPeriod is the time between frames while a search runs.
	busyPeriod = 60 * time.Millisecond
)

type board struct {
	*table.Table
	env   screen.Env
	timer *time.Timer

	noPreview bool
	typed     string
	listed    *game.Turn // the turn that the move list last scrolled to

	files        widget.FileBrowser
	newGame      newGameDialog
	predecessors predecessorDialog
	earlier      []table.Kept
	rulesPage    string
	puzzlesOpen  bool
	rulesOpen    bool
}

func open(env screen.Env, m *game.Match) screen.Screen {
	t := table.Resume(m)
	return &board{Table: t, env: env, timer: time.AfterFunc(0, env.Wake), newGame: newGameDialog{form: table.FormLike(t.Match)}}
}

func (b *board) Close() {
	b.timer.Stop()
	b.Table.Close()
}

func (b *board) Drop(path string) { b.Problem = b.Open(path) }

func (b *board) Draw() {
	b.Update(time.Now())
	b.readKeys()
	b.drawToolbar()
	imgui.Spacing()
	room := imgui.ContentRegionAvail()
	panel := min(widget.Px(panelWidth), room.X/2)
	widget.Child("boards", imgui.Vec2{X: room.X - panel - widget.Px(12)}, 0, b.drawBoards)
	imgui.SameLineV(0, widget.Px(12))
	widget.Child("panel", imgui.Vec2{}, 0, b.drawPanel)

	b.files.Draw()
	b.drawNewGame()
	b.drawPuzzles()
	b.drawPredecessors()
	b.drawRules()
	if err := clipboard.Problem(); err != nil {
		b.Problem = err
		b.env.Wake()
	}
	if b.Update(time.Now()) || b.files.Waiting() {
		b.timer.Reset(busyPeriod)
	}
}

func (b *board) drawToolbar() {
	for _, tool := range []struct {
		label, tooltip string
		run            func()
		apart          bool
	}{
		{"New game…", "Solo, race or duel, from any start (Ctrl+N)", b.askNewGame, false},
		{"Puzzles…", "Reach the par, which the adviser has proved", func() { b.puzzlesOpen = true }, false},
		{"Examples", "Shcheglov's recorded games", func() { imgui.OpenPopupStr("examples") }, false},
		{"Earlier", "The last games that you played", b.askEarlier, false},
		{"Open…", "Load a record (Ctrl+O)", b.askOpen, true},
		{"Save…", "Save the record, with its variations (Ctrl+S)", b.askSave, false},
		{"Copy", "Copy the record (Ctrl+C)", b.copyRecord, false},
		{"Paste", "Paste a record, or moves to play from here (Ctrl+V)", b.pasteRecord, false},
		{"Predecessors…", "The positions that lead to this one", b.askPredecessors, true},
		{"Rules…", "How to play, and the standards in pictures (F1)", func() { b.rulesOpen = true }, false},
		{"Learn", "Three short lessons on this board", func() { b.StartLesson(1) }, false},
		{"Explorer", "Back to the big world; the game waits", b.env.Leave, true},
	} {
		if tool.apart {
			imgui.SameLineV(0, widget.Px(22))
		}
		if widget.Button(tool.label, tool.tooltip) {
			tool.run()
		}
		imgui.SameLine()
	}
	imgui.NewLine()
	b.drawExamples()
	b.drawEarlier()
}

func (b *board) drawExamples() {
	if !imgui.BeginPopup("examples") {
		return
	}
	for _, e := range record.Examples() {
		if widget.Row(e.Name, false) {
			b.Paste(e.Text)
			b.Show(b.Game().Root)
			b.Notice = "Go through his moves with the arrow keys, or try your own."
		}
	}
	imgui.EndPopup()
}

func (b *board) askEarlier() {
	b.earlier = b.Earlier()
	imgui.OpenPopupStr("earlier")
}

func (b *board) drawEarlier() {
	if !imgui.BeginPopup("earlier") {
		return
	}
	if len(b.earlier) == 0 {
		widget.Colored(widget.Muted, "A game is kept here after its first move.")
	}
	for i, g := range b.earlier {
		imgui.PushIDInt(int32(i))
		if widget.Row(g.Title, false) {
			b.Drop(g.Path)
		}
		imgui.SameLineV(widget.Px(170), -1)
		widget.Colored(widget.Muted, g.When())
		imgui.PopID()
	}
	imgui.EndPopup()
}

func (b *board) askOpen() { b.files.Open("Open a game", b.Drop) }

func (b *board) askSave() {
	b.files.Save("Save the game", "game.txt", []widget.FileType{{Ending: ".txt", About: "Game record"}}, func(path string) {
		b.Problem, b.Notice = b.Save(path), "Saved "+path
	})
}

func (b *board) copyRecord() {
	imgui.SetClipboardText(record.Write(b.Match))
	b.Problem, b.Notice = nil, "The record is on the clipboard."
}

func (b *board) pasteRecord() { clipboard.Paste(b.Paste) }

func (b *board) readKeys() {
	if widget.KeysTaken() {
		return
	}
	g := b.Game()
	for key, run := range map[imgui.Key]func(){
		imgui.KeyEnter: b.Confirm, imgui.KeyKeypadEnter: b.Confirm, imgui.KeySpace: b.Confirm,
		imgui.KeyEscape: b.Withdraw, imgui.KeyH: b.AskHint, imgui.KeyF1: func() { b.rulesOpen = true },
		imgui.KeyP: func() { b.Propose(game.Move{}) },
		imgui.KeyX: func() { b.Color = game.X }, imgui.KeyO: func() { b.Color = game.O },
		imgui.KeyLeftArrow: func() { b.Show(g.At.Previous) }, imgui.KeyRightArrow: b.Forward,
		imgui.KeyHome: func() { b.Show(g.Root) }, imgui.KeyEnd: func() { b.Show(g.At.End()) },
		imgui.ModCtrl | imgui.KeyZ: b.Undo, imgui.ModCtrl | imgui.ModShift | imgui.KeyZ: b.Forward,
		imgui.ModCtrl | imgui.KeyN: b.askNewGame, imgui.ModCtrl | imgui.KeyO: b.askOpen, imgui.ModCtrl | imgui.KeyS: b.askSave,
		imgui.ModCtrl | imgui.KeyC: b.copyRecord, imgui.ModCtrl | imgui.KeyV: b.pasteRecord,
	} {
		if imgui.IsKeyChordPressed(imgui.KeyChord(key)) {
			run()
		}
	}
}
