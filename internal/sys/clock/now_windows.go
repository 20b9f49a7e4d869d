package clock

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32  = windows.NewLazySystemDLL("kernel32.dll")
	counter   = kernel32.NewProc("QueryPerformanceCounter")
	frequency = query(kernel32.NewProc("QueryPerformanceFrequency"))

	origin, ticksAtOrigin = time.Now(), query(counter)
)

func query(p *windows.LazyProc) (value int64) {
	_, _, _ = p.Call(uintptr(unsafe.Pointer(&value))) // neither can fail since Windows XP
	return value
}

// Now returns a reading to compare with others of its own.
func Now() time.Time {
	ticks := query(counter) - ticksAtOrigin
	return origin.Add(time.Duration(float64(ticks) / float64(frequency) * float64(time.Second)))
}
