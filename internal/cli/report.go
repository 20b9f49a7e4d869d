package cli

import (
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

type worldReport struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	ruleReport
	Edge       string `json:"edge"`
	Grows      string `json:"grows,omitempty"`
	Seed       uint64 `json:"seed,string"`
	Colors     int    `json:"colors"`
	Generation uint64 `json:"generation"`
}

func describeWorld(shape life.Shape, state engine.State) worldReport {
	return worldReport{
		shape.Width, shape.Height, ruleReport(state.Plan.Describe(state.Generation)), shape.Edge.String(),
		state.Growing(shape).String(), state.Seed, colorCount(shape.TwoColors), state.Generation,
	}
}

func colorCount(twoColors bool) int {
	if twoColors {
		return 2
	}
	return 1
}

type contentReport struct {
	Population  uint64  `json:"population"`
	Digest      string  `json:"digest"`
	ColorDigest string  `json:"color_digest,omitempty"`
	AgeDigest   string  `json:"age_digest,omitempty"`
	Fading      *uint64 `json:"fading,omitempty"` // with more than two states
	StateDigest string  `json:"state_digest,omitempty"`
}

func describeContent(tally engine.Tally, d life.Digests) contentReport {
	r := contentReport{tally.Population, d.Cells, d.Colors, d.Ages, nil, d.States}
	if d.States != "" {
		r.Fading = &tally.Fading
	}
	return r
}

type speedReport struct {
	Engine  string  `json:"engine"`
	Kernel  string  `json:"kernel"`
	Device  string  `json:"device"`
	Steps   uint64  `json:"steps"`
	Seconds float64 `json:"seconds"`
	Rate    float64 `json:"cells_per_second"`
	Skipped float64 `json:"skipped"` // the share of those cell updates that needed no work
}

func describeSpeed(info engine.Info, effort run.Effort, steps uint64, elapsed time.Duration) speedReport {
	s := speedReport{Engine: info.Name, Kernel: info.Kernel, Device: info.Device, Steps: steps, Seconds: elapsed.Seconds()}
	if elapsed > 0 && steps > 0 {
		s.Rate, s.Skipped = effort.Updates/s.Seconds, min(1, effort.Skipped/effort.Updates)
	}
	return s
}
