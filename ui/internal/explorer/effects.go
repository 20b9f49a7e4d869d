package explorer

import (
	"github.com/lifeplus/lifeplus/ui/internal/effects"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// Show starts the world that shows an effect, and runs it.
func (x *Explorer) Show(effect effects.Effect) {
	x.newWorld(effect.Options(), func() {
		x.frame = x.Status.Shape.Bounds()
		x.SetSpeed(pace.Speed(effect.Speed))
		x.SetRunning(true)
		if effect.Cut {
			x.SetTool(Erase)
		} else {
			x.SetTool(Click)
		}
		x.Notices.Say(effect.About)
	})
}
