// Package clock times short work. On Windows time.Now moves only at the system's
// tick, as seldom as every 15.6 ms, so a batch of steps can seem to take no time.
// Whatever sizes or ranks work by its duration asks here. Dates and deadlines
// still come from package time.
package clock

import "time"

// Since returns the time gone by since a reading of Now.
func Since(t time.Time) time.Duration { return Now().Sub(t) }
