package measure

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"
)

// Rings is the number of wave numbers at which the structure factor is given:
// ring n is around nπ/8. Stripes one cell wide lie in ring 8, checkers in 11.
const Rings = 12

// Spectrum sums up the structure factor S(k) = |Σ (cell − density)·exp(ik·r)|² / cells.
type Spectrum struct {
	Rings  [Rings]float64 // the mean of S, k = 0 apart
	Length float64        // the correlation length, in cells
	Decay  float64        // the same, whatever the correlations' amplitude
}

func spectrumOf(b Bitmap, density float64, set Set) (s Spectrum) {
	var modes [Rings]float64
	var sum, squares float64
	field := deviations(b, density)
	transform(field, b.width, b.height)
	for i, amplitude := range field[1:] {
		kx, ky := frequency((i+1)%b.width, b.width), frequency((i+1)/b.width, b.height)
		ring := int(math.Round(16 * math.Hypot(kx, ky)))
		power := (real(amplitude)*real(amplitude) + imag(amplitude)*imag(amplitude)) / b.cells()
		s.Rings[ring] += power
		modes[ring]++
		sum += power
		squares += power * power
	}
	for ring := range s.Rings {
		s.Rings[ring] /= modes[ring]
	}
	// By Parseval's theorem this is the sum of the squared correlations over all
	// distances, which the noise of a single picture doubles. It is 1 for
	// independent cells, and correlations that fall as exp(−r/ξ) add about πξ²/2,
	// whether or not they alternate in sign as those of stripes do.
	area := b.cells() * squares / (sum * sum) / 2
	s.Length = math.Sqrt(max(0, area-1) * 2 / math.Pi)
	if set.Has(decay) {
		s.Decay = decayLength(field, b.width, b.height, area/b.cells())
	}
	return s
}

// frequency returns the cycles a cell of coefficient i out of n, without sign.
func frequency(i, n int) float64 { return float64(min(i, n-i)) / float64(n) }

func deviations(b Bitmap, density float64) []complex128 {
	field := make([]complex128, b.width*b.height)
	for i := range field {
		if field[i] = complex(-density, 0); b.At(i%b.width, i/b.width) {
			field[i]++
		}
	}
	return field
}

// transform replaces a field by its Fourier coefficients.
func transform(field []complex128, width, height int) {
	across := fourier.NewCmplxFFT(width)
	for row := range slices.Chunk(field, width) {
		across.Coefficients(row, row)
	}
	down, column := fourier.NewCmplxFFT(height), make([]complex128, height)
	for x := range width {
		for y := range column {
			column[y] = field[y*width+x]
		}
		for y, amplitude := range down.Coefficients(column, column) {
			field[y*width+x] = amplitude
		}
	}
}
