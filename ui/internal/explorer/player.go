package explorer

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// DefaultSpeed is slow enough to follow a glider.
const DefaultSpeed = 30

// Player runs, pauses and steps the world.
type Player struct {
	world *World
	loan  loan[pace.Speed]
}

// Moving reports whether the world steps by itself.
func (p *Player) Moving() bool { return p.world.Session.Controls().Moving() }

// SetRunning runs or pauses. To run at speed 0 would look like a fault, so that
// becomes the default speed.
func (p *Player) SetRunning(running bool) {
	p.world.Session.Control(func(c *session.Controls) {
		c.Running = running
		if running && c.Speed == 0 {
			c.Speed = DefaultSpeed
		}
	})
}

// Toggle pauses a world that moves, and runs one that does not.
func (p *Player) Toggle() { p.SetRunning(!p.Moving()) }

// Hold makes the world wait while another screen has the window.
func (p *Player) Hold(held bool) {
	p.world.Session.Control(func(c *session.Controls) { c.Held = held })
}

// Speed returns the speed that was asked for.
func (p *Player) Speed() pace.Speed { return p.world.Session.Controls().Speed }

// SetSpeed changes it.
func (p *Player) SetSpeed(speed pace.Speed) {
	p.world.Session.Control(func(c *session.Controls) { c.Speed = min(speed, pace.Unlimited) })
}

// lendSpeed is SetSpeed for the present world only.
func (p *Player) lendSpeed(speed pace.Speed) {
	p.loan.lend(p.world.Status.About, p.Speed(), speed)
	p.SetSpeed(speed)
}

// runThrough runs, and fast enough that so many steps try nobody's patience.
func (p *Player) runThrough(steps uint64) {
	const seconds = 20
	p.followWorld()
	p.lendSpeed(max(p.Speed(), pace.Speed(steps/seconds)))
	p.SetRunning(true)
}

// followWorld takes back a speed that was lent to another world.
func (p *Player) followWorld() {
	if p.loan.due(p.world.Status.About, p.Speed()) {
		p.SetSpeed(p.loan.own)
	}
}

// ParseSpeed reads steps a second, or "max" for no limit.
func ParseSpeed(text string) (float64, error) {
	text = strings.TrimSpace(text)
	if strings.EqualFold(text, "max") {
		return math.Inf(1), nil
	}
	speed, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.ContainsAny(text, "xX_") || speed != 0 && !(speed >= 0.01) {
		return 0, fmt.Errorf("speed %q: write steps a second (0, or at least 0.01), or max", text)
	}
	return speed, nil
}

// Step pauses and takes one step.
func (p *Player) Step() {
	p.SetRunning(false)
	p.world.do(func(w *session.World) error { return w.Advance(1) })
}

// AllowFlashing shows every generation also under a rule that flashes, or takes that back.
func (p *Player) AllowFlashing(allowed bool) {
	p.world.Session.Control(func(c *session.Controls) { c.MayFlash = allowed })
}

// MayFlash reports whether that is allowed.
func (p *Player) MayFlash() bool { return p.world.Session.Controls().MayFlash }
