package explorer

import (
	"context"
	"image"
	"io"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// A reader gets a pattern from somewhere.
type reader func(context.Context, pattern.Progress) (*pattern.Pattern, error)

func (x *Explorer) openPattern(read reader, o start.Options, source []string, then func()) {
	o.Ages = new(true)
	x.replace("Open", func(ctx context.Context, progress pattern.Progress) (*start.Start, []string, error) {
		p, err := read(ctx, progress)
		if err != nil {
			return nil, nil, err
		}
		s, err := start.New(o, p)
		return s, source, err
	}, then)
}

func (x *Explorer) openFile(path string, o start.Options) {
	path, err := filepath.Abs(path)
	if err != nil {
		x.Notices.Warn(err)
		return
	}
	x.openPattern(func(ctx context.Context, progress pattern.Progress) (*pattern.Pattern, error) {
		return pattern.Open(ctx, path, progress)
	}, o, []string{path}, func() { x.Settings.AddRecent(path) })
}

// Open replaces the world by a file's.
func (x *Explorer) Open(path string) { x.openFile(path, start.Options{}) }

// OpenCells is Open that keeps the present rule and edge, and so also takes a
// file whose own cannot be run.
func (x *Explorer) OpenCells(path string) {
	x.openFile(path, start.Options{Rule: &ruletext.Spec{Rule: x.Rule()}, Edge: new(x.Status.Shape.Edge)})
}

func clipboardReader(text string) reader {
	return func(context.Context, pattern.Progress) (*pattern.Pattern, error) {
		return pattern.Parse("the clipboard", text)
	}
}

// OpenText replaces the world by a pattern's text from the clipboard.
func (x *Explorer) OpenText(text string) {
	x.openPattern(clipboardReader(text), start.Options{}, nil, func() {})
}

// write queues the writing of a file, and says so when it is done.
func (x *Explorer) write(path string, work func(context.Context, *session.World) error, then func()) {
	x.Session.Do(session.Command{Label: "Saving " + filepath.Base(path), Run: work, Then: func() {
		x.Notices.Say("Saved " + path)
		then()
	}})
}

// Save writes the world in the format that the name ends in.
func (x *Explorer) Save(path string) {
	x.write(path, func(ctx context.Context, w *session.World) error {
		return save.World(ctx, path, w.Engine(), w.About(), w.Progress)
	}, func() { x.Settings.AddRecent(path) })
}

// InView returns the cells that are on screen.
func (x *Explorer) InView() image.Rectangle { return x.Camera.Visible(0) }

// Frame returns a picture of the cells at the zoom and in the colors on screen.
func (x *Explorer) Frame(cells image.Rectangle) save.Frame {
	frame := save.Frame{Zoom: x.Camera.Zoom.Pixels}
	frame.Area, frame.Scale, frame.Palette = cells, x.Camera.Zoom.Cells, x.View().Palette
	return frame
}

// Screenshot writes what the field shows as a PNG, without the overlay.
func (x *Explorer) Screenshot(path string) {
	frame := x.Frame(x.InView())
	x.write(path, func(ctx context.Context, w *session.World) error {
		picture, err := frame.Of(w.Engine())
		if err != nil {
			return err
		}
		return save.Picture(ctx, path, picture)
	}, func() {})
}

// ExportSeries writes the plots' numbers as CSV.
func (x *Explorer) ExportSeries(path string) {
	x.write(path, func(_ context.Context, w *session.World) error {
		return atomicfile.Write(path, func(out io.Writer) error {
			return x.Session.Series.WriteCSV(out, w.Engine().State().Generation)
		})
	}, func() {})
}
