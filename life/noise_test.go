package life

import (
	"math"
	"math/rand/v2"
	"testing"
	"unique"
)

func TestPhiloxKnownAnswers(t *testing.T) {
	const ones = math.MaxUint32
	for _, c := range []struct {
		in   [6]uint32
		want [4]uint32
	}{
		{[6]uint32{}, [4]uint32{0x5f6fb709, 0x0d893f64, 0x4f121f81, 0x4f730a48}},
		{[6]uint32{ones, ones, ones, ones, ones, ones}, [4]uint32{0x5207ddc2, 0x45165e59, 0x4d8ee751, 0x8c52f662}},
		{[6]uint32{0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344, 0xa4093822, 0x299f31d0}, [4]uint32{0x4dfccaba, 0x190a87f0, 0xc47362ba, 0xb6b5242a}},
	} {
		if got := philox(c.in[0], c.in[1], c.in[2], c.in[3], c.in[4], c.in[5]); got != c.want {
			t.Errorf("philox(%x) = %x, want %x", c.in, got, c.want)
		}
	}
}

func TestNumbersOfCells(t *testing.T) {
	for _, c := range []struct {
		noise Noise
		x, y  int
		want  uint32
	}{
		{Noise{1, 0, StreamStep}, 0, 0, 0x85abc9bf},
		{Noise{1, 0, StreamFill}, 0, 0, 0x3352709b},
		{Noise{1, 0, StreamStep}, 37, 5, 0xedea1e0d},
		{Noise{math.MaxUint64, 1<<32 + 5, StreamTieColor}, 1000, 2000, 0x00a66571},
	} {
		if got := c.noise.At(c.x, c.y); got != c.want {
			t.Errorf("%+v at (%d, %d) = %#x, want %#x", c.noise, c.x, c.y, got, c.want)
		}
	}
}

func TestBelowIsStrictToTheLastBit(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		n, x, y := Noise{Seed: dice.Uint64()}, dice.IntN(500), dice.IntN(500)
		u := uint64(n.At(x, y))
		for _, threshold := range []uint64{0, u, u + 1, dice.Uint64N(certainThreshold), certainThreshold} {
			if got := n.Below(x/32, y, Prob{chance{unique.Make(chanceData{threshold: threshold})}})>>(x%32)&1 == 1; got != (u < threshold) {
				t.Fatalf("%#x < %#x came out %v", u, threshold, got)
			}
		}
	}
}
