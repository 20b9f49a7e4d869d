//go:build cgo && !nogui

package laboratory

import (
	"fmt"
	"image"
	"sync"
	"sync/atomic"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Regime returns the panel that classifies the big world and maps its mean field.
func Regime() screen.Entry {
	return screen.Entry{Name: "Regime and mean field", Panel: true, Letter: 'R', Size: image.Pt(345, 540), New: newRegime}
}

type regimePanel struct {
	env screen.Env
	// A glance is asked for in Draw, taken on the world's goroutine, and run on ours.
	asked   atomic.Bool
	glances chan *lab.Glance
	latest  atomic.Pointer[verdict]
	closing chan struct{}
	running sync.WaitGroup
}

type verdict struct {
	lab.Outlook
	whole bool
	err   error
}

func newRegime(env screen.Env) screen.Screen {
	p := &regimePanel{env: env, glances: make(chan *lab.Glance, 1), closing: make(chan struct{})}
	p.running.Go(p.judge)
	return p
}

func (p *regimePanel) Close() {
	close(p.closing)
	p.running.Wait()
}

func (p *regimePanel) judge() {
	const rest = 300 * time.Millisecond
	var rested <-chan time.Time
	for {
		select {
		case <-p.closing:
			return
		case g := <-p.glances:
			outlook, err := g.Outlook(p.env.Host)
			p.latest.Store(&verdict{outlook, g.Whole, err})
			rested = time.After(rest)
		case <-rested:
			p.asked.Store(false)
		}
		p.env.Wake()
	}
}

func (p *regimePanel) glance(e engine.Engine) error {
	g, err := lab.TakeGlance(e)
	if err == nil {
		p.glances <- g
	}
	return err
}

func (p *regimePanel) Draw() {
	if !p.asked.Swap(true) {
		p.env.Inspect(p.glance)
	}
	v := p.latest.Load()
	if v == nil {
		return
	}
	if v.err != nil {
		widget.Note(widget.Warning, v.err.Error())
		return
	}
	drawVerdict(v)
	imgui.SeparatorText("Mean field")
	drawMeanField(p.env.Rule.Chances(), v.Outlook)
}

func drawVerdict(v *verdict) {
	s := &v.Sample
	drawRegime(s.Regime)
	widget.Report("regime", string(s.Regime))
	where := "the world"
	if !v.whole {
		where = fmt.Sprintf("the middle %d × %[1]d cells", lab.GlanceSide)
	}
	widget.Tooltip(fmt.Sprintf("Judged by running a copy of %s for %d steps, under the rule that the sliders show.", where, measure.Window))
	widget.SteadyNote("about", s.Regime.About(), 2)
	drawBar("Frozen", s.Frozen, fmt.Sprintf("The share of cells that keep period 1 or 2 through %d steps.", measure.Window))
	drawBar("In islands", s.Islands.Cover, "The share of cells in frozen patches that hold both live and empty cells.")
	drawBar("Stripe order", s.Stripes, "0 in a random soup, and 100% in straight stripes one cell wide.")
}

func drawBar(name string, share float64, about string) {
	share = max(0, share)
	widget.Caption(name, 100)
	imgui.ProgressBarV(float32(share), imgui.Vec2{X: -1}, fmt.Sprintf("%.0f%%", 100*share))
	widget.Tooltip(about)
}
