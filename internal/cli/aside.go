package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// resumes reports whether the start is a world that an earlier run has saved on its way.
func resumes(s *start.Start) bool {
	return s.Pattern != nil && s.Pattern.Seed != nil && s.Pattern.Generation > 0
}

// noteLostGeneration warns a user who seems to continue a run from a file of cells alone.
func noteLostGeneration(cmd *cobra.Command, s *start.Start) {
	bare := s.Pattern != nil && s.Pattern.Whole && s.Pattern.Seed == nil
	random := !s.Plan.Uniform() || !knobs.RuleOf(s.State, s.Plan).Deterministic()
	if given := cmd.Flags().Changed; bare && random && given("seed") && !given("generation") {
		note(cmd, fmt.Sprintf("%s carries no generation, so this run draws the random numbers of generation 0 on. "+
			"To continue an earlier run with this seed, give --generation, or save as .npz", s.Pattern.File))
	}
}

// keepUnfinishedRun spares the files of a run that was stopped, when its command is
// given again: this run would replace them by those of an earlier generation.
func (c *runCommand) keepUnfinishedRun(cmd *cobra.Command, s *start.Start) error {
	if c.path == "" || !exists(c.path) {
		return nil
	}
	held, _ := pattern.Open(cmd.Context(), c.path, nil) // one that cannot be read is not worth keeping
	from := s.State.Generation
	if held == nil || held.Size != s.Shape.Bounds().Max || held.Generation <= from || held.Generation-from >= *c.steps {
		return nil
	}
	why := fmt.Sprintf("this run starts at generation %d (to go on, give the checkpoint as FILE)", from)
	for _, path := range append([]string{c.path, c.series.path}, c.byKind[save.KindFilm]...) {
		if !exists(path) || path == c.series.path && resumes(s) { // a resumed run sees to its series
			continue
		}
		if err := keepAside(cmd, path, held.Generation, why); err != nil {
			return err
		}
	}
	return nil
}

// keepAside renames the file of an earlier run, which this one cannot continue, and says so.
func keepAside(cmd *cobra.Command, path string, generation uint64, why string) error {
	target, err := atomicfile.Target(path)
	if err != nil {
		return atomicfile.Failure(path, err)
	}
	ending := filepath.Ext(target)
	stem := fmt.Sprintf("%s.before-%d", strings.TrimSuffix(target, ending), generation)
	aside := stem + ending
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	if err := os.Rename(target, aside); err != nil {
		return atomicfile.Failure(path, err)
	}
	note(cmd, fmt.Sprintf("%s cannot be continued, since %s: it is kept as %s", path, why, aside))
	return nil
}
