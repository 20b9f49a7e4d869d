package memory

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"os"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/mem"
	"github.com/shirou/gopsutil/v4/process"
)

// ErrTooLarge marks a world that does not fit.
var ErrTooLarge = errors.New("the world is too large")

// Available returns the bytes that this process can still take without
// swapping, or passing a limit of its container or of ulimit.
func Available() uint64 { return available(memlimit.FromCgroup) }

func available(containerLimit memlimit.Provider) uint64 {
	free := uint64(math.MaxInt)
	if system, err := mem.VirtualMemory(); err == nil {
		free = system.Available
	}
	self := process.Process{Pid: int32(os.Getpid())}
	if limit, err := containerLimit(); err == nil {
		if used, err := self.MemoryInfo(); err == nil {
			limit -= min(limit, used.RSS)
		}
		free = min(free, limit)
	}
	// Go's runtime ends the program if it cannot map a heap or a thread's stack, so those keep some room.
	const spare = 256 << 20
	limits, _ := self.RlimitUsage(true) // there are none to be had but on Linux
	for _, limit := range limits {
		if limit.Resource == process.RLIMIT_AS || limit.Resource == process.RLIMIT_DATA {
			left := limit.Soft - min(limit.Soft, limit.Used)
			free = min(free, left-min(left/2, spare))
		}
	}
	return free
}

// CheckEach is Check for so many things of so many bytes each.
func CheckEach(count, bytes uint64) error {
	if beyond, all := bits.Mul64(count, bytes); beyond == 0 {
		return Check(all)
	}
	return Check(math.MaxUint64)
}

// Check refuses a need that exceeds what is Available.
func Check(need uint64) error {
	// Asking costs more than making one of the small worlds of a sweep.
	if need < 16<<20 {
		return nil
	}
	return CheckAgainst(need, Available(), "memory")
}

// CheckAgainst refuses a need that exceeds the free bytes of the named memory.
func CheckAgainst(need, free uint64, name string) error {
	if need <= free {
		return nil
	}
	return fmt.Errorf("%w: it needs %s of %s and %s is available; choose a smaller size",
		ErrTooLarge, humanize.IBytes(need), name, humanize.IBytes(free))
}
