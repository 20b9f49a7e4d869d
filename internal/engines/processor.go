package engines

import (
	"fmt"
	"runtime"
	"strings"
	"sync"

	hardware "github.com/shirou/gopsutil/v4/cpu"

	"github.com/lifeplus/lifeplus/internal/cpu/vector"
)

var processor = sync.OnceValue(func() string {
	if all, err := hardware.Info(); err == nil && len(all) > 0 && all[0].ModelName != "" {
		return strings.TrimSpace(all[0].ModelName)
	}
	return runtime.GOARCH + " processor"
})

func cpuDevice() string {
	threads := "1 thread"
	if n := runtime.GOMAXPROCS(0); n > 1 {
		threads = fmt.Sprint(n, " threads")
	}
	return fmt.Sprintf("%s, %s, %s", processor(), threads, vector.Paths()[0])
}
