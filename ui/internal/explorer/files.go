package explorer

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Exporter writes the world, its picture and its numbers to files.
type Exporter struct {
	world    *World
	view     *View
	settings *settings.Settings
	caption  func() (name, about string)
}

// write queues the writing of a file, and says so when it is done.
func (e *Exporter) write(path string, work func(context.Context, *session.World) error, then func()) {
	e.world.Session.Do(session.Command{Label: "Saving " + filepath.Base(path), Run: work, Then: func() {
		e.world.notices.Say("Saved " + path)
		then()
	}})
}

// Save writes the world in the format that the name ends in.
func (e *Exporter) Save(path string) { e.save(path, nothing) }

func (e *Exporter) save(path string, then func()) {
	var dropped []string
	about := *e.world.Status.About
	if name, sentence := e.caption(); save.IsPage(path) {
		about.Name, about.Look = cmp.Or(about.Name, name), e.view.Look()
		if about.Comments == nil {
			about.Comments = []string{sentence}
		}
	}
	e.write(path, func(ctx context.Context, w *session.World) error {
		dropped = save.Dropped(path, w.Engine().Shape(), w.Engine().State().Plan)
		return save.World(ctx, path, w.Engine(), about, w.Progress)
	}, func() {
		e.settings.AddRecent(path)
		for _, note := range dropped {
			e.world.notices.Warn(errors.New(note))
		}
		if !save.IsPage(path) { // which is a copy to send, and gives the world no new name
			e.world.files[e.world.Status.About] = path
		}
		then()
	})
}

// SaveForCommand is for a world that Command refuses. It saves it, and passes on the
// command that reads the file.
func (e *Exporter) SaveForCommand(path string, toNow bool, then func(line string)) {
	line := "lifeplus " + quote(path)
	if toNow {
		line = "lifeplus run " + quote(path) + " --steps 0"
	}
	e.save(path, func() { then(line) })
}

// Screenshot writes what the field shows as a PNG, with a landscape's axes.
func (e *Exporter) Screenshot(path string) {
	frame := e.view.Frame(e.view.Cells(), e.view.Camera.Zoom)
	e.write(path, func(ctx context.Context, w *session.World) error {
		frame.Exposure = e.world.Session.Field.Exposure()
		return save.Picture(ctx, path, w.Engine(), frame)
	}, nothing)
}

// Series writes the plots' numbers as CSV.
func (e *Exporter) Series(path string) {
	e.write(path, func(_ context.Context, w *session.World) error {
		return atomicfile.Write(path, func(out io.Writer) error {
			return e.world.Session.Series.WriteCSV(out, w.Engine().State().Generation)
		})
	}, nothing)
}
