package words

import "testing"

func TestNumbers(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1 << 36), "68,719,476,736"},
		{Rate(29.97), "30"}, {Rate(999.7), "1k"}, {Rate(1_234_567), "1.23M"}, {Rate(0.5), "0.5"},
		{RateInFull(4.3e9), "4.3 billion"}, {Plural(1, "move"), "1 move"}, {Plural(0, "move"), "0 moves"},
		{Share(0, 0), "0%"}, {Share(1, 1e6), "<0.1%"}, {Share(287, 1e4), "2.9%"}, {Share(1, 3), "33%"},
		{Share(999, 1000), ">99%"}, {Share(7, 7), "100%"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
