package explorer

import (
	"cmp"
	"context"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// tester is what the tests need of testing.T and rapid.T alike.
type tester interface {
	Helper()
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// user works an explorer as the window does.
type user struct {
	*Explorer
	t    tester
	news chan struct{}
	now  time.Time
}

var port = image.Rect(0, 0, 800, 600)

// newUser starts paused, at speed 0, with 8 pixels a cell.
func newUser(t tester, o start.Options, budget uint64) *user {
	t.Helper()
	host := machine.NewHost(machine.Options{})
	t.Cleanup(host.Close)
	o.Ages, o.Seed = cmp.Or(o.Ages, new(true)), new(uint64(7))
	s, err := start.New(o, nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	first, err := Load(context.Background(), session.Setup{Host: host, Engine: engine.CPU, Budget: budget, Notes: session.NewNotes()}, s, nil, nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	u := &user{t: t, news: make(chan struct{}, 1), now: time.Now()}
	if u.Explorer, err = New(first, settings.Defaults(), 0, u.wake); err != nil {
		t.Fatalf("%v", err)
	}
	t.Cleanup(u.Close)
	u.settle()
	u.View.Camera.Zoom = camera.Zoom{Pixels: 8, Cells: 1}
	return u
}

func emptyWorld(t *testing.T, width, height int) *user {
	return newUser(t, start.Options{Size: image.Pt(width, height), Fill: &life.Prob{}}, 0)
}

func soup(rule string) start.Options {
	return start.Options{Size: image.Pt(48, 40), Rule: ruletext.Of(life.MustRule(rule))}
}

func (u *user) wake() {
	select {
	case u.news <- struct{}{}:
	default:
	}
}

func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	for u.Update(port); !done(); u.Update(port) {
		select {
		case <-u.news:
		case <-time.After(time.Minute):
			u.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// settle waits until all commands have been run.
func (u *user) settle() {
	u.t.Helper()
	u.until("the commands", func() bool { return !u.World.Status.Busy })
}

func (u *user) pointAt(x, y int) {
	u.Pointer.Move(u.View.Camera.Pixels(cellBox(image.Pt(x, y))).Min, true)
}

// click is never the second half of a double click.
func (u *user) click(x, y int) { u.drag(x, y, x, y) }

func (u *user) drag(fromX, fromY, toX, toY int) {
	u.now = u.now.Add(time.Second)
	u.pointAt(fromX, fromY)
	u.Tools.Press(u.now)
	u.pointAt(toX, toY)
	u.Pointer.Release()
	u.settle()
}

// contents is all that there is to a world.
type contents struct {
	life.Digests
	life.State
	Plan  string
	Grows engine.Growth
	life.Shape
}

func (u *user) contents() (c contents) {
	u.World.Digests(func(d life.Digests) { c.Digests = d })
	u.settle()
	s := u.World.Status
	c.State, c.Shape = life.State{Rule: s.Rule(), Seed: s.Seed, Generation: s.Generation}, s.Shape
	c.Plan, c.Grows = s.Plan.String(), s.Grows
	return c
}

// expectCells takes rows of x, o and dots, with spaces between them.
func (u *user) expectCells(want string) {
	u.t.Helper()
	var rows []string
	u.World.Inspect(func(e engine.Engine) error {
		p, err := edit.Copy(e, e.Shape().Bounds())
		for y := range p.Cells.Height {
			row := []byte(strings.Repeat(".", p.Cells.Width))
			for x := range row {
				if p.Colors != nil && p.Colors.At(x, y) {
					row[x] = 'o'
				} else if p.Cells.At(x, y) {
					row[x] = 'x'
				}
			}
			rows = append(rows, string(row))
		}
		return err
	})
	u.settle()
	if got := strings.Join(rows, " "); got != want {
		u.t.Fatalf("the cells are %s, want %s", got, want)
	}
}

func (u *user) noticed(text string) bool {
	for _, n := range u.Notices.list {
		if strings.Contains(n.Text, text) {
			return true
		}
	}
	return false
}

func (u *user) expectNotice(text string) {
	u.t.Helper()
	if u.settle(); !u.noticed(text) {
		u.t.Fatalf("no notice has %q: %v", text, u.Notices.list)
	}
}

func (u *user) fillSelection() { u.Selection.Fill(u.Tools.Ink) }

func (u *user) invertSelection() { u.Selection.Invert(u.Tools.Ink) }
