//go:build cgo

package opengl

import (
	"strings"
	"testing"
)

func TestCUDAVisibleDevices(t *testing.T) {
	// EGL lists NVIDIA's cards a, b and c, and another maker's.
	machine := func(a, b, c int) []card {
		return []card{{uuid: "other"}, {nvidia: true, cuda: a, uuid: "a1b2"}, {nvidia: true, cuda: b, uuid: "b1"}, {nvidia: true, cuda: c, uuid: "c1"}}
	}
	for _, c := range []struct {
		driver     string
		cards      []card
		mask, want string
	}{
		{"numbers those named", machine(1, -1, 0), "0,2", "c1 a1b2 other"},
		{"numbers those named", machine(-1, 0, -1), "GPU-b1", "b1 other"},
		{"ignores the variable", machine(2, 1, 0), "0", "c1 other"},
		{"ignores the variable", machine(2, 1, 0), "2,7", "a1b2 other"},
		{"has no CUDA", machine(-1, -1, -1), "2, 1", "c1 b1 other"},
		{"has no CUDA", machine(-1, -1, -1), "GPU-A1-B2", "a1b2 other"},
		{"has no CUDA", machine(-1, -1, -1), "", "other"},
		{"has no CUDA", machine(-1, -1, -1), "-1", "other"},
	} {
		var got []string
		for _, card := range visible(c.cards, c.mask) {
			got = append(got, card.uuid)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q on a driver that %s gives %v, want %s", c.mask, c.driver, got, c.want)
		}
	}
}
