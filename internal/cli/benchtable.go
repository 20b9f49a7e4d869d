package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/run/bench"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// benchTable prints each row as soon as it is measured, so its widths are set beforehand.
type benchTable struct {
	w       io.Writer
	columns string
}

func newBenchTable(w io.Writer, cases []bench.Case) benchTable {
	const widest = 40
	width := len(bench.Eighteen) + 1
	for _, k := range cases {
		width = max(width, min(len(k.Name), widest))
	}
	return benchTable{w, "%-13s %-" + strconv.Itoa(width) + "s %-4s %-12s %6s %9s %19s  %-6s  %-8s %-8s %s\n"}
}

func (t benchTable) printHeader(contestants []bench.Contestant) {
	for _, c := range contestants {
		remark := ""
		if c.Software {
			remark = " (OpenGL in software, not a GPU)"
		}
		fmt.Fprintf(t.w, "%-13s %s%s\n", c.Name, c.Device, remark)
	}
	fmt.Fprintf(t.w, "\nBillions of cell updates a second:\n"+t.columns,
		"size", "rule", "ages", "engine", "steps", "median", "lowest to highest", "digest", "kernel", "workload", "skipped")
}

func (t benchTable) printRow(r bench.Result) {
	ages, digest := "off", "-"
	if r.Ages {
		ages = "on"
	}
	if r.Digest != "" {
		digest = "right"
	}
	fmt.Fprintf(t.w, t.columns, fmt.Sprintf("%dx%d", r.Width, r.Height), r.Name, ages, r.Engine, fmt.Sprint(r.Steps),
		billions(r.Median), billions(r.Lowest)+" to "+billions(r.Highest), digest, cmp.Or(r.Kernel, "-"),
		r.Workload, skippedShare(r.Kernel, r.Skipped))
	if r.Middle != nil {
		t.printRow(*r.Middle)
		fmt.Fprintf(t.w, "  %s runs at %.2f of the speed of its middle, %s\n", r.Rule, r.OfMiddle, r.Middle.Rule)
	}
	if r.RoundMiddle {
		fmt.Fprintln(t.w, "  That rule's chances are round in binary, so it draws fewer random bits than those around it.")
	}
}

// skippedShare is a dash for a yardstick, which does not say.
func skippedShare(kernel string, share float64) string {
	const parts = 1e9
	if kernel == "" {
		return "-"
	}
	return words.Share(uint64(share*parts), parts)
}

func billions(n float64) string {
	if n >= 99.95e9 {
		return fmt.Sprintf("%.0f", n/1e9)
	}
	return fmt.Sprintf("%.3g", n/1e9)
}
