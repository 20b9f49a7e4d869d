//go:build cgo

package opengl

import (
	"errors"
	"image"
	"os"
	"runtime"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/unix"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/opengl/standin"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// starved runs f while the driver can get next to no more memory, though it
// says that it has plenty. So it is OpenGL itself that runs out.
func starved(t *testing.T, f func()) {
	t.Helper()
	// Go keeps the addresses of what it frees, and so will not run out first.
	runtime.KeepAlive(make([]byte, 1<<30))
	runtime.GC()
	var usual unix.Rlimit
	used, err := (&process.Process{Pid: int32(os.Getpid())}).MemoryInfo()
	must(t, errors.Join(err, unix.Getrlimit(unix.RLIMIT_AS, &usual)))
	must(t, unix.Setrlimit(unix.RLIMIT_AS, &unix.Rlimit{Cur: used.VMS + 32<<20, Max: usual.Max}))
	f()
	must(t, unix.Setrlimit(unix.RLIMIT_AS, &usual))
}

func TestRunningOutOfMemoryLosesNoWorld(t *testing.T) {
	// With more processors Go might want stacks for more threads.
	if !aloneOnMesa(t, standin.Env(t, "GOMAXPROCS=2", "STANDIN_FREE_KIB=100000000")...) {
		return
	}
	forPaths(t, func(t *testing.T, d *Device, path Path) {
		// A layer is larger than any spare block that malloc keeps.
		shape, state := life.Shape{Width: 1 << 15, Height: 17_000}, engine.Plain(life.Conway(), 1)
		e, err := d.New(shape, state, Options{Route: Route{Path: path}})
		must(t, err)
		defer e.Close()
		twin, err := cpu.New(shape, state, cpu.Options{})
		must(t, err)
		defer twin.Close()
		soup := world.Soup(state.Seed, 0, image.Rect(0, 0, 500, 500), life.MustProb("0.5"), false)
		must(t, errors.Join(e.Write(soup, image.Point{}), twin.Write(soup, image.Point{}), e.Step(1), twin.Step(1)))

		blank := shape.NewPatch(shape.Width, shape.Height)
		starved(t, func() {
			if _, err := d.New(shape, state, Options{Route: Route{Path: path}}); !errors.Is(err, memory.ErrTooLarge) {
				t.Errorf("a second world gave %v", err)
			}
			// Only the compute path needs memory for a transfer.
			if path == Fragment {
				return
			}
			if err := e.Write(blank, image.Point{}); !errors.Is(err, memory.ErrTooLarge) {
				t.Errorf("a large edit gave %v", err)
			}
		})

		must(t, errors.Join(e.Step(1), twin.Step(1)))
		if d, err := world.Diff(twin, e); err != nil || d.Cells > 0 {
			t.Errorf("%d cells are wrong; error %v", d.Cells, err)
		}
	}, Fragment, Single)
}
