package measure

import "math"

// decayLength returns the distance over which the correlations fall by a factor
// of e from their highest, at a distance above 0. Their squares are averaged over
// rings, so that signs may alternate. noise is what one picture adds to each square.
// It spoils the Fourier coefficients.
func decayLength(coefficients []complex128, width, height int, noise float64) float64 {
	rings := correlationRings(coefficients, width, height)
	if len(rings) == 0 || math.IsNaN(noise) {
		return math.NaN()
	}
	peak := 0
	for i := range min(3, len(rings)) {
		if rings[i].square > rings[peak].square {
			peak = i
		}
	}
	const significant = 9 // three standard errors
	if rings[peak].square < significant*noise {
		return 0
	}
	level := func(i int) float64 { return math.Log(max(rings[i].square-noise, noise/significant)) / 2 }
	goal := level(peak) - 1
	for i := peak + 1; i < len(rings); i++ {
		if level(i) <= goal {
			beyond := (goal - level(i)) / (level(i-1) - level(i))
			return rings[i].radius - beyond*(rings[i].radius-rings[i-1].radius) - rings[peak].radius
		}
	}
	return float64(len(rings))
}

// ring holds means over the offsets of about one length.
type ring struct{ radius, square, offsets float64 }

// correlationRings returns the rings from radius 1 to half the shorter side.
func correlationRings(field []complex128, width, height int) []ring {
	for i, c := range field {
		field[i] = complex(real(c)*real(c)+imag(c)*imag(c), 0)
	}
	transform(field, width, height) // the power is even, so this is its inverse but for a factor
	rings := make([]ring, min(width, height)/2)
	for i, c := range field {
		x, y := i%width, i/width
		radius := math.Hypot(float64(min(x, width-x)), float64(min(y, height-y)))
		if n := int(math.Round(radius)) - 1; n >= 0 && n < len(rings) {
			correlation := real(c) / real(field[0])
			rings[n].radius += radius
			rings[n].square += correlation * correlation
			rings[n].offsets++
		}
	}
	for i := range rings {
		rings[i].radius /= rings[i].offsets
		rings[i].square /= rings[i].offsets
	}
	return rings
}
