//go:build cgo && !nogui && linux

package ui_test

import (
	"flag"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

var (
	soakLength = flag.Duration("soak", 6*time.Second, "how long TestSoak works each engine")
	soakSeed   = flag.Uint64("soak.seed", 1, "the seed of its input")
)

// monkey works the window at random.
type monkey struct {
	window
	*rand.Rand
}

var (
	// These would quit, lead out of the test's folder, load hundreds of thumbnails, or raise the history's budget.
	offLimits  = []string{"Quit item", "Up", "Home", "Tour", "Tour the gallery item", "Golly's", "first cell", "ghost", "History memory menu"}
	monkeyKeys = strings.Fields(`space Tab shift+Tab Escape Escape F2 F3 F4 F5 e r c shift+c m 1 3 x y greater less f bracketleft bracketright
		Left Down plus minus l n p g w i a k s shift+Delete Delete ctrl+z ctrl+z ctrl+shift+z ctrl+c ctrl+x ctrl+v ctrl+5 shift+i ctrl+r ctrl+shift+o
		F6 F7 t b j shift+a shift+b shift+g shift+r`)
	monkeyFiles = map[string]string{
		"colors.rle": "#C two\nx = 3, y = 2, rule = Immigration:T200,150\n.AB$BAA!",
		"glider.rle": "#N glider\nx = 3, y = 3, rule = B3/S23:P300,200\nbo$2bo$3o!",
		"later.rle":  "#CXRLE Gen=40\nx = 3, y = 1, rule = B3=0.7/S23:T64,64\n3o!",
		"letter.rle": "x = 3, y = 2, rule = B2-a/S12:T200,150\nobo$3o!",
		"broken.rle": "x = 3, y = 3\nbo$2?",
	}
	monkeyWords = []string{
		"0", "1", "37", "300x200", "max", "0.001", "-1", "%s%n##", "mazes", "B0/S8V", "B3=0.5/S23,4=0.75",
		"B2-a,2a=p/S12 --across p=0:1", "B3=a/S23,0145678=1-a --ramp a=0.5@0,1@300",
	}
)

func pick[T any](m monkey, from []T) T { return from[m.IntN(len(from))] }

func (m monkey) placeIn(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(m.IntN(max(1, r.Dx())), m.IntN(max(1, r.Dy()))))
}

func (m monkey) act() {
	report := m.Until("the window to settle", func(r uitest.Report) bool { return r.Settled })
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(report.Widgets)), func(name string) bool { return slices.Contains(offLimits, name) })
	target, field := m.placeIn(report.Widgets[pick(m, names)].Inset(2)), report.Widgets["field"]
	// Under a menu or dialog, a blind click could hit what is off limits.
	covered := report.Has("Quit item") || report.Has("File name")
	switch roll := m.IntN(21); {
	case covered && report.Has("File name"):
		m.Click(pick(m, []string{"Cancel", "File name"}))
		m.Key("Return")
	case covered && !report.Has("Save… item"): // the game's File menu
		m.Key("Escape")
	case covered:
		m.Click(pick(m, []string{"Save… item", "Record a film… item", "Stop recording item", "New world… item", "Copy as command item"}))
	case roll < 6:
		m.Key(pick(m, monkeyKeys), pick(m, monkeyKeys), pick(m, monkeyKeys))
	case roll < 12:
		m.ClickAt(target)
	case roll < 14:
		m.Send(append(m.MoveArgs(target), "click", "--delay", "0", "3")...)
		if m.Report().Facts["typing"] == "true" {
			m.Type(pick(m, monkeyWords) + "\n")
		}
	case roll < 17:
		m.Drag(m.placeIn(field), m.placeIn(field.Inset(-40)))
	case roll < 18:
		m.DoubleClickAt(m.placeIn(field))
	case roll < 19:
		m.Send(append(m.MoveArgs(m.placeIn(field)), "click", "--repeat", "4", "--delay", "0", pick(m, []string{"4", "5"}))...)
	case roll < 20:
		m.load()
	default:
		m.Resize(m.placeIn(image.Rect(900, 600, 1280, 720)))
	}
}

// load opens one of monkeyFiles, by its name in the browser.
func (m monkey) load() {
	if m.Key("Escape", "ctrl+o"); m.Report().Has("File name") {
		m.Fill("File name", pick(m, slices.Sorted(maps.Keys(monkeyFiles)))+"\n")
	}
}

// work acts for so long. It returns the least memory that the program held, which
// a leak raises and a passing need does not.
func (m monkey) work(t *testing.T, length time.Duration) (leastMiB uint64, actions int) {
	leastMiB = math.MaxUint64
	for end, program := time.Now().Add(length), programOf(t, m.window); actions == 0 || time.Now().Before(end); actions++ {
		m.act()
		memory, err := program.MemoryInfo()
		if err != nil {
			t.Fatal(err)
		}
		leastMiB = min(leastMiB, memory.RSS>>20)
	}
	return leastMiB, actions
}

// TestSoak looks for panics, OpenGL's errors and leaks. Try -soak 30m.
func TestSoak(t *testing.T) {
	t.Parallel()
	thumbnails := len(library.All()) + len(gallery.All())
	onEachEngine(t, func(t *testing.T, engine string) {
		home := t.TempDir()
		writeFile(t, filepath.Join(home, "lifeplus", "settings.json"), `{"history_mib": 16}`)
		for name, text := range monkeyFiles {
			writeFile(t, filepath.Join(home, name), text)
		}
		m := monkey{window{uitest.Setup{Home: home}.Start(t, "--engine", engine, "--size", "300x200", "--seed", "1")}, rand.New(rand.NewPCG(*soakSeed, 0))}
		var least [6]uint64
		for i := range least {
			var actions int
			least[i], actions = m.work(t, *soakLength/time.Duration(len(least)))
			report := m.Report()
			t.Logf("%d actions; at least %d MiB; %s OpenGL objects and %s goroutines", actions, least[i], report.Facts["gl objects"], report.Facts["goroutines"])
			const ownObjects, goroutines = 80, 40
			if report.Number("history bytes") > 16<<20 || int(report.Number("gl objects")) > ownObjects+thumbnails || report.Number("goroutines") > goroutines {
				t.Errorf("something grows without bound: %q", report.Facts)
			}
		}
		// Caches fill in the first half, and a short run is all first half.
		const roomMiB = 32
		if *soakLength >= 20*time.Minute && least[5] > max(least[2], least[3])+roomMiB {
			t.Errorf("memory grows: %d MiB", least)
		}
	})
}

func programOf(t testing.TB, w window) *process.Process {
	t.Helper()
	p, err := process.NewProcess(int32(w.PID()))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// BenchmarkIdle reports the share of a core that a paused, untouched window takes.
func BenchmarkIdle(b *testing.B) {
	w := open(b, "--speed", "0", "--engine", "cpu")
	w.Key("g", "p")
	w.Move(w.Middle("field"))
	w.Fact("digest")
	busy := func() float64 {
		times, err := programOf(b, w).Times()
		if err != nil {
			b.Fatal(err)
		}
		return times.User + times.System
	}
	before := busy()
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	b.ReportMetric(100*(busy()-before)/b.Elapsed().Seconds(), "%core")
}

// BenchmarkLongRun reports the memory of a window that runs at top speed, which
// must level off within the history's budget. Try -benchtime 5m.
func BenchmarkLongRun(b *testing.B) {
	w := open(b, "--speed", "max", "--rule", "async", "--engine", "cpu")
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	memory, err := programOf(b, w).MemoryInfo()
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(memory.RSS>>20), "MiB-resident")
	b.ReportMetric(w.Report().Number("history bytes")/(1<<20), "MiB-history")
	b.ReportMetric(w.Report().Number("rate"), "steps/s")
}
