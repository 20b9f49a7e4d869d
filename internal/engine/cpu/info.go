package cpu

import (
	"fmt"
	"runtime"
	"strings"
	"sync"

	hardware "github.com/shirou/gopsutil/v4/cpu"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Processor returns the processor's name.
var Processor = sync.OnceValue(func() string {
	if all, err := hardware.Info(); err == nil && len(all) > 0 && all[0].ModelName != "" {
		return strings.TrimSpace(all[0].ModelName)
	}
	return runtime.GOARCH + " processor"
})

// Info describes the engines that these options give.
func (o Options) Info() engine.Info {
	o = o.withDefaults()
	device := fmt.Sprintf("%s, %s, %s", Processor(), words.Plural(o.Workers, "thread"), o.Path)
	return engine.Info{Name: engine.CPU, Device: device, Kernel: string(o.Path), Note: o.Note}
}

// Info describes the engine.
func (e *Engine) Info() engine.Info {
	info := e.options.Info()
	info.Skipped = e.skipped
	return info
}
