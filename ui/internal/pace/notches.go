package pace

import "slices"

// notches are the stops of the speed slider.
var notches = func() []Speed {
	all := []Speed{0, 1, 2, 3, 5, 7}
	for decade := Speed(1); decade <= 1e4; decade *= 10 {
		all = append(all, 10*decade, 15*decade, 20*decade, 30*decade, 40*decade, 60*decade)
	}
	return append(all, 1e6, Unlimited)
}()

// LastNotch returns the notch of Unlimited. Notch 0 is speed 0.
func LastNotch() int { return len(notches) - 1 }

// AtNotch returns the speed at a stop of the slider, or at the nearest end.
func AtNotch(notch int) Speed { return notches[max(0, min(notch, LastNotch()))] }

// Notch returns the first stop that is at least as fast.
func (s Speed) Notch() int {
	notch, _ := slices.BinarySearch(notches, s)
	return notch
}

// Faster returns the next stop above.
func (s Speed) Faster() Speed {
	if next := AtNotch(s.Notch()); next > s {
		return next
	}
	return AtNotch(s.Notch() + 1)
}

// Slower returns the next stop below.
func (s Speed) Slower() Speed { return AtNotch(s.Notch() - 1) }
