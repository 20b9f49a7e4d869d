package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/series"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// timeSeries is the CSV file of measures that a run may write.
type timeSeries struct {
	path     string
	options  series.Options
	file     *atomicfile.File
	recorder *series.Recorder
}

func addSeriesFlags(cmd *cobra.Command) *timeSeries {
	s, flags := &timeSeries{options: series.Options{Every: 1}}, cmd.Flags()
	flags.StringVar(&s.path, "series", "", "write density and activity over time to this .csv `FILE`")
	flags.Func("series-every", "the steps `N` between its rows (default 1)", into(&s.options.Every, parseCount))
	addMeasureFlag(cmd, &s.options.Measures, "its further measures")
	return s
}

func addMeasureFlag(cmd *cobra.Command, set *measure.Set, about string) {
	cmd.Flags().Func("measure", about+", a `LIST` of "+strings.Join(measure.Names(), ", "), func(text string) error {
		more, err := measure.ParseSet(text)
		*set |= more
		return err
	})
}

func (s *timeSeries) check(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	switch {
	case s.path == "" && (given("series-every") || given("measure")):
		return errors.New("--series-every and --measure need --series FILE.csv")
	case s.path == "":
		return nil
	case s.options.Every == 0:
		return errors.New("--series-every must be at least 1")
	}
	return checkSparesRows("series", s.path)
}

// begin starts the file, if one is asked for. close must follow.
func (s *timeSeries) begin(host *machine.Host, w run.World) (err error) {
	if s.path == "" {
		return nil
	}
	if s.file, err = atomicfile.Create(s.path); err != nil {
		return err
	}
	s.recorder, err = series.New(host, w, s.file, s.options)
	return err
}

func (s *timeSeries) save() error {
	file := s.file
	if s.file = nil; file == nil {
		return nil
	}
	if err := s.recorder.Flush(); err != nil {
		return file.Fail(err)
	}
	return file.Commit()
}

func (s *timeSeries) close() {
	if s.file != nil {
		s.file.Discard()
	}
	if s.recorder != nil {
		s.recorder.Close()
	}
}
