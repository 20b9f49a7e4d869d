//go:build !windows

package clock

import "time"

// Now returns a reading to compare with others of its own.
func Now() time.Time { return time.Now() }
