package pattern_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"os/exec"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// failer is what testing.T, testing.B and rapid.T share.
type failer interface {
	Helper()
	Cleanup(func())
	Fatal(args ...any)
}

func must[T any](value T, err error) func(failer) T {
	return func(t failer) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var host = machine.NewHost(machine.Options{})

// load makes the world of a pattern, or a soup for nil.
func load(t failer, o start.Options, p *pattern.Pattern) engine.Engine {
	t.Helper()
	s := must(start.New(o, p))(t)
	e, err := host.Open(engine.CPU, s.Shape, s.State)
	check(t, err)
	t.Cleanup(e.Close)
	check(t, s.Load(context.Background(), e, nil))
	return e
}

func encode(t failer, format pattern.Format, e engine.Engine, about pattern.About) string {
	t.Helper()
	var file strings.Builder
	check(t, pattern.Write(context.Background(), &file, format, e, about, nil))
	return file.String()
}

// drawing returns the live cells' bounding box, with x and o for the colors and
// / between the rows.
func drawing(t failer, p *pattern.Pattern) string {
	t.Helper()
	var all life.Patch
	if all = must(p.Patch(context.Background()))(t); all.Colors == nil {
		all.Colors = life.NewGrid(p.Box.X, p.Box.Y)
	}
	live := planes.LiveBounds(all.Cells)
	var rows []string
	for y := live.Min.Y; y < live.Max.Y; y++ {
		row := bytes.Repeat([]byte{'.'}, live.Dx())
		for x := range row {
			if all.Colors.At(live.Min.X+x, y) {
				row[x] = 'o'
			} else if all.Cells.At(live.Min.X+x, y) {
				row[x] = 'x'
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func gzipped(text string) string {
	var packed strings.Builder
	z := gzip.NewWriter(&packed)
	_, _ = z.Write([]byte(text))
	_ = z.Close()
	return packed.String()
}

// command runs a program in a folder and returns what it printed.
func command(t testing.TB, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

// refusal returns the error from opening a file and reading its cells.
func refusal(file string) error {
	p, err := pattern.Parse("file", file)
	if err == nil {
		_, err = p.Measure(context.Background(), nil)
	}
	return err
}
