package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engines"
	"github.com/lifeplus/lifeplus/internal/start"
	"github.com/lifeplus/lifeplus/life"
)

// stepFlags are what run and compare share.
type stepFlags struct {
	*worldFlags
	steps *uint64
	json  bool
}

func addStepFlags(cmd *cobra.Command) *stepFlags {
	f := &stepFlags{worldFlags: addWorldFlags(cmd)}
	cmd.Flags().Func("steps", "the number `N` of steps to take (required)", intoNew(&f.steps, parseCount))
	cmd.Flags().BoolFunc("ages", "keep each cell's age, as a saved world with ages does unless --ages=false", intoNew(&f.options.Ages, parseSwitch))
	cmd.Flags().BoolVar(&f.json, "json", false, "print the result as JSON")
	return f
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "on", "yes", "1":
		return true, nil
	case "false", "off", "no", "0":
		return false, nil
	}
	return false, errors.New("write true or false")
}

func (f *stepFlags) start(cmd *cobra.Command, args []string) (*start.Start, error) {
	if f.steps == nil {
		return nil, badInput(errors.New("say how many steps to take, as in --steps 1000"))
	}
	s, err := f.worldFlags.start(cmd, args)
	if errors.Is(err, fs.ErrNotExist) && cmd.Flags().Changed("ages") {
		if _, notSwitch := parseSwitch(args[0]); notSwitch == nil {
			err = fmt.Errorf("%w; as the value of --ages, write --ages=%s", err, args[0])
		}
	}
	if err != nil {
		return nil, err
	}
	return s, badInput(s.State.CanStep(*f.steps))
}

type worldReport struct {
	Width      int    `json:"width"`
	Height     int    `json:"height"`
	Rule       string `json:"rule"`
	Edge       string `json:"edge"`
	Seed       uint64 `json:"seed,string"`
	Colors     int    `json:"colors"`
	Generation uint64 `json:"generation"`
}

func describeWorld(shape life.Shape, state life.State) worldReport {
	return worldReport{shape.Width, shape.Height, state.Rule.String(), shape.Edge.String(), state.Seed, colorCount(shape.TwoColors), state.Generation}
}

func colorCount(twoColors bool) int {
	if twoColors {
		return 2
	}
	return 1
}

type contentReport struct {
	Population  uint64 `json:"population"`
	Digest      string `json:"digest"`
	ColorDigest string `json:"color_digest,omitempty"`
	AgeDigest   string `json:"age_digest,omitempty"`
}

func describeContent(population uint64, d life.Digests) contentReport {
	return contentReport{population, d.Cells, d.Colors, d.Ages}
}

type speedReport struct {
	Engine  string  `json:"engine"`
	Device  string  `json:"device"`
	Steps   uint64  `json:"steps"`
	Seconds float64 `json:"seconds"`
	Rate    float64 `json:"cells_per_second"`
}

func (w worldReport) speed(info engines.Info, steps uint64, elapsed time.Duration) speedReport {
	s := speedReport{Engine: info.Name, Device: info.Device, Steps: steps, Seconds: elapsed.Seconds()}
	if elapsed > 0 {
		s.Rate = float64(w.Width) * float64(w.Height) * float64(steps) / s.Seconds
	}
	return s
}
