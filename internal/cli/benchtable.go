package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/lifeplus/lifeplus/internal/run/bench"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

const benchColumns = "%-13s %-9s %-4s %-12s %6s %9s %19s  %-6s  %-8s %-8s %s\n"

func printBenchHeader(w io.Writer, contestants []bench.Contestant) {
	for _, c := range contestants {
		remark := ""
		if c.Software {
			remark = " (OpenGL in software, not a GPU)"
		}
		fmt.Fprintf(w, "%-13s %s%s\n", c.Name, c.Device, remark)
	}
	fmt.Fprintf(w, "\nBillions of cell updates a second:\n"+benchColumns, "size", "rule", "ages", "engine", "steps", "median", "lowest to highest", "digest", "kernel", "workload", "skipped")
}

func printBenchRow(w io.Writer, r bench.Result) {
	ages, digest := "off", "-"
	if r.Ages {
		ages = "on"
	}
	if r.Digest != "" {
		digest = "right"
	}
	fmt.Fprintf(w, benchColumns, fmt.Sprintf("%dx%d", r.Width, r.Height), r.Name, ages, r.Engine, fmt.Sprint(r.Steps),
		billions(r.Median), billions(r.Lowest)+" to "+billions(r.Highest), digest, cmp.Or(r.Kernel, "-"), r.Workload, skippedShare(r.Kernel, r.Skipped))
	if r.Middle != nil {
		printBenchRow(w, *r.Middle)
		fmt.Fprintf(w, "  %s runs at %.2f of the speed of its middle, %s\n", r.Rule, r.OfMiddle, r.Middle.Rule)
	}
	if r.RoundMiddle {
		fmt.Fprintln(w, "  That rule's chances are round in binary, so it draws fewer random bits than those around it.")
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
