package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/series"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// timeSeries is the CSV file of measures that a run may write.
type timeSeries struct {
	path     string
	options  series.Options
	recorder *series.Recorder // nil unless rows are being written
	givenUp  error
}

func addSeriesFlags(cmd *cobra.Command) *timeSeries {
	s, flags := &timeSeries{options: series.Options{Every: 1}}, cmd.Flags()
	flags.StringVar(&s.path, "series", "", "write density and activity over time to this .csv `FILE`")
	flags.Func("series-every", "the steps `N` between its rows (default 1)", into(&s.options.Every, parseCount))
	addMeasureFlag(cmd, &s.options.Measures, "its further measures")
	return s
}

func measureNames(cmd *cobra.Command) []string {
	if cmd.Name() == "sweep" {
		return measure.InSweep.Names()
	}
	return measure.Sampled.Names()
}

func addMeasureFlag(cmd *cobra.Command, set *measure.Set, about string) {
	cmd.Flags().Func("measure", about+", a `LIST` of "+strings.Join(measureNames(cmd), ", "), func(text string) error {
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
	case !measure.Sampled.Has(s.options.Measures):
		return errors.New("lifetimes and avalanches take many runs: measure them with 'lifeplus sweep'")
	}
	return checkSparesRows("series", s.path)
}

// begin starts or continues the file, if one is asked for. finish must follow.
func (s *timeSeries) begin(cmd *cobra.Command, host *machine.Host, w *run.Held, from *start.Start) (err error) {
	if s.path == "" {
		return nil
	}
	if resumes(from) && exists(s.path) {
		sequel, why := s.follow(cmd, w.Engine(), from.Pattern)
		if why == nil {
			if s.recorder, err = series.Resume(host, w, s.path, sequel); err == nil {
				s.tellOf(cmd, sequel, from.State.Generation)
			}
			return err
		}
		if err := keepAside(cmd, s.path, from.State.Generation, why.Error()); err != nil {
			return err
		}
	}
	s.recorder, err = series.New(host, w, s.path, s.options)
	return err
}

// follow returns the sequel to the rows in the file, whose options hold unless flags differ.
func (s *timeSeries) follow(cmd *cobra.Command, e engine.Engine, saved *pattern.Pattern) (*series.Sequel, error) {
	bookmark, err := saved.Bookmark()
	if err != nil {
		return nil, fmt.Errorf("its bookmark in %s is unreadable (%w)", saved.File, err)
	}
	sequel, err := series.Follow(s.path, e, bookmark, s.options)
	switch given := cmd.Flags().Changed; {
	case err != nil:
		return nil, err
	case given("series-every") && sequel.Every != s.options.Every:
		return nil, fmt.Errorf("it has --series-every %d", sequel.Every)
	case given("measure") && sequel.Measures.AsFirstReleased() != s.options.Measures.AsFirstReleased():
		return nil, errors.New("it has other measures")
	}
	return sequel, nil
}

func (s *timeSeries) tellOf(cmd *cobra.Command, sequel *series.Sequel, generation uint64) {
	text := fmt.Sprintf("%s goes on from generation %d", s.path, generation)
	if sequel.Later {
		text += "; its later rows are dropped, to be measured again"
	}
	if sequel.Forgetful() {
		text += "; the measures that look back, and damage, begin anew there"
	}
	note(cmd, text)
}

// seriesWatcher gives a failing series up, for the sake of the run's other results.
type seriesWatcher struct {
	*timeSeries
	cmd *cobra.Command
}

func (w seriesWatcher) Due() uint64 {
	if w.recorder == nil {
		return run.Never
	}
	return w.recorder.Due()
}

func (w seriesWatcher) Stepped(steps uint64) error {
	if w.recorder == nil {
		return run.ErrDone
	}
	if err := w.recorder.Stepped(steps); err != nil {
		w.giveUp(err)
		note(w.cmd, fmt.Sprintf("%v; the run goes on", err))
	}
	return nil
}

func (s *timeSeries) giveUp(cause error) {
	_ = s.recorder.Close() // the cause says more
	s.recorder, s.givenUp = nil, fmt.Errorf("the series in %s ends early: %w", s.path, cause)
}

// marked returns the world as it is to be saved: with the series' place, once
// the rows so far are on the disk.
func (s *timeSeries) marked(e engine.Engine) pattern.World {
	if s.recorder == nil {
		return e
	}
	bookmark, err := s.recorder.Bookmark()
	if err != nil && !errors.Is(err, engine.ErrLost) { // a lost world cannot be saved, and the next step rebuilds it
		s.giveUp(err)
	}
	return pattern.Bookmarked{World: e, Bookmark: bookmark}
}

func (s *timeSeries) finish() error {
	recorder := s.recorder
	if s.recorder = nil; recorder == nil {
		return s.givenUp
	}
	return recorder.Close()
}
