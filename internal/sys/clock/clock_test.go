package clock

import (
	"testing"
	"time"
)

// The least of many ticks is the clock's own, however busy the machine is.
func TestTheClockTicksFinely(t *testing.T) {
	least := time.Hour
	for range 100 {
		began, tick := Now(), time.Duration(0)
		for tick == 0 {
			tick = Since(began)
		}
		least = min(least, tick)
	}
	if least < 0 || least > 100*time.Microsecond {
		t.Errorf("it ticks by %v", least)
	}
}
