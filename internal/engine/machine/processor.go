package machine

import (
	"fmt"
	"runtime"
	"strings"
	"sync"

	hardware "github.com/shirou/gopsutil/v4/cpu"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

var processor = sync.OnceValue(func() string {
	if all, err := hardware.Info(); err == nil && len(all) > 0 && all[0].ModelName != "" {
		return strings.TrimSpace(all[0].ModelName)
	}
	return runtime.GOARCH + " processor"
})

func cpuDevice() string {
	return fmt.Sprintf("%s, %s, %s", processor(), words.Plural(runtime.GOMAXPROCS(0), "thread"), vector.Paths()[0])
}
