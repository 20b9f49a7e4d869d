package cpu

import (
	"fmt"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Info describes the engines that these options give.
func (o Options) Info() engine.Info {
	o = o.withDefaults()
	device := fmt.Sprintf("%s, %s, %s", engine.Processor(), words.Plural(o.Workers, "thread"), o.Path)
	return engine.Info{Name: engine.CPU, Device: device, Kernel: string(o.Path), Note: o.Note}
}

// Info describes the engine.
func (e *Engine) Info() engine.Info {
	if e.info.Name == "" {
		e.info = e.options.Info()
	}
	info := e.info
	info.Skipped = e.skipped
	return info
}
